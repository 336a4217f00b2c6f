import type { Connection } from '../connection.ts';

const WINDOW_MS = 50;
/** Past this many writes to bystanders in one window, the server is under load. */
const WRITES_PER_WINDOW = 20;

type Flushable = Pick<Connection, 'flush'>;

/** Decides when output is written. A write costs far more than its bytes, so a crowd's output is gathered. */
export class Outbox {
  readonly #answered = new Set<Flushable>();
  readonly #bystanders = new Set<Flushable>();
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
    this.#answered.delete(connection);
    this.#bystanders.delete(connection);
  }

  /** Writes what is due. The rest follows by itself. */
  send(): void {
    for (const connection of this.#answered) {
      this.#bystanders.delete(connection);
      connection.flush();
    }
    this.#answered.clear();
    if (!this.#window || this.#writes + this.#bystanders.size <= WRITES_PER_WINDOW) this.#sendToBystanders();
  }

  #sendToBystanders(): void {
    if (this.#bystanders.size === 0) return;
    this.#writes += this.#bystanders.size;
    for (const connection of this.#bystanders) connection.flush();
    this.#bystanders.clear();
    this.#window ??= setTimeout(() => {
      this.#window = undefined;
      this.#writes = 0;
      this.#sendToBystanders();
    }, WINDOW_MS);
  }
}
