import { areaIdOf, keywordsOf, mobileDefOf, type Entity, type World } from '../../engine/index.ts';
import { opponentOf } from '../combat/index.ts';
import { isFairGame, isIdle, setUpon } from '../creatures/index.ts';
import { alignmentOf, equipmentOf, isAffected, levelOf } from '../sheet/index.ts';
import { specialOf, type Behaviour } from './behaviour.ts';
import { wantedAs } from './marks.ts';

export const TROLLS = 2100;
export const OGRES = 2101;
const ABOVE_SUSPICION = 300;

function fightersNear(world: World, creature: Entity): Entity[] {
  return world.contents(creature.place).filter((other) => other.kind !== 'object' && opponentOf(world, other));
}

function isSpoilingForFight(world: World, creature: Entity): boolean {
  return isIdle(world, creature) && !isAffected(world, creature, 'calm');
}

export const executioner: Behaviour = (world, actor) => {
  if (!isIdle(world, actor)) return undefined;
  for (const victim of world.contents(actor.place)) {
    const crime = victim.kind === 'player' && world.get(wantedAs, victim);
    if (!crime || !isFairGame(world, actor, victim)) continue;
    return setUpon(world, actor, victim, `{Actor} {shout}, "Stop, ${crime}!" and {charge} at {victim}.`);
  }
  return undefined;
};

export const guard: Behaviour = (world, actor) => {
  if (!isIdle(world, actor)) return undefined;
  if (executioner(world, actor)) return true;
  const [worst] = fightersNear(world, actor)
    .filter((fighter) => alignmentOf(world, fighter) < ABOVE_SUSPICION && isFairGame(world, actor, fighter))
    .toSorted((a, b) => alignmentOf(world, a) - alignmentOf(world, b));
  return worst && setUpon(world, actor, worst, '{Actor} {shout}, "Not on my watch!" and {charge} at {victim}.');
};

function blowWhistle(world: World, actor: Entity): void {
  const whistle = [...equipmentOf(world, actor).values()].find((item) => keywordsOf(world, item).includes('whistle'));
  if (!whistle) return;
  world.tell('{Actor} {give} a long blast on {whistle}.', { actor, whistle });
  const area = areaIdOf(String(actor.place));
  const to = [...world.entities.online].filter(
    ({ place }) => place !== actor.place && areaIdOf(String(place)) === area,
  );
  world.tell('A whistle blows, a few streets away.', {}, { to });
}

export const patrolman: Behaviour = (world, actor) => {
  const fighter = isSpoilingForFight(world, actor) ? world.dice.pick(fightersNear(world, actor)) : undefined;
  const foe = fighter && opponentOf(world, fighter);
  if (!foe) return undefined;
  const bully = levelOf(world, fighter) > levelOf(world, foe) ? fighter : foe;
  if (specialOf(world, bully) === 'patrolman' || !isFairGame(world, actor, bully)) return undefined;
  blowWhistle(world, actor);
  return setUpon(world, actor, bully, '{Actor} {say}, "That is quite enough of that," and {tackle} {victim}.');
};

/** Picks fights with creatures of that group number, unless a patrolman is watching. */
export function feudingWith(rivals: number): Behaviour {
  return (world, actor) => {
    const present = world.contents(actor.place);
    if (!isSpoilingForFight(world, actor)) return undefined;
    if (present.some((other) => specialOf(world, other) === 'patrolman')) return undefined;
    const rival = world.dice.pick(
      present.filter(
        (other) =>
          mobileDefOf(world, other)?.group === rivals &&
          levelOf(world, other) <= levelOf(world, actor) + 1 &&
          isFairGame(world, actor, other),
      ),
    );
    return rival && setUpon(world, actor, rival, '{Actor} {growl}, "This is our street!" and {shove} {victim}.');
  };
}
