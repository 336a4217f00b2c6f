import { z } from 'zod';
import type { World } from '../engine/index.ts';
import type { WorldMessage } from '../protocol/link.ts';
import type { Accounts } from '../store/accounts.ts';
import type { Writer } from '../store/rows.ts';

/** The lines that took effect, but whose replies may not have reached that gateway. Stored with each commit. */
export const RECEIPTS = {
  key: 'receipts',
  schema: z.object({ gateway: z.string(), numbers: z.array(z.number()), unfinished: z.array(z.number()).optional() }),
};

export interface OutflowParts {
  readonly world: World;
  readonly accounts: Accounts;
  readonly writer: Writer;
  readonly gateway: string;
  /** `sent` is called once the messages have left this process. */
  readonly send: (messages: readonly WorldMessage[], sent: () => void) => void;
  /** A commit failed. Nothing more is sent, as the world is now ahead of what is stored. */
  readonly onFailure: (error: unknown) => void;
}

/** First make it true, then say so: every message waits, in order, for the commit of all that came before it. */
export class Outflow {
  readonly #parts: OutflowParts;
  #held: WorldMessage[] = [];
  #newReceipts: number[] = [];
  /** Of each commit whose messages have yet to leave this process. */
  readonly #receipts: (readonly number[])[] = [];
  readonly #unfinished = new Set<number>();
  #committing: Promise<void> | undefined;
  #clockIsDue = false;
  #failed = false;

  constructor(parts: OutflowParts) {
    this.#parts = parts;
  }

  get held(): number {
    return this.#held.length;
  }

  hold(message: WorldMessage): void {
    this.#held.push(message);
  }

  /** Notes that the line with this number changed something. */
  receipt(number: number): void {
    this.#newReceipts.push(number);
  }

  /** Notes that this line changed something and has more commands to run. Every commit says so until `lineEnded`. */
  partReceipt(number: number): void {
    this.#unfinished.add(number);
  }

  lineEnded(number: number): void {
    if (this.#unfinished.delete(number)) this.receipt(number);
  }

  /** Time alone is no change, so the next flush has to be told to store it. */
  saveClock(): void {
    this.#clockIsDue = true;
  }

  /** Whatever happens during a commit joins the next one, so batches grow with the load. */
  flush(): void {
    if (this.#committing || this.#failed) return;
    const { world, accounts, writer, gateway, send, onFailure } = this.#parts;
    const messages = this.#held;
    const numbers = this.#newReceipts;
    this.#held = [];
    this.#newReceipts = [];
    const release = (): void => {
      if (messages.length > 0) send(messages, () => this.#receipts.splice(0, this.#receipts.indexOf(numbers) + 1));
    };
    if (world.unsaved === 0 && !accounts.hasChanges && !this.#clockIsDue) return release();

    this.#clockIsDue = false;
    if (numbers.length > 0) this.#receipts.push(numbers);
    const meta = { [RECEIPTS.key]: { gateway, numbers: this.#receipts.flat(), unfinished: [...this.#unfinished] } };
    this.#committing = writer.commit({ world: world.takeChanges(), accounts: accounts.takeChanges(), meta }).then(
      () => {
        this.#committing = undefined;
        release();
        this.flush();
      },
      (error: unknown) => {
        this.#committing = undefined;
        this.#failed = true;
        onFailure(error);
      },
    );
  }

  /** Resolves when everything so far is stored and sent. */
  async drain(): Promise<void> {
    this.flush();
    while (this.#committing) await this.#committing;
  }
}
