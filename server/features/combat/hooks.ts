import { Hook, type Entity, type Refusal } from '../../engine/index.ts';

export interface Clash {
  readonly attacker: Entity;
  readonly victim: Entity;
}

/** Answer a refusal, worded for the attacker, to keep one character from harming another. Asked for every blow. */
export const attacking = new Hook<Clash, Refusal>();

/** The attacker, who was not fighting, has set upon the victim. */
export const fightBegun = new Hook<Clash>();

/** A fighter has struck this round's blows, and is still fighting. */
export const roundFought = new Hook<{ readonly character: Entity }>();

/** The victim is out of the fight, but still in the room with all that they carry. */
export const dying = new Hook<{ readonly victim: Entity; readonly killer?: Entity }>();

/** A player has given in to a creature, and the fight has stopped. */
export const surrendered = new Hook<{ readonly player: Entity; readonly creature: Entity }>();
