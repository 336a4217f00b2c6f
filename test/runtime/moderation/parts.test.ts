import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AuditLog } from '../../../server/runtime/audit/index.ts';
import { moderateStored } from '../../../server/runtime/moderation/offline.ts';
import { readRange } from '../../../server/runtime/moderation/ranges.ts';
import { DAY, HOUR, MINUTE, readTerm } from '../../../server/runtime/moderation/terms.ts';
import { openDatabase } from '../../../server/store/database.ts';
import { readWorld } from '../../../server/store/reading.ts';
import { prepareWriting } from '../../../server/store/writing.ts';
import { scene } from '../../support/scene.ts';
import { temporaryFolder } from '../../support/server.ts';

test('lengths of time are read as people write them, and a slip is refused', () => {
  const read = (text) => Object.values(readTerm(text, 7));
  expect(['10m rude', 'for 1.5 Hours, rude', '2w', 'forever rude', 'for swearing', ''].map(read)).toEqual([
    [10 * MINUTE, 'rude'],
    [1.5 * HOUR, 'rude'],
    [14 * DAY, ''],
    [Infinity, 'rude'],
    [7, 'for swearing'],
    [7, ''],
  ]);
  for (const slip of ['10', '10 rude', '0m', '-5m', '1h30m', '11y', `${'9'.repeat(400)}d`])
    expect(readTerm(slip, 7)).toHaveProperty('problem');
});

test('a range has one way of being written', () => {
  const written = ['10.1.2.3/8', '10.1.2.3/32', '::ffff:10.1.2.3/120', '::1', 'FE80::1%eth0', '2001:db8:1:2::9/48'];
  const texts = written.map((text) => readRange(text).text);
  expect(texts).toEqual(['10.0.0.0/8', '10.1.2.3', '10.1.2.0/24', '::1/128', 'fe80::/64', '2001:db8:1::/48']);
  expect(texts.map((text) => readRange(text).text)).toEqual(texts);
  for (const text of ['10.1', '1', '10.1.2.3/33', '10.1.2.3/', '::/129', '::ffff:1.2.3.4/8', '010.1.2.3', 'Ada', ''])
    expect(readRange(text)).toBeUndefined();
});

test('the owner lists and lifts bans with the server stopped, and nothing else changes', async () => {
  const folder = temporaryFolder();
  const withDatabase = (use) => {
    const store = openDatabase(folder);
    const result = use(store.database);
    store.close();
    return result;
  };
  expect(moderateStored(folder, { action: 'bans' }).lines[0]).toContain('No server has run');
  const stage = await scene();
  stage.cast('Ada');
  withDatabase((database) => prepareWriting(database)({ world: { ...stage.saved(), removed: [] } }));
  const before = withDatabase(readWorld);
  moderateStored(folder, { action: 'ban', target: '192.0.2.7', details: '3d spam' });
  expect(moderateStored(folder, { action: 'bans' }).lines).toEqual([
    '192.0.2.7, banned by the console, for 3 days. Reason: spam.',
  ]);
  expect(moderateStored(folder, { action: 'unban', target: '192.0.2.7' }).ok).toBe(true);
  expect(withDatabase(readWorld)).toEqual(before);
  expect(new AuditLog(folder).latest(5).map(({ action }) => action)).toEqual(['unban', 'ban']);
});

test('the audit log stays within two files, and reads across them', () => {
  const folder = temporaryFolder();
  const log = new AuditLog(folder, { mostBytes: 1000 });
  for (let count = 1; count <= 100; count++) log.add('Ada', 'goto', String(count));
  expect(readdirSync(folder).map((file) => statSync(join(folder, file)).size <= 1000)).toEqual([true, true]);
  expect(log.latest(12).map(({ detail }) => Number(detail))).toEqual(Array.from({ length: 12 }, (_, age) => 100 - age));
});

test('strangers cannot flood the audit log, and a log that cannot be written stops nothing', () => {
  const log = new AuditLog(temporaryFolder());
  for (let count = 0; count < 100; count++) log.addSparingly('an unknown name', 'login', 'refused');
  expect([log.latest(100).length, log.latest(1)[0].detail]).toEqual([30, expect.stringContaining('left out')]);

  const [folder, lost] = [temporaryFolder(), []];
  mkdirSync(join(folder, 'audit.jsonl'));
  new AuditLog(folder, { onLost: ({ action }) => lost.push(action) }).add('Ada', 'shutdown', '');
  expect(lost).toEqual(['shutdown']);
});
