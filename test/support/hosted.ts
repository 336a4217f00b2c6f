import { setImmediate as turn } from 'node:timers/promises';
import { freshWorld, seconds } from '../../server/engine/index.ts';
import { PLAIN_DISPLAY, renderView } from '../../server/render/index.ts';
import { AuditLog } from '../../server/runtime/audit/index.ts';
import { Host } from '../../server/runtime/host.ts';
import { Accounts } from '../../server/store/accounts.ts';
import { scene } from './scene.ts';
import { temporaryFolder } from './server.ts';

/** The world's side of a server, in memory. Its pulses come only when the test says. */
export async function hosted({ settings = {}, ...setup } = {}) {
  const accounts = setup.accounts ?? new Accounts([]);
  const sent = [];
  const commits = [];
  const waits = new Map();
  const shown = new Map();
  let number = 0;

  function take(message) {
    sent.push(message);
    const { type, view, to = [], session, id } = message;
    for (const each of to) shown.get(each).push(...renderView(view, { ...PLAIN_DISPLAY, width: Infinity }));
    if (type === 'done' || type === 'disconnect' || type === 'report') waits.get(session ?? id)?.(message);
  }
  const host = new Host({
    areas: setup.areas ?? [...(await scene()).world.atlas.areas.values()],
    saved: freshWorld(1),
    gateway: 'g',
    auditLog: new AuditLog(temporaryFolder()),
    writer: { commit: async (batch) => void commits.push(batch) },
    send: (messages, done) => (messages.forEach(take), done()),
    ...setup,
    settings,
    accounts,
  });
  const answerTo = (key, message) =>
    new Promise<any>((resolve) => {
      waits.set(key, resolve);
      host.receive([message]);
    });

  async function open({ address = '192.0.2.1', client = 'telnet', token }: Record<string, any> = {}) {
    const session = ++number;
    const latest = (type) => sent.findLast((message) => message.type === type && message.session === session);
    shown.set(session, []);
    await answerTo(session, { type: 'open', number, peer: { session, address, client }, token });
    return {
      async asks(text) {
        shown.set(session, []);
        await answerTo(session, { type: 'line', number: ++number, session, text });
        return shown.get(session).join('\n');
      },
      drops: () => host.receive([{ type: 'close', session }]),
      prompt: () => latest('done').prompt,
      login: () => latest('loggedIn'),
      isDismissed: () => latest('disconnect') !== undefined,
    };
  }

  async function wait(count) {
    for (let pulse = 0; pulse < seconds(count); pulse++) host.pulse();
    await turn();
  }

  return {
    world: host.world,
    accounts,
    sent,
    commits,
    open,
    wait,
    /** A new connection that has typed this line. */
    after: async (line, from?) => {
      const player = await open(from);
      return Object.assign(player, { reply: await player.asks(line) });
    },
    request: async (request) => (await answerTo(++number, { type: 'request', id: number, request })).report,
  };
}
