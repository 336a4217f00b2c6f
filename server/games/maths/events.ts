import { Hook, type Entity } from '../../engine/index.ts';

/** Raised after the problem screen has closed. `kind` is `adding`, `subtracting`, `multiplying`, `dividing` or `mixed`. */
export const solved = new Hook<{
  readonly player: Entity;
  readonly purpose: string;
  readonly kind: string;
  readonly firstTry: boolean;
}>();

/** The problem screen has closed on an unsolved problem, which is kept for next time. */
export const putAside = new Hook<{ readonly player: Entity; readonly purpose: string }>();
