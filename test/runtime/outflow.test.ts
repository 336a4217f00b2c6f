import { setImmediate as turn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { freshWorld } from '../../server/engine/index.ts';
import { plain } from '../../server/protocol/text.ts';
import { Host } from '../../server/runtime/host.ts';
import { Accounts } from '../../server/store/accounts.ts';
import { scene } from '../support/scene.ts';

/** A host with Ada (session 1) and Bo (session 2) in it, whose commits end only when the test says so. */
async function hostOnSlowDisk() {
  const areas = [...(await scene()).world.atlas.areas.values()];
  const [commits, sent, failures] = [[], [], []];
  const host = new Host({
    areas,
    saved: freshWorld(1),
    settings: {},
    accounts: new Accounts([]),
    gateway: 'g',
    writer: { commit: (batch) => new Promise((resolve, reject) => commits.push({ batch, resolve, reject })) },
    send: (messages, done) => (sent.push(...messages), done()),
    onFailure: (error) => failures.push(error),
  });
  let number = 0;
  const types = (session, text) => (host.receive([{ type: 'line', number: ++number, session, text }]), number);
  const finishCommit = async () => (commits.shift().resolve(), turn());
  for (const [session, name] of [
    [1, 'Ada'],
    [2, 'Bob'],
  ]) {
    host.receive([{ type: 'open', number: ++number, peer: { session, address: '::1', client: 'telnet' } }]);
    types(session, `guest ${name}`);
    await turn();
    while (commits.length > 0) await finishCommit();
  }
  sent.length = 0;
  const told = (session) =>
    sent
      .filter(({ to }) => to?.includes(session))
      .map(({ view }) => plain(view.kind === 'room' ? view.name : view.text));
  return { commits, sent, failures, types, finishCommit, told };
}

test('nothing is told before it is stored, and a mere look waits its turn', async () => {
  const { commits, sent, types, finishCommit, told } = await hostOnSlowDisk();
  const number = types(1, 'north');
  types(2, 'look');
  expect(sent).toEqual([]);
  expect(commits[0].batch.world.entities).toMatchObject([{ place: 'test:yard' }]);
  expect(commits[0].batch.meta.receipts).toEqual({ gateway: 'g', numbers: [number], unfinished: [] });
  await finishCommit();
  expect(told(1)).toEqual(['The Yard']);
  expect(told(2)).toEqual([expect.stringContaining('Ada'), 'The Hall']);
  expect(commits).toEqual([]);
});

test('a look with nothing before it needs no commit', async () => {
  const { commits, types, told } = await hostOnSlowDisk();
  types(1, 'look');
  expect(told(1)).toEqual(['The Hall']);
  expect(commits).toEqual([]);
});

test('after a failed commit nothing more is told', async () => {
  const { commits, sent, failures, types } = await hostOnSlowDisk();
  types(1, 'north');
  commits.shift().reject(new Error('disk full'));
  await turn();
  types(2, 'look');
  expect(sent).toEqual([]);
  expect(failures).toEqual([new Error('disk full')]);
});
