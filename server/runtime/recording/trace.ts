import type { Changes, Delivery, Touched, World } from '../../engine/index.ts';
import { checksum } from './format.ts';
import { recordable } from './secrecy.ts';

/** What a world did in one stretch. */
export interface Doings {
  readonly changes: Changes;
  readonly said: Delivery[];
  /** With their stacks. */
  readonly faults: string[];
}

/** A value that has been through a schema has its keys in another order. */
function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

const digest = (value: unknown): string => checksum(JSON.stringify(value, withSortedKeys));

export function digestsOf({ changes, said }: Doings): { state: string; output: string } {
  const { counters, entities, removed, states } = changes;
  const rows = [counters, ...entities, ...removed, ...states].map((row) => JSON.stringify(row, withSortedKeys));
  return { state: checksum(rows.toSorted().join()), output: digest(said) };
}

function stackOf(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}

/** Collects what a tapped world changes and says. Recording and replay share it, so that their digests compare. */
export class Trace {
  readonly #world: World;
  #touched: Touched[] = [];
  #faults: string[] = [];
  #said: Delivery[] = [];
  /** How much of what waits in the world has been collected. */
  #heard: number;
  #dice: World['dice']['state'];

  constructor(world: World) {
    this.#world = world;
    this.#heard = world.said.length;
    this.#dice = world.dice.state;
  }

  get isEmpty(): boolean {
    const { said, dice } = this.#world;
    const count = this.#touched.length + this.#faults.length + this.#said.length;
    return count === 0 && said.length === this.#heard && dice.state === this.#dice;
  }

  touched(row: Touched): void {
    this.#touched.push(row);
  }

  faulted(error: unknown): void {
    this.#faults.push(stackOf(error));
  }

  delivering(): void {
    this.#collect();
    this.#heard = 0;
  }

  /** All since the last time. */
  take(): Doings {
    this.#collect();
    const changes = this.#world.changesOf(this.#touched);
    const doings = {
      changes: { ...changes, states: recordable(changes.states) },
      said: this.#said,
      faults: this.#faults,
    };
    [this.#touched, this.#said, this.#faults] = [[], [], []];
    this.#dice = this.#world.dice.state;
    return doings;
  }

  #collect(): void {
    const { said } = this.#world;
    for (const delivery of said.slice(this.#heard)) this.#said.push(delivery);
    this.#heard = said.length;
  }
}
