import { Hook, isOnline, seconds, timer, type Entity, type World } from '../../engine/index.ts';
import { isInTown } from './town.ts';

/** In pulses. */
export const HOUR = seconds(60);
export const ROUND = seconds(3);

/** A game hour has passed for this character. For a creature, answer true while it needs more of them. */
export const ticked = new Hook<{ readonly character: Entity }, true>();

// Each character has a timer of their own, so no pulse has them all, and a creature at rest costs nothing.
export const tickTimer = timer('sheet.tick', (world, id) => {
  const character = world.entity(id);
  if (!character || !isInTown(world, character)) return;
  if (character.kind === 'player' && !isOnline(world, character)) return;
  let isWanted = character.kind === 'player';
  for (const listener of ticked.handlersIn(world.rules)) {
    world.attempt(() => void (isWanted = listener(world, { character }) || isWanted));
    if (!world.entity(id)) return;
  }
  if (isWanted) keepTicking(world, character);
});

export function keepTicking(world: World, character: Entity): void {
  if (world.remaining(tickTimer, character) === undefined && isInTown(world, character))
    world.after(HOUR, tickTimer, character);
}
