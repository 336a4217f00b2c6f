import type { Entity, Slots, Weight, World } from '../../engine/index.ts';
import { levelOfTopic } from '../listening/index.ts';
import { maximaOf, vitalsOf } from '../sheet/index.ts';
import type { Clash } from './hooks.ts';

export const TOPIC = 'combat';

/** Tells the room of the first character among the slots. */
export function narrate(world: World, template: string, slots: Slots, weight?: Weight): void {
  world.tell(template, slots, { topic: TOPIC, weight });
}

/** By the least percentage of hit points. */
const CONDITIONS = [
  [100, 'unhurt'],
  [75, 'a little hurt'],
  [50, 'hurt'],
  [25, 'badly hurt'],
  [10, 'very weak'],
] as const;

export function conditionInWords(world: World, character: Entity): string {
  const percent = (100 * vitalsOf(world, character).hitPoints) / Math.max(1, maximaOf(world, character).hitPoints);
  return CONDITIONS.find(([least]) => percent >= least)?.[1] ?? 'nearly beaten';
}

/** Those who do not hear each blow would not know that a fight had begun. */
export function announceFight(world: World, { attacker, victim }: Clash): void {
  const to = [attacker, victim].filter((fighter) => levelOfTopic(world, fighter, TOPIC) !== 'full');
  if (to.length > 0)
    world.tell('{Attacker} {attack} {victim}.', { attacker, victim }, { to, topic: TOPIC, weight: 'vital' });
}

/** Ends a player's round. With combat silenced, it is told only once half their hit points are gone. */
export function sumUpRound(world: World, player: Entity, foe: Entity): void {
  const level = levelOfTopic(world, player, TOPIC);
  const slots = { foe, condition: conditionInWords(world, foe) };
  if (level === 'full') return world.reply(player, '{Foe} {are} {condition}.', slots, TOPIC);
  const [left, most] = [vitalsOf(world, player).hitPoints, maximaOf(world, player).hitPoints];
  if (level === 'short' || left * 2 <= most)
    world.reply(player, '{Foe} {are} {condition}. You have {left} of {most}.', { ...slots, left, most }, TOPIC);
}
