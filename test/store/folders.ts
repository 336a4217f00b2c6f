import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { Accounts } from '../../server/store/accounts.ts';
import { databaseFile, openDatabase } from '../../server/store/database.ts';
import { prepareWriting } from '../../server/store/writing.ts';
import { temporaryFolder } from '../support/server.ts';

const counters = { pulse: 9, lastEntityId: 1, lastOrder: 1, dice: [1, 2, 3, 4] };
const thing = { id: 1, kind: 'object', def: 'a:1', place: 'a:7', order: 1, values: [0, 0, 0, 0, 0], disturbed: true };

/** An open data folder with Ada's account, and rows enough for several pages. */
export function openFolder() {
  const folder = join(temporaryFolder(), 'data');
  const store = openDatabase(folder);
  const write = prepareWriting(store.database);
  const accounts = new Accounts([]);
  const add = (name) => {
    accounts.add({ name, role: 'player', guest: false, secretHash: 'x' });
    write({ accounts: accounts.takeChanges() });
  };
  const states = Array.from({ length: 100 }, (_, owner) => ({ slot: 's', owner, value: 'word '.repeat(40) }));
  write({ world: { counters, entities: [thing], removed: [], states } });
  add('Ada');
  return { folder, file: store.file, store, add };
}

export function storedFolder() {
  const { folder, file, store } = openFolder();
  store.close();
  return { folder, file };
}

export function change(file, sql) {
  new Database(file).exec(sql).close();
}

/** Every row of the tables that a server reads. */
export function rowsIn(file) {
  const database = new Database(file, { fileMustExist: true });
  const tables = ['meta', 'accounts', 'entities', 'states'];
  const rows = tables.map((table) => [table, database.prepare(`SELECT * FROM ${table} ORDER BY 1, 2`).all()]);
  database.close();
  return Object.fromEntries(rows);
}

export const namesIn = (folder) => rowsIn(databaseFile(folder)).accounts.map(({ name }) => name);

/** A digest of each file, but for SQLite's shared memory and the empty files that serve as locks. */
export function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true }).filter(
    (name) => !/(\.lock|-shm)$/.test(name) && statSync(join(folder, name)).isFile(),
  );
  const digest = (name) =>
    createHash('sha256')
      .update(readFileSync(join(folder, name)))
      .digest('hex');
  return Object.fromEntries(files.map((name) => [name, digest(name)]));
}

export const modeOf = (...path) => statSync(join(...path)).mode & 0o777;
