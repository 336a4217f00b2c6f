import type { AccountRow, Batch } from './rows.ts';

type Row = readonly (string | number | null)[];
export type Change = `${'put' | 'drop'}${'Entity' | 'State' | 'Account'}` | 'putMeta';

/** For each kind of change, its rows as lists of cells. These cross to another thread faster than objects do. */
export type FlatBatch = Record<Change, Row[]>;

function accountCells(account: AccountRow): Row {
  const { key, name, role, guest, secretHash, character = null, createdAt, tokens, imported = null } = account;
  return [key, name, role, Number(guest), secretHash, character, createdAt, JSON.stringify(tokens), imported];
}

export function flatten({ world, accounts, meta = {} }: Batch): FlatBatch {
  const flat: FlatBatch = {
    putEntity: [],
    dropEntity: world?.removed.map((id) => [id]) ?? [],
    putState: [],
    dropState: [],
    dropAccount: accounts?.removed.map((key) => [key]) ?? [],
    putAccount: accounts?.written.map(accountCells) ?? [],
    putMeta: world ? [['counters', JSON.stringify(world.counters)]] : [],
  };
  for (const { id, kind, def, place, order, values, privateTo, disturbed } of world?.entities ?? []) {
    flat.putEntity.push([id, kind, def, place, order, ...values, privateTo ?? null, Number(disturbed)]);
  }
  for (const { slot, owner, value } of world?.states ?? []) {
    if (value === undefined) flat.dropState.push([slot, owner]);
    else flat.putState.push([slot, owner, JSON.stringify(value)]);
  }
  for (const [key, value] of Object.entries(meta)) flat.putMeta.push([key, JSON.stringify(value)]);
  return flat;
}
