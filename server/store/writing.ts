import type { Database } from 'better-sqlite3';
import type { Changes } from '../engine/index.ts';
import type { AccountChanges, Batch } from './rows.ts';

/** Returns a function that writes a batch as one transaction. */
export function prepareWriting(database: Database): (batch: Batch) => void {
  // What is deleted must not linger in the file's free space.
  database.pragma('secure_delete = ON');
  const putMeta = database.prepare('INSERT OR REPLACE INTO meta VALUES (?, ?)');
  const putEntity = database.prepare('INSERT OR REPLACE INTO entities VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)');
  const dropEntity = database.prepare('DELETE FROM entities WHERE id = ?');
  const putState = database.prepare('INSERT OR REPLACE INTO states VALUES (?, ?, ?)');
  const dropState = database.prepare('DELETE FROM states WHERE slot = ? AND owner = ?');
  const putAccount = database.prepare('INSERT OR REPLACE INTO accounts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)');
  const dropAccount = database.prepare('DELETE FROM accounts WHERE key = ?');

  function writeWorld({ counters, entities, removed, states }: Changes): void {
    putMeta.run('counters', JSON.stringify(counters));
    for (const { id, kind, def, place, order, values, privateTo, disturbed } of entities) {
      putEntity.run(id, kind, def, place, order, ...values, privateTo ?? null, Number(disturbed));
    }
    for (const id of removed) dropEntity.run(id);
    for (const { slot, owner, value } of states) {
      if (value === undefined) dropState.run(slot, owner);
      else putState.run(slot, owner, JSON.stringify(value));
    }
  }

  function writeAccounts({ written, removed }: AccountChanges): void {
    for (const key of removed) dropAccount.run(key);
    for (const { key, name, role, guest, secretHash, character, createdAt, tokens, imported } of written) {
      putAccount.run(
        key,
        name,
        role,
        Number(guest),
        secretHash,
        character ?? null,
        createdAt,
        JSON.stringify(tokens),
        imported ?? null,
      );
    }
  }

  return database.transaction(({ world, accounts, meta = {} }: Batch) => {
    if (world) writeWorld(world);
    if (accounts) writeAccounts(accounts);
    for (const [key, value] of Object.entries(meta)) putMeta.run(key, JSON.stringify(value));
  });
}
