import { expect, test } from 'vitest';
import { AuditLog } from '../../server/runtime/audit/index.ts';
import { logIn } from '../support/players.ts';
import { runCli, startServer } from '../support/server.ts';

test("a report's reply has one prompt, and the owner's ban drops a player, is stored, and is lifted with the server stopped", async () => {
  const server = await startServer();
  const ban = (...args) => runCli(['ban', ...args, '--data', server.dataFolder]);
  const guest = await logIn(server, 'guest Cyd');
  const before = guest.raw.length;
  for (const line of ['report a test', 'register short']) await guest.ask(line);
  expect(await guest.ask('say done')).toContain('done');
  expect(guest.raw.toString('latin1', before).match(/> /g)).toHaveLength(3);
  expect((await ban('add', 'cyd', '2h', 'too', 'loud')).stdout).toContain('Disconnected: Cyd.');
  await guest.until('too loud');
  await guest.closed;
  await server.stop();
  expect((await ban('lift', 'cyd')).stdout).toBe('The ban on Cyd is lifted.\n');
  const actions = new AuditLog(server.dataFolder).latest(10).map(({ action }) => action);
  expect(actions.toReversed()).toEqual(['start', 'ban', 'stop', 'unban']);
});
