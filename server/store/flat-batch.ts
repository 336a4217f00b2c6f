import type { Batch } from './rows.ts';

type Cell = string | number | null;
export type Change = `${'put' | 'drop'}${'Entity' | 'State' | 'Account'}` | 'putMeta';

/** For each kind of change, its rows' cells end to end. These cross to another thread faster than objects do. */
export type FlatBatch = Record<Change, Cell[]>;

export function flatten({ world, accounts, meta = {} }: Batch): FlatBatch {
  const flat: FlatBatch = {
    putEntity: [],
    dropEntity: [...(world?.removed ?? [])],
    putState: [],
    dropState: [],
    dropAccount: [...(accounts?.removed ?? [])],
    putAccount: [],
    putMeta: world ? ['counters', JSON.stringify(world.counters)] : [],
  };
  for (const { id, kind, def, place, order, values, privateTo, disturbed } of world?.entities ?? []) {
    flat.putEntity.push(id, kind, def, place, order, ...values, privateTo ?? null, Number(disturbed));
  }
  for (const { slot, owner, value } of world?.states ?? []) {
    if (value === undefined) flat.dropState.push(slot, owner);
    else flat.putState.push(slot, owner, JSON.stringify(value));
  }
  for (const { key, name, role, guest, secretHash, character, createdAt, tokens, imported } of accounts?.written ??
    []) {
    flat.putAccount.push(key, name, role, Number(guest), secretHash, character ?? null, createdAt);
    flat.putAccount.push(JSON.stringify(tokens), imported ?? null);
  }
  for (const [key, value] of Object.entries(meta)) flat.putMeta.push(key, JSON.stringify(value));
  return flat;
}
