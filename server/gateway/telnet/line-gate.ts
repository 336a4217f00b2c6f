/** The longest that a line waits for a client that has stopped answering. */
const PATIENCE_MS = 1000;
const MOST_HELD = 20;

/**
 * Holds a client's first lines while it is still saying what it is. An automatic login would otherwise have a room
 * drawn for a screen reader.
 */
export class LineGate {
  #held: (() => void)[] = [];
  #timer: NodeJS.Timeout | undefined;
  #hasOpened = false;

  hold(deliver: () => void): void {
    if (this.#hasOpened) return deliver();
    this.#timer ??= setTimeout(() => this.open(), PATIENCE_MS).unref();
    if (this.#held.push(deliver) > MOST_HELD) this.open();
  }

  /** Lets through what is held. Once a line has waited, no later one does. */
  open(): void {
    if (this.#held.length === 0) return;
    this.#hasOpened = true;
    clearTimeout(this.#timer);
    for (const deliver of this.#held.splice(0)) deliver();
  }
}
