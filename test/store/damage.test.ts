import { cpSync, mkdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportAccount } from '../../server/runtime/offline/account-export.ts';
import { StoredAccounts } from '../../server/runtime/offline/accounts.ts';
import { deleteStoredAccount } from '../../server/runtime/offline/erasure.ts';
import { writeBackup } from '../../server/store/backup.ts';
import { openDatabase, StoreError } from '../../server/store/database.ts';
import { glanceAt } from '../../server/store/glance.ts';
import { restoreBackup } from '../../server/store/restore.ts';
import { SCHEMA_VERSION } from '../../server/store/schema.ts';
import { runCli, temporaryFolder } from '../support/server.ts';
import { change, contentsOf, namesIn, openFolder, storedFolder } from './folders.ts';

const PAGE = 4096;
const DAMAGED = /is damaged \(.+\), and has been left as it is\. .*(mudwright restore|earlier backup)/;

const cutBy = (bytes) => (file) => truncateSync(file, statSync(file).size - bytes);
const run = (sql) => (file) => change(file, sql);

const HARMS = [
  ['garbage', (file) => writeFileSync(file, 'not a database at all\n'.repeat(500)), DAMAGED],
  ['no bytes', (file) => truncateSync(file), DAMAGED],
  ['lost pages', cutBy(2 * PAGE), DAMAGED],
  ['a lost byte', cutBy(1), DAMAGED],
  ['a spoilt page', (file) => writeFileSync(file, readFileSync(file).fill(0xa5, 7 * PAGE, 8 * PAGE)), DAMAGED],
  ['bad JSON in a state', run(`UPDATE states SET value = '{"a":' WHERE owner = 7`), DAMAGED],
  ['bad JSON in an account', run(`UPDATE accounts SET tokens = '['`), DAMAGED],
  ['an unknown role', run(`UPDATE accounts SET role = 'wizard'`), DAMAGED],
  ['counters of the wrong shape', run(`UPDATE meta SET value = '[]'`), DAMAGED],
  ['no counters', run('DELETE FROM meta'), DAMAGED],
  ['a lost table', run('DROP TABLE states'), DAMAGED],
  ['a newer schema', run(`PRAGMA user_version = ${SCHEMA_VERSION + 1}`), /newer Mudwright.*Upgrade/],
  ["another program's mark", run('PRAGMA application_id = 7'), /not a Mudwright database/],
];

test.each(HARMS)('a database with %s is refused untouched by all that opens it', async (_, harm, advice) => {
  const { folder, file } = storedFolder();
  harm(file);
  const before = contentsOf(folder);
  const elsewhere = temporaryFolder();
  for (const open of [
    () => openDatabase(folder),
    () => new StoredAccounts(folder),
    () => glanceAt(folder, () => 'read'),
    () => exportAccount(folder, 'Ada'),
    () => deleteStoredAccount({ dataFolder: folder, settings: {}, plugins: [] }, 'Ada'),
    () => writeBackup(folder, join(elsewhere, 'copy')),
    () => restoreBackup(elsewhere, file),
  ]) {
    const error = await Promise.resolve()
      .then(open)
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(StoreError);
    expect(error.message).toMatch(advice);
  }
  expect([contentsOf(folder), contentsOf(elsewhere)]).toEqual([before, {}]);
});

test('the journal that a crash left beside a refused database is not folded into it', () => {
  const { folder, store } = openFolder();
  store.database.pragma(`user_version = ${SCHEMA_VERSION + 1}`);
  const crashed = temporaryFolder();
  cpSync(folder, crashed, { recursive: true, filter: (path) => !/(\.lock|-shm)$/.test(path) });
  store.close();
  const before = contentsOf(crashed);
  expect(Object.keys(before)).toContain('world.sqlite-wal');
  expect(() => openDatabase(crashed)).toThrow('newer Mudwright');
  expect(contentsOf(crashed)).toEqual(before);
});

test('a journal whose database was deleted does not come into the new one', () => {
  const { folder, file, store } = openFolder();
  const fresh = temporaryFolder();
  cpSync(`${file}-wal`, join(fresh, 'world.sqlite-wal'));
  store.close();
  rmSync(folder, { recursive: true });
  openDatabase(fresh).close();
  expect(namesIn(fresh)).toEqual([]);
});

test('serve says so in one line, which names the latest backup', async () => {
  const { folder, file } = storedFolder();
  const area = join(temporaryFolder(), 'hut.yaml');
  writeFileSync(area, 'rooms: [{ id: hut, name: Hut, description: Small. }]');
  mkdirSync(join(folder, 'backups'));
  for (const day of ['01', '02']) writeBackup(folder, join(folder, 'backups', `auto-2020-01-${day}T00-00-00Z.sqlite`));
  cutBy(2 * PAGE)(file);
  const before = contentsOf(folder);
  const { code, stderr } = await runCli(['serve', area, '--data', folder, '--telnet-port', '0', '--web-port', '0']);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^.* is damaged .*auto-2020-01-02T00-00-00Z\.sqlite\.\n$/)]);
  expect(contentsOf(folder)).toEqual(before);
});
