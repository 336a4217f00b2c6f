import { Hook, type Entity, type Refusal } from '../../engine/index.ts';

export interface Handling {
  readonly actor: Entity;
  readonly item: Entity;
  /** What it is taken out of or put into, if not the room. */
  readonly container?: Entity;
}

export interface Gift {
  readonly actor: Entity;
  readonly item: Entity;
  readonly target: Entity;
}

/** Answer true for a carried thing that is being worn or wielded. It is not listed, and stays where it is. */
export const inUse = new Hook<{ readonly item: Entity }, true>();

// Each of these is asked about one item before it moves. A refusal stops that item, and not the rest.
export const taking = new Hook<Handling, Refusal>();
/** Asked before `put` too. */
export const dropping = new Hook<Handling, Refusal>();
export const giving = new Hook<Gift, Refusal>();

// Each of these is raised for one item, once all have moved and everyone has been told.
export const taken = new Hook<Handling>();
export const dropped = new Hook<Handling>();
export const given = new Hook<Gift>();

/** A thing has been put to its use, which a listener may answer by destroying it. `zap`: it has spurned its bearer. */
export const handled = new Hook<
  Handling & { readonly how: 'wear' | 'remove' | 'use' | 'sac' | 'zap' | 'pull' | 'push' }
>();
