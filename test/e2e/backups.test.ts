import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backupCommand } from '../../server/cli/backup.ts';
import { CONSOLE } from '../../server/protocol/building.ts';
import { exportAccount } from '../../server/runtime/offline/account-export.ts';
import { AuditLog } from '../../server/runtime/audit/index.ts';
import { deleteStoredAccount } from '../../server/runtime/offline/erasure.ts';
import { databaseFile } from '../../server/store/database.ts';
import { restoreBackup } from '../../server/store/restore.ts';
import { atGreeting, logIn, PASSWORD } from '../support/players.ts';
import { runCli, startServer, temporaryFolder } from '../support/server.ts';

const HUT = `
rooms: [{ id: hut, name: Hut, description: Small., exits: { north: hut }, objects: [lamp] }]
objects: [{ id: lamp, name: a lamp }]
`;

test('a backup of a running server brings back what a deletion took, and a deletion leaves no byte', async () => {
  const folder = temporaryFolder();
  const [area, backup] = [join(folder, 'hut.yaml'), join(folder, 'monday.sqlite')];
  writeFileSync(area, HUT);
  const first = await startServer({ paths: [area] });
  const { dataFolder } = first;
  const cli = (...args) => runCli([...args, '--data', dataFolder]);
  const traces = () => readFileSync(databaseFile(dataFolder), 'latin1').match(/zelda|quince/gi);
  await logIn(first, `create Ben ${PASSWORD}`);
  const zelda = await logIn(first, `create Zelda ${PASSWORD}`);
  for (const line of ['take lamp', 'mail Ben quince jam', 'report quince thief']) await zelda.ask(line);

  expect(await cli('backup', backup)).toMatchObject({ code: 0, stdout: expect.stringContaining('Backed up') });
  expect(() => backupCommand().parse([backup, '--data', dataFolder], { from: 'user' })).toThrow('add --force');
  expect(() => restoreBackup(dataFolder, backup)).toThrow('A server is running');
  const { stdout } = await cli('account', 'export', 'zelda');
  expect(JSON.parse(stdout).character).toMatchObject({
    carried: [{ name: 'a lamp' }],
    lettersSent: [{ to: 'Ben' }],
    reportsFiled: ['quince thief'],
  });
  expect(stdout).not.toContain('argon2');

  expect((await cli('account', 'delete', 'zelda')).code).toBe(0);
  await zelda.until('has been deleted');
  await zelda.closed;
  const stranger = await atGreeting(first);
  expect(await stranger.ask(`connect Zelda ${PASSWORD}`)).not.toContain('Exits');
  await first.stop();
  expect(traces()).toBeNull();

  expect(await cli('restore', backup)).toMatchObject({ code: 0, stdout: expect.stringContaining('2 accounts') });
  const owners = new AuditLog(dataFolder).latest(20).filter(({ who }) => who === CONSOLE.name);
  expect(owners.map(({ action }) => action)).toEqual(['restore', 'account delete', 'account export', 'backup']);
  const second = await startServer({ paths: [area], dataFolder });
  expect(await (await logIn(second, `connect Zelda ${PASSWORD}`)).ask('inventory')).toContain('a lamp');
  await second.kill();

  expect(await deleteStoredAccount({ dataFolder, settings: {}, plugins: [] }, 'Zelda')).toMatchObject({ ok: true });
  expect(traces()).toBeNull();
  expect(exportAccount(dataFolder, 'Ben').character.state['mail.box']).toEqual([]);
});
