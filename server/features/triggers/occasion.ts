import { Hook, type AreaDef, type Entity, type World } from '../../engine/index.ts';

/** The realm in which all that triggers make is private to the player. */
export const STORY_REALM = 'story';

/** Who set off a trigger, and on what. */
export interface Occasion {
  readonly world: World;
  readonly actor: Entity;
  /** The area in which the trigger is written, whose flags and labels it means. */
  readonly area: AreaDef;
  /** The object or creature that the trigger is written on. */
  readonly thing?: Entity;
  /** The other thing in a `use`, or the item in a `give`. */
  readonly target?: Entity;
  /** What was said, or typed after a custom verb. */
  readonly words?: string;
  /** It is being run for each player in the room, so that each is told only their own. */
  readonly isForEach?: boolean;
}

export const scriptCalled = new Hook<{ readonly occasion: Occasion; readonly name: string }>();
export const problemCalled = new Hook<{ readonly occasion: Occasion; readonly name: string }>();

/** A player has won, and their flags and quests in the area are gone. They have not yet been moved. */
export const runEnded = new Hook<{ readonly actor: Entity; readonly area: AreaDef }>();
