import { canSee, nameOf, type Entity, type World } from '../../engine/index.ts';
import type { Gauge, StatusPanel, VitalsPanel } from '../../protocol/panels.ts';
import { plain } from '../../protocol/text.ts';
import { opponentOf } from '../combat/index.ts';
import { experiencePerLevel, TOP_LEVEL } from '../growth/index.ts';
import { coinsOf } from '../purse/index.ts';
import { isInTown, maximaOf, positionOf, profileOf, vitalsOf } from '../sheet/index.ts';
import { gauging, statusFacts } from './hooks.ts';

export function townGauges(world: World, player: Entity): Gauge[] {
  if (!isInTown(world, player)) return [];
  const [now, most] = [vitalsOf(world, player), maximaOf(world, player)];
  const { level, experience } = profileOf(world, player);
  const progress = { key: 'xp', label: 'Experience', value: experience, max: experiencePerLevel(world, player) };
  return [
    { key: 'hp', label: 'Hit points', value: now.hitPoints, max: most.hitPoints },
    { key: 'mp', label: 'Mana', value: now.mana, max: most.mana },
    { key: 'mv', label: 'Movement', value: now.movement, max: most.movement },
    ...(level < TOP_LEVEL ? [progress] : []),
  ];
}

export function townFacts(world: World, player: Entity): StatusPanel['facts'] {
  if (!isInTown(world, player)) return [];
  const profile = profileOf(world, player);
  return [
    { key: 'level', label: 'Level', value: profile.level },
    { key: 'race', label: 'Race', value: profile.race },
    { key: 'class', label: 'Class', value: profile.class },
    { key: 'coins', label: 'Coins', value: coinsOf(world, player) },
    { key: 'position', label: 'Position', value: positionOf(world, player).replaceAll('-', ' ') },
  ];
}

export function vitalsPanel(world: World, player: Entity): VitalsPanel {
  return { kind: 'vitals', gauges: world.gather(gauging, { player }).flat() };
}

function enemyOf(world: World, player: Entity): StatusPanel['enemy'] {
  const foe = opponentOf(world, player);
  if (!foe || !canSee(world, player, foe)) return undefined;
  const percent = Math.ceil((100 * Math.max(0, vitalsOf(world, foe).hitPoints)) / maximaOf(world, foe).hitPoints);
  return { name: plain(nameOf(world, foe)), percent };
}

export function statusPanel(world: World, player: Entity): StatusPanel {
  const enemy = enemyOf(world, player);
  const facts = world.gather(statusFacts, { player }).flat();
  return { kind: 'status', name: plain(nameOf(world, player)), facts, ...(enemy && { enemy }) };
}
