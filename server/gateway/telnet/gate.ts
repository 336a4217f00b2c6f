const MOST_HELD = 20;

/** Puts things off, in order, while a client says what it is. It does so once, and never for long. */
export class Gate {
  readonly #patienceMs: number;
  #held: (() => void)[] | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isSpent = false;

  constructor(patienceMs: number) {
    this.#patienceMs = patienceMs;
  }

  get isClosed(): boolean {
    return this.#timer !== undefined;
  }

  close(): void {
    if (!this.#isSpent) this.#timer ??= setTimeout(() => this.open(), this.#patienceMs).unref();
  }

  /** The client has answered, so it is worth waiting for its next answer too. */
  renew(): void {
    this.#timer?.refresh();
  }

  pass(action: () => void): void {
    if (!this.isClosed) action();
    else if ((this.#held ??= []).push(action) > MOST_HELD) this.open();
  }

  open(): void {
    if (!this.isClosed) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#isSpent = true;
    const held = this.#held ?? [];
    this.#held = undefined;
    for (const action of held) action();
  }
}
