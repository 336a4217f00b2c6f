/** The latest events of a session that its client has not acknowledged, each as JSON. */
export class Journal {
  /** How many events there have ever been. */
  count = 0;
  readonly #capacity: number;
  readonly #events: string[] = [];
  #size = 0;

  /** `capacity` is in characters. */
  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  add(events: readonly string[]): void {
    for (const event of events) {
      this.#events.push(event);
      this.#size += event.length;
    }
    this.count += events.length;
    while (this.#size > this.#capacity) this.#dropOldest();
  }

  acknowledge(received: number): void {
    while (this.#events.length > 0 && this.#dropped < received) this.#dropOldest();
  }

  hasAllAfter(received: number): boolean {
    return received >= this.#dropped && received <= this.count;
  }

  after(received: number): string[] {
    return this.#events.slice(Math.max(received - this.#dropped, 0));
  }

  get #dropped(): number {
    return this.count - this.#events.length;
  }

  #dropOldest(): void {
    this.#size -= this.#events.shift()?.length ?? 0;
  }
}
