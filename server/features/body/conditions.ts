import { z } from 'zod';
import { state, type Entity, type World } from '../../engine/index.ts';
import { clamp } from '../../protocol/numbers.ts';
import { sizeOf } from '../sheet/index.ts';

const MOST = 48;
const TIPSY = 10;
const OVERFULL = 40;
const LARGE = 3;

const counter = z.int().min(0).max(MOST);
const conditionSchema = z.object({ drunk: counter, full: counter, thirst: counter, hunger: counter });

/** Each runs from 0 to 48. `thirst` and `hunger` count down, so 0 is thirsty or hungry. */
export type Condition = Readonly<z.infer<typeof conditionSchema>>;

const FRESH: Condition = { drunk: 0, full: MOST, thirst: MOST, hunger: MOST };

const condition = state('body.condition', conditionSchema);
const hasAppetite = state('body.appetite', z.literal(true));

export function conditionOf(world: World, player: Entity): Condition {
  return world.get(condition, player) ?? FRESH;
}

/** Adds to the counters, silently. Creatures have none. */
export function adjustCondition(world: World, player: Entity, change: Partial<Condition>): void {
  if (player.kind !== 'player') return;
  const before = conditionOf(world, player);
  const next = (key: keyof Condition): number => clamp(before[key] + Math.trunc(change[key] ?? 0), 0, MOST);
  const after = { drunk: next('drunk'), full: next('full'), thirst: next('thirst'), hunger: next('hunger') };
  if (conditionSchema.keyof().options.some((key) => after[key] !== before[key])) world.set(condition, player, after);
}

/** From now on the player grows hungry and thirsty. */
export function wakeAppetite(world: World, player: Entity): void {
  world.set(hasAppetite, player, true);
}

export function digestForAnHour(world: World, player: Entity): void {
  const before = conditionOf(world, player);
  const appetite = sizeOf(world, player) >= LARGE ? 2 : 1;
  const needs = world.get(hasAppetite, player) ? { thirst: -1, hunger: -appetite } : {};
  adjustCondition(world, player, { drunk: -1, full: -2 * appetite, ...needs });
  const after = conditionOf(world, player);
  const tellAtZero = (key: keyof Condition, template: string): void => {
    if (before[key] > 0 && after[key] === 0) world.reply(player, template, {}, 'body');
  };
  tellAtZero('hunger', '{Actor} {are} hungry, and will heal slowly until {actor:they} {eat}.');
  tellAtZero('thirst', '{Actor} {are} thirsty, and will heal slowly until {actor:they} {drink}.');
  tellAtZero('drunk', "{Actor's} head is clear again.");
}

export function conditionWords(world: World, player: Entity): string[] {
  const { drunk, full, thirst, hunger } = conditionOf(world, player);
  return [
    ...(hunger === 0 ? ['hungry'] : []),
    ...(thirst === 0 ? ['thirsty'] : []),
    ...(full > OVERFULL ? ['well fed'] : []),
    ...(drunk > TIPSY ? ['drunk'] : []),
  ];
}
