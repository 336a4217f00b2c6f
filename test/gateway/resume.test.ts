import { EventEmitter } from 'node:events';
import fc from 'fast-check';
import { pino } from 'pino';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Link } from '../../clients/web/src/session/link.ts';
import { saveState, takeSavedState } from '../../clients/web/src/session/saved-state.ts';
import { reduce } from '../../clients/web/src/session/state.ts';
import { limitsOf } from '../../server/cli/settings/gateway.ts';
import { Switchboard } from '../../server/gateway/sessions/switchboard.ts';
import { Resumables } from '../../server/gateway/web/resumables.ts';
import { WebConnection } from '../../server/gateway/web/web-connection.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

const pass = (seconds) => vi.advanceTimersByTime(seconds * 1000);

/** The page's real link and state against the gateway's real sessions, over wires that the test can break. */
function network(ownLimits = {}) {
  const limits = { ...limitsOf({}), commandsPerSecond: 1000, ...ownLimits };
  const resumables = new Resumables();
  const net = { online: true, wires: [], ran: [], asked: [], playing: undefined, logins: 0 };
  function deliver(...messages) {
    for (const message of messages) board.deliver(message);
    board.flush();
  }
  const show = (text) => ({ type: 'show', to: [net.playing], view: { kind: 'sentence', topic: 'test', text } });
  const done = (session) => ({ type: 'done', session, prompt: { text: '> ' } });

  function world({ type, peer, session, text, kinds }) {
    if (type === 'wants') net.asked = kinds;
    if (type === 'close' && session === net.playing) net.playing = undefined;
    if (type === 'line') net.ran.push(text);
    if (type === 'line') deliver(show(`ran ${text}`), done(session));
    if (type !== 'open') return;
    if (net.playing) deliver({ type: 'disconnect', session: net.playing });
    net.playing = peer.session;
    net.logins++;
    deliver({ type: 'loggedIn', session: peer.session, name: 'Ada', token: 'token' }, done(peer.session));
  }
  const link = { isReady: true, send: (message) => setTimeout(() => world(message), 1) };
  const board = new Switchboard(limits, link, pino({ enabled: false }));

  class Wire {
    static OPEN = 1;
    readyState = 1;
    up = net.online;
    down = net.online;
    far = Object.assign(new EventEmitter(), {
      OPEN: 1,
      readyState: 1,
      bufferedAmount: 0,
      send: (data) => this.#carry('down', () => this.onmessage({ data })),
      ping: () => this.#carry('down', () => this.#carry('up', () => this.far.emit('pong'))),
      close: () => this.#carry('down', () => this.onclose()),
      terminate: () => this.far.emit('close', 1006),
    });

    constructor() {
      net.wires.push(this);
      this.#carry('up', () => {
        const setup = { address: 'here', limits, resumables, greeted: (token) => session.begin(token) };
        const session = board.accept((listener) => new WebConnection(this.far, { ...setup, listener }));
        this.onopen();
      });
    }
    send(data) {
      this.#carry('up', () => this.far.emit('message', Buffer.from(data), false));
    }
    close(code) {
      this.#carry('up', () => this.far.emit('close', code));
    }
    #carry(way, arrive) {
      if (this[way]) setTimeout(() => arrive(), 1);
    }
  }
  const stored = new Map();
  vi.stubGlobal('WebSocket', Wire);
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  });

  function open() {
    const page = { state: takeSavedState() };
    page.link = new Link('ws://here', (change) => (page.state = reduce(page.state, change)), page.state.bookmark);
    page.texts = () => page.state.entries.map(({ view }) => view.text);
    page.link.connect();
    pass(1);
    return page;
  }
  function cut(ways = ['up', 'down']) {
    for (const way of ways) net.wires.at(-1)[way] = false;
  }
  function unload(page) {
    saveState(page.state);
    net.wires.at(-1).close(1001);
    cut();
    page.link.close();
    pass(1);
  }
  return Object.assign(net, { board, deliver, open, cut, unload, says: (text) => deliver(show(text)) });
}

test('however the link breaks, each line is run once and each message is shown once, in order', () => {
  const steps = fc.array(fc.constantFrom('type', 'say', 'up', 'down', 'reset', 'wait'), { maxLength: 20 });
  fc.assert(
    fc.property(steps, (script) => {
      vi.clearAllTimers();
      const net = network();
      const page = net.open();
      const typed: string[] = [];
      const said: string[] = [];
      script.forEach((step, index) => {
        if (step === 'type' && page.link.send(`line ${index}`)) typed.push(`line ${index}`);
        if (step === 'say') net.says(said[said.push(`news ${index}`) - 1]);
        if (step === 'up' || step === 'down') net.cut([step]);
        if (step === 'reset') {
          net.cut();
          net.wires.at(-1).far.terminate();
          net.wires.at(-1).onclose();
        }
        pass(step === 'wait' ? 5 : 0.002);
      });
      pass(59);
      expect(net.ran).toEqual(typed);
      expect(page.texts().filter((text) => text.startsWith('ran'))).toEqual(typed.map((line) => `ran ${line}`));
      expect(page.texts().filter((text) => text.startsWith('news'))).toEqual(said);
      expect([net.logins, net.board.connections, page.state.link]).toEqual([1, 1, 'open']);
    }),
    { seed: 7, numRuns: 40 },
  );
});

test('a refresh keeps the text and the panels, and what was missed is counted but not read aloud', () => {
  const net = network();
  const before = net.open();
  expect(net.asked).toContain('vitals');
  const panel = { kind: 'vitals', gauges: [] };
  net.says('Seen.');
  net.deliver({ type: 'panel', session: net.playing, panel });
  pass(1);
  net.unload(before);
  net.says('Missed.');
  net.deliver({ type: 'prompt', session: net.playing, prompt: { text: '9hp> ' } });
  const { state } = net.open();
  expect(state.entries.map(({ view, missed }) => [view.text, missed])).toEqual([
    ['Seen.', undefined],
    ['Missed.', true],
    ['Caught up: 1 message came while you were away.', undefined],
  ]);
  expect(state).toMatchObject({ player: 'Ada', link: 'open', facts: { vitals: panel }, prompt: { text: '9hp> ' } });
  pass(120);
  expect([net.logins, net.board.players]).toEqual([1, 1]);
});

test('the character of a closed tab leaves after ten seconds', () => {
  const net = network();
  net.unload(net.open());
  pass(8);
  expect(net.playing).toBeDefined();
  pass(2);
  expect([net.playing, net.board.connections]).toEqual([undefined, 0]);
});

test('after a long outage the character has left, and comes back without a stale line being run', () => {
  const net = network();
  const page = net.open();
  net.online = false;
  net.cut();
  page.link.send('give all to Bo');
  pass(125);
  expect([net.playing, net.board.connections]).toEqual([undefined, 0]);
  net.online = true;
  pass(35);
  expect([net.logins, net.ran, page.state.link]).toEqual([2, [], 'open']);
  expect(page.texts()).toEqual([expect.stringContaining('may not have arrived')]);
});

test('a copy of the tab takes the session, and the first does not fight for it', () => {
  const net = network();
  const first = net.open();
  saveState(first.state);
  const second = net.open();
  pass(120);
  expect([first.state.link, second.state.link, net.board.connections]).toEqual(['ended', 'open', 1]);
});

test('a page that was away does not take the character back from a newer login', () => {
  const net = network();
  const first = net.open();
  net.cut();
  const second = net.open();
  pass(120);
  expect([first.state.link, second.state.link, net.logins]).toEqual(['ended', 'open', 2]);
});

test('when more was missed than is kept, the player is told, gets the latest and logs in afresh', () => {
  const net = network({ outputBacklog: 16_384 });
  const page = net.open();
  net.cut();
  for (let count = 1; count <= 500; count++) net.says(`news ${count}`);
  pass(30);
  const [warning, ...kept] = page.texts();
  expect(warning).toContain('More happened');
  expect(kept.length).toBeLessThan(250);
  expect(kept).toEqual(kept.map((_, index) => `news ${501 - kept.length + index}`));
  expect([kept.at(-1), net.logins, net.board.connections]).toEqual(['news 500', 2, 1]);
});
