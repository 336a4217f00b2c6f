import type { World } from './world.ts';

export type Handler<Payload, Answer> = (world: World, payload: Payload) => Answer | undefined;

const NONE: readonly never[] = [];

/** A handler, ready for a feature's `listeners`. */
export interface Listener {
  install(rulebook: object): void;
}

/** Where features meet: one raises it with `world.emit`, `ask` or `gather`, and any number listen. */
export class Hook<Payload, Answer = void> {
  readonly #handlers = new WeakMap<object, readonly Handler<Payload, Answer>[]>();

  listen(handler: Handler<Payload, Answer>): Listener {
    return { install: (rulebook) => void this.#handlers.set(rulebook, [...this.handlersIn(rulebook), handler]) };
  }

  handlersIn(rulebook: object): readonly Handler<Payload, Answer>[] {
    return this.#handlers.get(rulebook) ?? NONE;
  }
}
