import { clamp } from '../../protocol/numbers.ts';
import type { Connection } from '../connection.ts';

const WINDOW_MS = { least: 50, most: 250 };
/** A great crowd gets a longer window, so that writing to it takes under a tenth of a core. */
const WINDOW_MS_PER_BYSTANDER = 0.2;
/** Past this many writes to bystanders in one window, the server is under load. */
const WRITES_PER_WINDOW = 20;
/** After this many, replies get a turn. */
const WRITES_AT_ONCE = 64;

type Flushable = Pick<Connection, 'flush'>;

/** Decides when output is written. A write costs far more than its bytes, so a crowd's output is gathered. */
export class Outbox {
  // These are replaced and not cleared: a long-lived set leaves its old tables to the slow collector.
  #answered = new Set<Flushable>();
  #bystanders = new Set<Flushable>();
  /** Those of the last window who have yet to be written to. */
  #due = new Set<Flushable>();
  #window: NodeJS.Timeout | undefined;
  #writes = 0;

  /** The connection has a whole reply. */
  answered(connection: Flushable): void {
    this.#answered.add(connection);
  }

  /** The connection has output that can wait a moment. */
  touched(connection: Flushable): void {
    this.#bystanders.add(connection);
  }

  forget(connection: Flushable): void {
    for (const waiting of [this.#answered, this.#bystanders, this.#due]) waiting.delete(connection);
  }

  /** Writes what is due. The rest follows by itself. */
  send(): void {
    const answered = this.#answered;
    this.#answered = new Set();
    for (const connection of answered) {
      this.#bystanders.delete(connection);
      connection.flush();
    }
    if (!this.#window || this.#writes + this.#bystanders.size <= WRITES_PER_WINDOW) this.#sendToBystanders();
  }

  #sendToBystanders(): void {
    if (this.#bystanders.size === 0) return;
    const ms = clamp(this.#bystanders.size * WINDOW_MS_PER_BYSTANDER, WINDOW_MS.least, WINDOW_MS.most);
    this.#window ??= setTimeout(() => {
      this.#window = undefined;
      this.#writes = 0;
      this.#sendToBystanders();
    }, ms);
    if (this.#due.size > 0) return;
    this.#writes += this.#bystanders.size;
    this.#due = this.#bystanders;
    this.#bystanders = new Set();
    this.#writeSome();
  }

  #writeSome(): void {
    let left = WRITES_AT_ONCE;
    for (const connection of this.#due) {
      if (left-- === 0) return void setImmediate(() => this.#writeSome());
      this.#due.delete(connection);
      connection.flush();
    }
  }
}
