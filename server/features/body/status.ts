import type { Entity, ModifierDef, World } from '../../engine/index.ts';
import { counted, listInWords } from '../../protocol/text.ts';
import type { ScoreRow } from '../player/index.ts';
import {
  ARMOUR_KINDS,
  armourOf,
  attributeOf,
  ATTRIBUTES,
  damrollOf,
  effectsOf,
  hitrollOf,
  isEvil,
  isGood,
  maximaOf,
  positionOf,
  spoken,
  townCommand,
  vitalsOf,
} from '../sheet/index.ts';
import { conditionWords } from './conditions.ts';

const signed = (amount: number): string => (amount < 0 ? String(amount) : `+${amount}`);

function leaningOf(world: World, player: Entity): string {
  if (isGood(world, player)) return 'good';
  return isEvil(world, player) ? 'evil' : 'neutral';
}

export function bodyRows(world: World, player: Entity): ScoreRow[] {
  const [now, most] = [vitalsOf(world, player), maximaOf(world, player)];
  const armour = ARMOUR_KINDS.map((kind) => `${kind} ${armourOf(world, player, kind)}`).join(', ');
  return [
    { label: 'Hit points', value: `${now.hitPoints} of ${most.hitPoints}` },
    { label: 'Mana', value: `${now.mana} of ${most.mana}` },
    { label: 'Movement', value: `${now.movement} of ${most.movement}` },
    { label: 'Attributes', value: ATTRIBUTES.map((name) => `${name} ${attributeOf(world, player, name)}`).join(', ') },
    { label: 'Armour', value: `${armour} (lower is better)` },
    {
      label: 'Blows',
      value: `${signed(hitrollOf(world, player))} to hit, ${signed(damrollOf(world, player))} to damage`,
    },
    { label: 'Alignment', value: leaningOf(world, player) },
    { label: 'Condition', value: listInWords([spoken(positionOf(world, player)), ...conditionWords(world, player)]) },
  ];
}

/** Nothing while all is well, so that a screen reader has no figures to repeat. */
export function vitalsPrompt(world: World, player: Entity): string | undefined {
  const [now, most] = [vitalsOf(world, player), maximaOf(world, player)];
  if (now.hitPoints >= most.hitPoints && now.mana >= most.mana && now.movement * 2 >= most.movement) return undefined;
  return `${now.hitPoints}/${most.hitPoints} hp, ${now.mana} mana, ${now.movement} moves > `;
}

function changesOf({ stat, amount, grants }: ModifierDef): string[] {
  const flags = grants?.flags.map((flag) => spoken(grants.set === 'affects' ? flag : `${grants.set} ${flag}`)) ?? [];
  return amount === 0 ? flags : [`${spoken(stat)} ${signed(amount)}`, ...flags];
}

export const affects = townCommand({
  syntax: 'affects',
  group: 'You',
  role: 'player',
  help: 'List the spells and illnesses that are on you, and how long they will last. A game hour is one minute.',
  run({ world, actor }) {
    const rows = effectsOf(world, actor).map(({ name, hours, modifiers }) => [
      spoken(name),
      modifiers.flatMap(changesOf).join(', ') || 'nothing',
      timeLeft(hours),
    ]);
    if (rows.length === 0) world.reply(actor, 'No spell or illness is on {actor:them}.', {}, 'score');
    else world.show(actor, { kind: 'table', topic: 'score', columns: ['Effect', 'Gives', 'Lasts'], rows });
  },
});

function timeLeft(hours: number): string {
  if (hours < 0) return 'for ever';
  return hours === 0 ? 'under an hour' : counted(hours, 'hour');
}
