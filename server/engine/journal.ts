import type { EntityId, OwnerKey } from './saved.ts';
import type { Tap } from './tap.ts';

export type Touched = { readonly entity: EntityId } | { readonly slot: string; readonly owner: OwnerKey };

interface Entry {
  readonly undo: () => void;
  readonly touched: Touched | undefined;
}

/** Every change since the last save: how to undo it, and which row it touched. */
export class Journal {
  #entries: Entry[] = [];
  watcher: ((owner: OwnerKey) => void) | undefined;
  tap: Tap | undefined;

  /** A point to roll back to. It holds until the next `take`. */
  get mark(): number {
    return this.#entries.length;
  }

  note(undo: () => void, touched?: Touched): void {
    this.#entries.push({ undo, touched });
    if (!touched) return;
    this.watcher?.('entity' in touched ? touched.entity : touched.owner);
    this.tap?.touched(touched);
  }

  rollBack(mark: number): void {
    while (this.#entries.length > mark) {
      const entry = this.#entries.pop();
      entry?.undo();
      if (entry?.touched) this.tap?.touched(entry.touched);
    }
  }

  take(): Touched[] {
    const touched = this.#entries.map((entry) => entry.touched).filter((row) => row !== undefined);
    this.#entries = [];
    return touched;
  }
}
