import { Hook, type Entity } from '../../engine/index.ts';

/** Coins have gone from the actor's purse to the target's, and everyone has been told. */
export const bribed = new Hook<{ readonly actor: Entity; readonly target: Entity; readonly amount: number }>();
