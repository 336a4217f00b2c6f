import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { Accounts } from '../../server/store/accounts.ts';
import { openDatabase } from '../../server/store/database.ts';
import { lockFolder } from '../../server/store/lock.ts';
import { readAccounts, readWorld } from '../../server/store/reading.ts';
import { SCHEMA_VERSION } from '../../server/store/schema.ts';
import { prepareWriting } from '../../server/store/writing.ts';
import { temporaryFolder } from '../support/server.ts';

const counters = { pulse: 9, lastEntityId: 3, lastOrder: 5, dice: [-1, 2, 3, 4] };
const board = {
  id: 1,
  kind: 'object',
  def: 'a:1',
  place: 'a:7',
  order: 1,
  values: [0xfff00fff, -1, 0, 0, 5],
  privateTo: undefined,
  disturbed: true,
};
const held = { ...board, id: 2, place: 1, order: 2, privateTo: 3, disturbed: false };
const states = [
  { slot: 's', owner: 1, value: { text: "'); DROP TABLE states; --" } },
  { slot: 's', owner: '1', value: null },
];

test('what is written is read back after reopening, and deletions hold', () => {
  const folder = temporaryFolder();
  const first = openDatabase(folder);
  const write = prepareWriting(first.database);
  const accounts = new Accounts([]);
  const ada = accounts.add({ name: 'Ada', role: 'admin', guest: false, secretHash: 'x' });
  const gone = { slot: 'gone', owner: 3 };
  write({
    accounts: accounts.takeChanges(),
    world: {
      counters,
      entities: [board, held, { ...held, id: 3 }],
      removed: [],
      states: [...states, { ...gone, value: 1 }],
    },
  });
  write({ world: { counters, entities: [], removed: [3], states: [{ ...gone, value: undefined }] } });
  first.close();

  const second = openDatabase(folder);
  expect(readWorld(second.database)).toEqual({ counters, entities: [board, held], states });
  expect(readAccounts(second.database)).toEqual([ada]);
  expect(second.database.pragma('user_version', { simple: true })).toBe(SCHEMA_VERSION);
  second.close();
});

test('a batch that fails half-way stores nothing', () => {
  const store = openDatabase(temporaryFolder());
  const world = { counters, entities: [board, { ...held, order: 'not a number' }], removed: [], states };
  expect(() => prepareWriting(store.database)({ world })).toThrow();
  expect(readWorld(store.database)).toBeUndefined();
  store.close();
});

test('a row with too few values is refused as such, whatever follows it', () => {
  const store = openDatabase(temporaryFolder());
  const entities = [
    { ...held, values: [0, 0, 0, 0] },
    { ...board, values: [0, 0, 0, 0, 0, 0] },
  ];
  const world = { counters, entities, removed: [], states };
  expect(() => prepareWriting(store.database)({ world })).toThrow('Too few parameter values');
  expect(readWorld(store.database)).toBeUndefined();
  store.close();
});

test.each([
  ['newer Mudwright', (file) => new Database(file).exec(`PRAGMA user_version = ${SCHEMA_VERSION + 1}`).close()],
  ['not a Mudwright database', (file) => new Database(file).exec('CREATE TABLE other (x)').close()],
  ['not a database', (file) => writeFileSync(file, 'some other file, long enough to be looked at')],
])('a file that is refused as "%s" is left untouched', (message, make) => {
  const folder = temporaryFolder();
  const file = join(folder, 'world.sqlite');
  make(file);
  const before = readFileSync(file);
  expect(() => openDatabase(folder)).toThrow(message);
  expect(readFileSync(file)).toEqual(before);
});

test('a lock has one holder at a time', () => {
  const folder = temporaryFolder();
  const lock = lockFolder(folder, 'server');
  expect(lockFolder(folder, 'server')).toBeUndefined();
  lock.release();
  const next = lockFolder(folder, 'server');
  expect(next).toBeDefined();
  next.release();
});
