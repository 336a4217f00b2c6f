import type { EntityId, OwnerKey } from './saved.ts';

export type Touched = { readonly entity: EntityId } | { readonly slot: string; readonly owner: OwnerKey };

interface Entry {
  readonly undo: () => void;
  readonly touched: Touched | undefined;
}

/** Every change since the last save: how to undo it, and which row it touched. */
export class Journal {
  #entries: Entry[] = [];
  watcher: ((owner: OwnerKey) => void) | undefined;

  /** A point to roll back to. It holds until the next `take`. */
  get mark(): number {
    return this.#entries.length;
  }

  note(undo: () => void, touched?: Touched): void {
    this.#entries.push({ undo, touched });
    if (touched) this.watcher?.('entity' in touched ? touched.entity : touched.owner);
  }

  rollBack(mark: number): void {
    while (this.#entries.length > mark) this.#entries.pop()?.undo();
  }

  take(): Touched[] {
    const touched = this.#entries.flatMap((entry) => entry.touched ?? []);
    this.#entries = [];
    return touched;
  }
}
