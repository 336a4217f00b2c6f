import { Duplex } from 'node:stream';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { limitsOf } from '../../../server/cli/settings/gateway.ts';
import { Gmcp } from '../../../server/gateway/gmcp/index.ts';
import { Switchboard } from '../../../server/gateway/sessions/switchboard.ts';
import { openTelnet } from '../../../server/gateway/telnet/index.ts';

/** The real switchboard and telnet on streams in memory, before a world that repeats what it hears. */
export function openBoard(ownLimits = {}, setup = {}) {
  const limits = { ...limitsOf({}), ...ownLimits };
  const heard = [];

  function answer({ type, peer, session = peer.session, text }) {
    if (type !== 'open' && type !== 'line') return;
    if (type === 'line') heard.push(text);
    if (text === 'login') board.deliver({ type: 'loggedIn', session, name: 'Ada' });
    if (text === 'paging') board.deliver({ type: 'preferences', session, preferences: { paging: 10 } });
    const view =
      text === 'book'
        ? { kind: 'page', topic: 'help', title: 'Book', text: 'A line.\n'.repeat(100) }
        : { kind: 'sentence', topic: 'test', text: type === 'open' ? 'Welcome.' : `Heard [${text}]` };
    board.deliver({ type: 'show', to: [session], view });
    board.deliver({
      type: 'done',
      session,
      prompt: { text: 'Your name? ', keys: text?.startsWith('key') && text !== 'key exit' },
    });
    board.flush();
  }
  const world = { isReady: true, send: (message) => queueMicrotask(() => answer(message)) };
  const board = new Switchboard(limits, world, pino({ enabled: false }));
  onTestFinished(() => board.closeAll());

  function connect(address = '192.0.2.1') {
    let unseen = '';
    const stream = new Duplex({
      read() {},
      write(bytes, _encoding, written) {
        unseen += bytes.toString('latin1');
        written();
      },
    });
    const gmcp = (carrier, listener) => new Gmcp(carrier, listener, undefined);
    board.accept((listener) => openTelnet(stream, limits, listener, { address, gmcp, ...setup }))?.begin();
    return {
      stream,
      type: (text) => stream.push(`${text}\r\n`),
      isOpen: () => stream.writable,
      /** What has been written since the last call, unwrapped. */
      news() {
        const text = unseen.replaceAll('\r\n', ' ');
        unseen = '';
        return text;
      },
    };
  }
  return { board, world, heard, connect };
}
