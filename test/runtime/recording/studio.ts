import { setImmediate as turn } from 'node:timers/promises';
import { freshWorld, isBusy, seconds } from '../../../server/engine/index.ts';
import { Host } from '../../../server/runtime/host.ts';
import { encode } from '../../../server/runtime/recording/format.ts';
import { Narrator } from '../../../server/runtime/recording/narrator.ts';
import { Recorder } from '../../../server/runtime/recording/recorder.ts';
import { Replayer } from '../../../server/runtime/recording/replayer.ts';
import { settingsOfRules } from '../../../server/runtime/recording/secrecy.ts';
import { Accounts } from '../../../server/store/accounts.ts';
import { HALL, scene } from '../../support/scene.ts';

/** A host in memory that records into `reel.lines`. Setting `reel.isFull` starts afresh at the next pulse. */
export async function studio({ files = HALL, areas, plugins = [], patience, meter, settings = {} } = {}) {
  const sent = [];
  const host = new Host({
    areas: areas ?? [...(await scene(files)).world.atlas.areas.values()],
    saved: freshWorld(1),
    settings,
    plugins,
    patience,
    meter,
    accounts: new Accounts([]),
    auditLog: { add() {} },
    gateway: 'g',
    writer: { commit: async () => {} },
    work: async (name, input) => host.world.rules.jobs.get(name).work(input),
    send: (messages, done) => (sent.push(...messages), done()),
  });
  const reel = {
    lines: [],
    isFull: false,
    begin(snapshot) {
      reel.isFull = false;
      reel.lines = [...snapshot].map(encode);
    },
    write: (entry) => reel.lines.push(encode(entry)),
  };
  const recorder = new Recorder(host.world, reel, {
    version: '1',
    settings: settingsOfRules(host.world.rules, settings),
    plugins: plugins.map(({ name }) => name),
  });
  let number = 0;
  let sessions = 0;

  async function visitor(...first) {
    const session = ++sessions;
    host.receive([{ type: 'open', number: ++number, peer: { session, address: '192.0.2.7', client: 'web' } }]);
    await turn();
    const isHeldUp = () => [...host.world.entities.online].some((player) => isBusy(host.world, player));
    async function types(...lines) {
      for (const text of lines) {
        const from = sent.length;
        const isAnswered = () =>
          sent.slice(from).some((each) => each.session === session && ['done', 'disconnect'].includes(each.type));
        host.receive([{ type: 'line', number: ++number, session, text }]);
        // Time passes for a line that waits its turn, and not while a password is being hashed.
        for (await turn(); !isAnswered(); await turn()) if (isHeldUp() || /;|^2e|^!/.test(text)) host.pulse();
      }
    }
    await types(...first);
    return { types, drops: () => host.receive([{ type: 'close', session }]) };
  }

  function wait(count) {
    for (let pulse = 0; pulse < seconds(count); pulse++) host.pulse();
  }

  return { host, reel, sent, visitor, wait, finish: () => (recorder.stop(), reel.lines.join('')) };
}

export async function replayed(text, { plugins = [], ...options } = {}) {
  const printed = [];
  const narrator = new Narrator({
    print: (line) => printed.push(line),
    version: '1',
    plugins: plugins.map(({ name }) => name),
    ...options,
  });
  const replayer = new Replayer(plugins, narrator);
  for (const line of text.split('\n')) await replayer.take(line);
  const verdict = replayer.finish();
  narrator.sumUp(verdict);
  return { ...verdict, printed: printed.join('\n') };
}
