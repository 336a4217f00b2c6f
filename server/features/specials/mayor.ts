import { z } from 'zod';
import {
  areaIdOf,
  here,
  labelOf,
  runCommand,
  state,
  type Direction,
  type Entity,
  type World,
} from '../../engine/index.ts';
import { opponentOf } from '../combat/index.ts';
import { exitsOf, targetOf, transport, walk } from '../movement/index.ts';
import { isAffected, isAwake, positionOf, setPosition } from '../sheet/index.ts';
import { hourOf } from '../time/index.ts';
import type { Behaviour } from './behaviour.ts';
import { casting, MAGE } from './casters.ts';

const OFFICE = 3138;

/** A room to go on to, or the way to a gate. From the office by the bridge to both gates, and home along the wall. */
const ROUTE: readonly (number | Direction)[] = [
  3137,
  3117,
  3132,
  3103,
  3102,
  3254,
  3030,
  3025,
  3014,
  3013,
  3012,
  3040,
  'west',
  3012,
  3013,
  3014,
  3015,
  3016,
  3041,
  'east',
  3250,
  3251,
  3252,
  3253,
  3104,
  3103,
  3132,
  3117,
  3137,
  OFFICE,
];

const ERRANDS = [
  { hour: 6, verb: 'open', words: 'Good morning, all! The city is open for the day.' },
  { hour: 20, verb: 'close', words: 'Home you go, everyone. The city is shut for the night.' },
] as const;

/** On a mayor who is out: the hour at which he left, and how much of the route is done. */
const progress = state('specials.mayor', z.object({ hour: z.int(), step: z.int() }));

const fight = casting(MAGE);

function goTo(world: World, actor: Entity, label: number): void {
  const from = here(world, actor);
  const to = world.atlas.rooms.get(`${areaIdOf(actor.def)}:${label}`);
  if (!to || to.id === from.id) return;
  const exit = exitsOf(world, from).find((way) => targetOf(world, way)?.id === to.id);
  if (exit && !world.atomically(() => walk(world, actor, exit.direction))) return;
  // He was chased or spirited off his route, or it is blocked.
  transport(world, actor, to, { leaves: '{Actor} {take} a short cut.', arrives: '{Actor} {bustle} in.' });
}

function setOut(world: World, actor: Entity): true | undefined {
  const hour = hourOf(world);
  if (labelOf(String(actor.place)) !== String(OFFICE) || !ERRANDS.some((errand) => errand.hour === hour)) {
    return undefined;
  }
  world.set(progress, actor, { hour, step: 0 });
  return true;
}

/** Unlike the others, this one is also asked while its creature sleeps. */
export const mayor: Behaviour = (world, actor) => {
  if (opponentOf(world, actor)) return fight(world, actor);
  if (!isAwake(world, actor) && isAffected(world, actor, 'sleep')) return undefined;
  const done = world.get(progress, actor);
  if (!done) return setOut(world, actor);
  const next = ROUTE[done.step];
  const errand = ERRANDS.find(({ hour }) => hour === done.hour);
  if (next === undefined || !errand) {
    world.set(progress, actor, undefined);
    world.tell('{Actor} {sink} into a chair and {doze} off.', { actor });
    setPosition(world, actor, 'sleeping');
  } else if (positionOf(world, actor) !== 'standing') {
    setPosition(world, actor, 'standing');
    world.tell('{Actor} {get} up, {stretch} and {look} at the time.', { actor });
  } else {
    world.set(progress, actor, { ...done, step: done.step + 1 });
    if (typeof next === 'number') goTo(world, actor, next);
    else {
      runCommand(world, actor, `${errand.verb} ${next}`);
      runCommand(world, actor, `say ${errand.words}`);
    }
  }
  return true;
};
