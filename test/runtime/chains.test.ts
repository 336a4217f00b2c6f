import { setImmediate as turn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { freshWorld, occupy } from '../../server/engine/index.ts';
import { adjustVitals } from '../../server/features/sheet/index.ts';
import { Host } from '../../server/runtime/host.ts';
import { Accounts } from '../../server/store/accounts.ts';
import { scene } from '../support/scene.ts';

/** Ada is session 1, and Bob session 2. Each action gives the messages that it caused. */
async function hosted() {
  const [sent, receipts] = [[], []];
  const host = new Host({
    areas: [...(await scene()).world.atlas.areas.values()],
    saved: freshWorld(1),
    settings: {},
    accounts: new Accounts([]),
    gateway: 'g',
    writer: { commit: async ({ meta }) => void receipts.push(meta.receipts) },
    send: (messages, done) => (sent.push(...messages), done()),
  });
  let number = 0;
  const after = async (action) => (action(), await turn(), sent.splice(0));
  const types = (session, text, rest) =>
    after(() => host.receive([{ type: 'line', number: ++number, session, text, rest }]));
  for (const [index, name] of ['Ada', 'Bob'].entries()) {
    host.receive([{ type: 'open', number: ++number, peer: { session: index + 1, address: '::1', client: 'telnet' } }]);
    await types(index + 1, `guest ${name}`);
  }
  const [ada] = host.world.entities.online;
  const stop = async () => (await host.stop(), sent.splice(0));
  return { world: host.world, ada, types, stop, receipts, pulse: () => after(() => host.pulse()) };
}

const rooms = (messages) => messages.filter(({ view }) => view?.kind === 'room').length;
const ofType = (wanted, messages) => messages.filter(({ type }) => type === wanted);

test('a long chain takes turns with others, waits out lag, and ends in one prompt', async () => {
  const { world, ada, types, pulse } = await hosted();
  const first = await types(1, 'look;'.repeat(11));
  expect([rooms(first), ofType('done', first)]).toEqual([5, []]);
  expect(ofType('done', await types(2, 'look'))).toMatchObject([{ session: 2 }]);
  occupy(world, ada, 2);
  expect([rooms(await pulse()), rooms(await pulse())]).toEqual([0, 4]);
  const last = await pulse();
  expect([rooms(last), ofType('done', last).length]).toEqual([2, 1]);
});

test('a world that stops hands back what is left of each line, and the next runs just that', async () => {
  const old = await hosted();
  await old.types(2, `${'look;'.repeat(6)}say last`);
  occupy(old.world, old.ada, 100);
  await old.types(1, 'say patient');
  const [chain, waiting] = ofType('unfinished', await old.stop());
  expect(waiting).toEqual({ type: 'unfinished', session: 1 });
  const resumed = await (await hosted()).types(2, 'as typed', chain.rest);
  expect([rooms(resumed), ofType('done', resumed).length]).toEqual([1, 1]);
  expect(JSON.stringify(resumed)).toContain('last');
});

test('every commit says that a chain has taken effect in part, until it ends', async () => {
  const { types, pulse, receipts } = await hosted();
  await types(1, `config width 60;${'look;'.repeat(5)}config width 70`);
  const [number] = receipts.at(-1).unfinished;
  await types(2, 'prompt c');
  expect(receipts.at(-1)).toMatchObject({ numbers: [number + 1], unfinished: [number] });
  await pulse();
  expect(receipts.at(-1)).toMatchObject({ numbers: expect.arrayContaining([number]), unfinished: [] });
});

test('nothing runs after "quit"', async () => {
  const { types, pulse } = await hosted();
  expect(rooms([...(await types(1, 'quit;look')), ...(await pulse())])).toBe(0);
});

test('a prompt follows a wound without a command, and only when it changes', async () => {
  const { world, ada, types, pulse } = await hosted();
  const [{ prompt }] = ofType('done', await types(1, 'prompt %h'));
  adjustVitals(world, ada, { hitPoints: -2 });
  expect(ofType('prompt', await pulse())).toMatchObject([{ session: 1, prompt: { text: `${prompt.text - 2} ` } }]);
  adjustVitals(world, ada, { mana: -2 });
  expect(ofType('prompt', await pulse())).toEqual([]);
});
