import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { writeBackup } from '../../server/store/backup.ts';
import { databaseFile, openDatabase } from '../../server/store/database.ts';
import { secureFolder } from '../../server/store/folder.ts';
import { lockFolder } from '../../server/store/lock.ts';
import { restoreBackup } from '../../server/store/restore.ts';
import { takeScheduledBackup } from '../../server/store/schedule.ts';
import { migrate, MIGRATIONS, SCHEMA_VERSION, versionOf } from '../../server/store/schema.ts';
import { BackupSchedule } from '../../server/runtime/backups.ts';
import { temporaryFolder } from '../support/server.ts';
import { change, contentsOf, modeOf, namesIn, openFolder, rowsIn, storedFolder } from './folders.ts';

const newFile = () => join(temporaryFolder(), 'copy.sqlite');

describe('a backup', () => {
  test('holds what was committed and nothing of a transaction under way', () => {
    const { folder, store, add } = openFolder();
    const backup = newFile();
    store.database.exec('BEGIN');
    add('Ben');
    writeBackup(folder, backup);
    store.database.exec('COMMIT');
    store.close();
    expect(rowsIn(backup).accounts).toMatchObject([{ name: 'Ada' }]);
    expect(readdirSync(dirname(backup))).toEqual(['copy.sqlite']);
  });

  test('is never written over the database, nor made of a folder that has none', () => {
    const { folder, file } = storedFolder();
    const before = contentsOf(folder);
    for (const target of [file, `${file}-wal`])
      expect(() => writeBackup(folder, target)).toThrow('the database itself');
    expect(() => restoreBackup(folder, file)).toThrow('the database itself');
    expect(() => writeBackup(folder, join(file, 'copy'))).toThrow('a file is in the way');
    expect(() => writeBackup(temporaryFolder(), newFile())).toThrow('There is no database');
    expect(contentsOf(folder)).toEqual(before);
  });

  test("brings back the folder's own areas and audit log where they are missing, and no other file", () => {
    const { folder, file } = storedFolder();
    mkdirSync(join(folder, 'areas'));
    for (const name of ['areas/hut.yaml', 'areas/inn.yaml', 'audit.jsonl']) writeFileSync(join(folder, name), name);
    const backup = newFile();
    writeBackup(folder, backup);
    change(backup, `INSERT INTO backup_files VALUES ('areas/../../out', x'00'), ('control.json', x'00')`);
    const target = join(temporaryFolder(), 'data');
    mkdirSync(join(target, 'areas'), { recursive: true });
    writeFileSync(join(target, 'areas/inn.yaml'), 'newer');
    const { files, setAside } = restoreBackup(target, backup);
    expect([files, setAside]).toEqual([['audit.jsonl', 'areas/hut.yaml'], undefined]);
    const read = (name) => readFileSync(join(target, 'areas', name), 'utf8');
    expect([read('hut.yaml'), read('inn.yaml')]).toEqual(['areas/hut.yaml', 'newer']);
    expect(readdirSync(dirname(target))).toEqual(['data']);
    expect(rowsIn(databaseFile(target))).toEqual(rowsIn(file));
  });
});

describe('a restore', () => {
  test("keeps a crashed server's database with its journal, and can be taken back", () => {
    const { folder, store, add } = openFolder();
    const [backup, crashed] = [newFile(), temporaryFolder()];
    writeBackup(folder, backup);
    add('Ben');
    cpSync(folder, crashed, { recursive: true, filter: (path) => !/(\.lock|-shm)$/.test(path) });
    store.close();
    const { setAside } = restoreBackup(crashed, backup);
    expect(namesIn(crashed)).toEqual(['Ada']);
    restoreBackup(crashed, setAside);
    expect(namesIn(crashed)).toEqual(['Ada', 'Ben']);
  });

  test('replaces a damaged database, and keeps its bytes', () => {
    const { folder, file } = storedFolder();
    const backup = newFile();
    writeBackup(folder, backup);
    writeFileSync(file, 'rubbish');
    expect(readFileSync(restoreBackup(folder, backup).setAside, 'utf8')).toBe('rubbish');
    expect(namesIn(folder)).toEqual(['Ada']);
  });

  test.each(['server', 'world'])('is refused while the %s holds the folder', (holder) => {
    const { folder } = storedFolder();
    const backup = newFile();
    writeBackup(folder, backup);
    const [before, lock] = [contentsOf(folder), lockFolder(folder, holder)];
    expect(() => restoreBackup(folder, backup)).toThrow('A server is running');
    lock.release();
    expect(contentsOf(folder)).toEqual(before);
  });
});

describe('an upgrade', () => {
  /** As the first release wrote it. */
  function firstVersion() {
    const folder = temporaryFolder();
    const database = new Database(databaseFile(folder));
    database.pragma('journal_mode = WAL');
    migrate(database, 0, MIGRATIONS.slice(0, 1));
    database.exec(`INSERT INTO accounts VALUES ('ada', 'Ada', 'admin', 0, 'x', NULL, 5, '[]')`).close();
    return { folder, file: databaseFile(folder) };
  }

  test('from version 1 keeps every row, after a backup that can be restored', () => {
    const { folder, file } = firstVersion();
    const before = rowsIn(file);
    const store = openDatabase(folder);
    expect(versionOf(store.database)).toBe(SCHEMA_VERSION);
    store.close();
    expect(rowsIn(file)).toMatchObject(before);
    expect(basename(store.beforeUpgrade)).toMatch(/^before-upgrade-1-/);
    restoreBackup(folder, store.beforeUpgrade);
    expect(rowsIn(file)).toEqual(before);
  });

  test.each([
    ['a step fails', ({ file }) => change(file, 'ALTER TABLE accounts ADD COLUMN imported TEXT'), 'It is as it was'],
    ['the backup cannot be made', ({ folder }) => writeFileSync(join(folder, 'backups'), ''), 'Cannot write'],
  ])('leaves everything as it was if %s', (_, spoil, message) => {
    const old = firstVersion();
    spoil(old);
    const before = contentsOf(old.folder);
    expect(() => openDatabase(old.folder)).toThrow(message);
    expect(contentsOf(old.folder)).toEqual(before);
  });

  test('undoes its earlier steps when a later one fails', () => {
    const { file } = firstVersion();
    const before = rowsIn(file);
    const database = new Database(file);
    expect(() => migrate(database, 1, [...MIGRATIONS, 'DELETE FROM accounts', 'DROP TABLE nothing'])).toThrow();
    expect(versionOf(database)).toBe(1);
    database.close();
    expect(rowsIn(file)).toEqual(before);
  });
});

describe('the schedule', () => {
  const stampsIn = (folder) => readdirSync(folder).map((name) => name.replace(/^auto-2020-01-(.{5}).*sqlite$/, '$1'));

  test('keeps the latest and the last of each day, and leaves other files alone', () => {
    const { folder: dataFolder, file } = storedFolder();
    const plan = { dataFolder, folder: temporaryFolder(), latest: 2, days: 3 };
    const earlier = ['01T23', '02T08', '02T09', '07T10', '07T11', '09T01', '09T02'];
    const others = ['auto-2999-01-01T00-00-00Z.sqlite', 'mine.sqlite'];
    const names = earlier.map((stamp) => `auto-2020-01-${stamp}-00-00Z.sqlite`);
    for (const name of [...names, ...others, `${names[0]}.7.partial`]) writeFileSync(join(plan.folder, name), '');
    takeScheduledBackup(plan, new Date('2020-01-09T03:00Z'));
    const kept = ['02T09', '07T11', '09T02', '09T03', ...others];
    expect(stampsIn(plan.folder)).toEqual(kept);

    change(file, `UPDATE states SET value = '{'`);
    expect(takeScheduledBackup(plan, new Date('2020-01-10T03:00Z')).failure).toContain('is damaged');
    expect(stampsIn(plan.folder)).toEqual(kept);
  });

  test('backs up on a thread when one is due, and remembers over a restart', async () => {
    const { folder } = storedFolder();
    const logged = [];
    const scheduleWith = (settings) => new BackupSchedule(folder, settings, (entry) => logged.push(entry));
    await scheduleWith({ 'backup.everyMinutes': 0 }).backUpIfDue(new Date('2020-01-01T09:00Z'));
    expect(existsSync(join(folder, 'backups'))).toBe(false);
    const first = scheduleWith({});
    void first.backUpIfDue(new Date('2020-01-01T10:00Z'));
    expect(logged).toEqual([]);
    await first.stop();
    await first.backUpIfDue(new Date('2020-01-01T10:59Z'));
    const second = scheduleWith({});
    for (const time of ['10:59', '11:00']) await second.backUpIfDue(new Date(`2020-01-01T${time}Z`));
    expect(stampsIn(join(folder, 'backups'))).toEqual(['01T10', '01T11']);
    expect(logged).toMatchObject([{ message: 'backed up' }, { message: 'backed up' }]);
    expect(rowsIn(logged[1].fields.file)).toEqual(rowsIn(databaseFile(folder)));
  });

  test('logs a failure, and waits before it tries again', async () => {
    const { folder, file } = storedFolder();
    const logged = [];
    const schedule = new BackupSchedule(folder, { 'backup.folder': file }, (entry) => logged.push(entry));
    for (const time of ['10:00', '10:09']) await schedule.backUpIfDue(new Date(`2020-01-01T${time}Z`));
    expect(logged).toMatchObject([{ level: 'error', fields: { cause: expect.stringContaining('in the way') } }]);
  });
});

describe.skipIf(process.platform === 'win32')('other users', () => {
  test('can read neither a new data folder nor a backup', () => {
    const { folder, store } = openFolder();
    const backup = join(temporaryFolder(), 'new', 'copy');
    writeBackup(folder, backup);
    const modes = readdirSync(folder).map((name) => modeOf(folder, name));
    store.close();
    expect([modeOf(folder), modeOf(dirname(backup)), modeOf(backup)]).toEqual([0o700, 0o700, 0o600]);
    expect(new Set(modes)).toEqual(new Set([0o600]));
  });

  test('are shut out of a data folder that was open to them', () => {
    const { folder, file } = storedFolder();
    chmodSync(folder, 0o777);
    chmodSync(file, 0o666);
    openDatabase(folder).close();
    expect([modeOf(folder), modeOf(file)]).toEqual([0o700, 0o600]);
  });

  test("keep a folder that holds other things, but not the server's files in it", () => {
    const { folder, file } = storedFolder();
    writeFileSync(join(folder, 'index.html'), '');
    for (const path of [folder, file, join(folder, 'index.html')]) chmodSync(path, 0o755);
    expect(secureFolder(folder)).toBeUndefined();
    expect([modeOf(folder), modeOf(folder, 'index.html'), modeOf(file)]).toEqual([0o755, 0o755, 0o700]);
    chmodSync(folder, 0o777);
    expect(secureFolder(folder)).toContain('chmod 700');
  });
});
