import type { ZodType } from 'zod';
import type { Entity } from './entities.ts';
import type { Journal } from './journal.ts';
import type { Memos } from './per-entity.ts';
import type { OwnerKey, StateRow } from './saved.ts';

/** A typed piece of a feature's state, one value for each owner. It is saved, and undone with a failed command. */
export interface StateSlot<Value> {
  /** Stored with each row, so it never changes once released. Start it with the feature's name. */
  readonly name: string;
  readonly schema: ZodType<Value>;
}

/** An entity, whose state goes when it goes; or any text, such as the id of a room or an area. */
export type Owner = Entity | OwnerKey;

/** The owner of state that there is just one of. */
export const WHOLE_WORLD = '';

/** Values are plain JSON data, and are replaced rather than changed. The schema checks what was stored. */
export function state<Value>(name: string, schema: ZodType<Value>): StateSlot<Value> {
  return { name, schema };
}

export function keyOf(owner: Owner): OwnerKey {
  return typeof owner === 'object' ? owner.id : owner;
}

interface Cell<Value = unknown> {
  readonly value: Value;
  /** The slot whose type the value is known to have. A stored row has none until it is first read. */
  readonly slot?: StateSlot<Value>;
}

function isOf<Value>(cell: Cell, slot: StateSlot<Value>): cell is Cell<Value> {
  return cell.slot === slot;
}

/** The values of all slots. Rows of a feature that is not loaded are kept untouched. */
export class States {
  readonly #journal: Journal;
  readonly #memos: Memos;
  readonly #slots = new Map<string, Map<OwnerKey, Cell>>();

  constructor(journal: Journal, memos: Memos, rows: readonly StateRow[]) {
    this.#journal = journal;
    this.#memos = memos;
    for (const { slot, owner, value } of rows) this.#cells(slot).set(owner, { value });
  }

  get<Value>(slot: StateSlot<Value>, owner: OwnerKey): Value | undefined {
    const cell = this.#slots.get(slot.name)?.get(owner);
    if (!cell) return undefined;
    if (isOf(cell, slot)) return cell.value;
    const value = slot.schema.parse(cell.value);
    this.#cells(slot.name).set(owner, { value, slot });
    return value;
  }

  set<Value>(slot: StateSlot<Value>, owner: OwnerKey, value: Value | undefined): void {
    this.#replace(slot.name, owner, value === undefined ? undefined : { value, slot });
  }

  /** Sorted, so that the order is the same after a restart. */
  owners(slot: StateSlot<unknown>): OwnerKey[] {
    return [...(this.#slots.get(slot.name)?.keys() ?? [])].toSorted(compareOwners);
  }

  clearOwner(owner: OwnerKey): void {
    for (const name of this.#slots.keys()) this.#replace(name, owner, undefined);
  }

  row(slot: string, owner: OwnerKey): StateRow {
    return { slot, owner, value: this.#slots.get(slot)?.get(owner)?.value };
  }

  rows(): StateRow[] {
    const rows: StateRow[] = [];
    for (const [slot, cells] of this.#slots) for (const [owner, { value }] of cells) rows.push({ slot, owner, value });
    return rows;
  }

  overwrite({ slot, owner, value }: StateRow): void {
    this.#replace(slot, owner, value === undefined ? undefined : { value });
  }

  #replace(slot: string, owner: OwnerKey, cell: Cell | undefined): void {
    const cells = this.#cells(slot);
    const before = cells.get(owner);
    if (before?.value === cell?.value) return;
    const put = (next: Cell | undefined): void => {
      if (next) cells.set(owner, next);
      else cells.delete(owner);
      this.#memos.forget(owner);
    };
    put(cell);
    this.#journal.note(() => put(before), { slot, owner });
  }

  #cells(slot: string): Map<OwnerKey, Cell> {
    let cells = this.#slots.get(slot);
    if (!cells) this.#slots.set(slot, (cells = new Map<OwnerKey, Cell>()));
    return cells;
  }
}

function compareOwners(a: OwnerKey, b: OwnerKey): number {
  if (typeof a === 'number') return typeof b === 'number' ? a - b : -1;
  return typeof b === 'number' || a > b ? 1 : -1;
}
