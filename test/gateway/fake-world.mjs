// Speaks the link with no game behind it. A file in the data folder tells it how to behave when it next starts.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const names = new Map();
const stalled = new Set();
let folder;
const file = (name) => join(folder, name);
const send = (...messages) => process.send(messages);
const show = (to, text) => ({ type: 'show', to, view: { kind: 'sentence', topic: 'test', text } });
const promptOf = (session) => ({
  text: names.has(session) ? '> ' : 'Name? ',
  keys: existsSync(file('keys')) || undefined,
});
const done = (session) => ({ type: 'done', session, prompt: promptOf(session) });
const reply = (session, text) => send(show([session], text), done(session));

function start({ options }) {
  folder = options.dataFolder;
  if (existsSync(file('dies'))) process.exit(7);
  if (existsSync(file('throws'))) throw new TypeError('Half written.');
  if (existsSync(file('stuck'))) return;
  if (existsSync(file('broken'))) {
    return process.send([{ type: 'failed', lines: ['inn.yaml:3: broken', 'Nothing was loaded.'] }], () =>
      process.exit(1),
    );
  }
  const [committed, unfinished] = ['committed', 'unfinished'].map((name) =>
    existsSync(file(name)) ? [Number(readFileSync(file(name), 'utf8'))] : [],
  );
  send({ type: 'ready', summary: { areas: 1, rooms: 1, hasAdmin: false, notes: [] }, committed, unfinished });
  setInterval(() => send({ type: 'alive' }), 200);
}

function line({ session, number, text, rest }) {
  if (rest) return reply(session, `Resumed [${rest[0].line}]`);
  if (text === 'password') return send({ type: 'done', session, prompt: { text: 'Password: ', secret: true } });
  const [verb, word] = text.split(' ');
  if (verb === 'login') {
    names.set(session, word);
    send({ type: 'loggedIn', session, name: word, token: `token-${word}` });
  }
  if (verb === 'keys') writeFileSync(file('keys'), '');
  if (text === 'key exit' && existsSync(file('fragile'))) {
    rmSync(file('fragile'));
    process.exit(3);
  }
  if (verb === 'doom') writeFileSync(file('doomed'), '');
  if (text === 'key exit' && existsSync(file('doomed'))) process.exit(3);
  if (text === 'key exit') rmSync(file('keys'), { force: true });
  if (verb === 'commit-and-crash') writeFileSync(file('committed'), String(number));
  if (verb === 'begin-and-crash') writeFileSync(file('unfinished'), String(number));
  if (verb.endsWith('crash')) process.exit(3);
  if (verb === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  if (verb === 'stall') stalled.add(session);
  if (verb === 'stall') return send(show([session], 'Stalled.'));
  if (verb === 'shout') send(show([...names.keys()], `Somebody shouts ${word}.`));
  if (verb === 'flood') return reply(session, 'word '.repeat(200_000));
  if (verb === 'quit') return send(show([session], 'Bye.'), { type: 'disconnect', session });
  if (verb === 'restart') send({ type: 'restart', askedBy: session });
  if (verb === 'shutdown') return send({ type: 'shutdown' });
  reply(session, `Heard [${text}]`);
}

const handlers = {
  probe: () => send({ type: 'speaks', version: Number(process.env.FAKE_LINK_VERSION) || undefined }),
  start,
  line,
  open: ({ peer, token, isGreeted }) =>
    isGreeted ? send(done(peer.session)) : reply(peer.session, token ? `Welcome with ${token}.` : 'Welcome.'),
  reattach({ peer, name }) {
    names.set(peer.session, name);
    reply(peer.session, `Reattached ${name}.`);
  },
  wants() {},
  close: ({ session }) => names.delete(session),
  request({ id, request }) {
    if (request.area === 'crash') process.exit(3);
    send({ type: 'report', id, report: { ok: true, lines: [JSON.stringify(request)] } });
  },
  stop() {
    writeFileSync(file('saved'), '');
    const handedBack = [...stalled].map((session) => ({ type: 'unfinished', session, rest: [{ line: 'the rest' }] }));
    process.send(handedBack, () => process.exit(0));
  },
};

process.on('message', (batch) => batch.forEach((message) => handlers[message.type](message)));
process.on('disconnect', () => process.exit(0));
