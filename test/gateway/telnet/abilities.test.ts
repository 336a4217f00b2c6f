import { constants, inflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { SharedView } from '../../../server/gateway/connection.ts';
import { sumOf } from '../../render/samples.ts';
import {
  bytes,
  CHARSET,
  DO,
  DONT,
  GA,
  GMCP,
  greeted,
  IAC,
  MCCP,
  MSSP,
  NAWS,
  pair,
  SB,
  SE,
  sentence,
  soon,
  TTYPE,
  WILL,
  WONT,
} from './pair.ts';

const sub = (option, ...body) => bytes(IAC, SB, option, ...body, IAC, SE);
const ASK = sub(TTYPE, 1);
const named = (...names) => bytes(IAC, WILL, TTYPE, ...names.map((name) => sub(TTYPE, 0, name)));
const mtts = (bits) => named('CLIENT', 'XTERM', `MTTS ${bits}`);
const page = (text, topic = 'help') => new SharedView({ kind: 'page', topic, text });

async function answer({ connection, received }, ...views) {
  await received();
  for (const view of views) connection.show(view);
  connection.prompt({ text: '> ' });
  connection.flush();
  return (await received()).toString('latin1');
}

describe('terminal type', () => {
  test.each([
    [['TINTIN++', 'xterm', 'mtts 271'], 3],
    [['XTERM', 'XTERM'], 2],
    [['KBtin', 'hardcopy', 'unknown', 'KBtin-2.1', 'more'], 4],
  ])('the answers %j take %i questions', async (names, questions) => {
    const { type, received } = await greeted();
    await type(named(...names));
    expect(await received()).toEqual(bytes(...Array(questions).fill(ASK)));
  });

  test.each([
    ['MTTS with true colour', mtts(269), /\x1b\[38;2;/],
    ['MTTS with 256 colours', mtts(13), /\x1b\[38;5;/],
    ['MTTS with 16 colours', mtts(5), /^(?![^]*38;)[^]*\x1b/],
    ['MTTS with no colour', mtts(4), /^[^\x1b]{10,}$/],
    ['MTTS with a screen reader', mtts(335), /^[^\x1b]{10,}$/],
    ['a VT100', named('VT100', 'VT100'), /^(?![^]*38;)[^]*\x1b/],
    ['a dumb terminal', named('DUMB', 'DUMB'), /^[^\x1b]{10,}$/],
  ])('%s gets the colour that it has', async (_, sent, expected) => {
    const joined = await greeted();
    await joined.type(sent);
    expect(await answer(joined, new SharedView(sumOf(['1+2= '], ['    ?'], [4, 0])))).toMatch(expected);
  });

  test("the player's own settings win", async () => {
    const joined = await greeted();
    await joined.type(mtts(64));
    expect(await answer(joined, page('/\\/\\/\\\ncafé'))).toMatch(/^\r\ncafe\r\n/);
    joined.connection.setPreferences({ reader: false, charset: 'latin-1' });
    expect(await answer(joined, page('/\\/\\/\\\ncafé'))).toContain('/\\/\\/\\\r\ncaf\xe9');
  });

  test('an automatic login waits for the last answer, or for a client that never gives it', async () => {
    const [prompt, silent] = [await greeted(), await greeted()];
    for (const { type } of [prompt, silent]) await type(named('CLIENT'), 'guest\nlook\n');
    expect([...prompt.lines, ...silent.lines]).toEqual([]);
    await prompt.type(sub(TTYPE, 0, 'MTTS 64'), 'who\n');
    expect(prompt.lines).toEqual(['guest', 'look', 'who']);
    await soon(() => expect(silent.lines).toEqual(['guest', 'look']));
  });

  test.each([
    ['a screen reader', mtts(64), false],
    ['a client that refuses', bytes(IAC, WONT, TTYPE), true],
    ['a client that only types', bytes('ada\n'), true],
    ['a silent client', bytes(), true],
  ])("a greeting's art waits to hear from %s", async (_, sent, isDrawn) => {
    const { connection, client, type, reply } = await pair();
    connection.show(sentence('First.'));
    connection.show(page('/\\/\\/\\\nWelcome', 'greeting'));
    reply('Last.');
    await type(sent);
    const text = await client.until('> ');
    expect(text).toMatch(/^First\.[^]*Welcome\nLast\.\n> $/);
    expect(text.includes('/\\')).toBe(isDrawn);
  });
});

describe('character sets', () => {
  test.each([
    [[2, 'UTF-8'], bytes('é ÿ ─'), bytes('é')],
    [[2, 'ibm437'], bytes(0x82, ' ', 0x98, ' ', 0xc4), bytes(0x82)],
    [[2, 'ISO-8859-1'], bytes(0xe9, ' ', IAC, IAC, ' -'), bytes(0xe9)],
    [[2, 'US-ASCII'], bytes('e y -'), bytes('é')],
    [[3], bytes('e y -'), bytes('é')],
    [[2, 'KLINGON'], bytes('é ÿ ─'), bytes('é')],
  ])('the answer %j sets both output and input', async (reply, shown, typed) => {
    const joined = await greeted();
    await joined.type(IAC, DO, CHARSET);
    expect((await joined.received()).toString('latin1')).toMatch(/^\xff\xfa\*\x01;UTF-8;CP437;.*ASCII\xff\xf0$/);
    await joined.type(sub(CHARSET, ...reply), 'caf', typed, typed, '\b\n');
    expect(joined.lines).toEqual(['café']);
    expect(await answer(joined, sentence('é ÿ ─'))).toBe(bytes(shown, '\r\n> ', IAC, GA).toString('latin1'));
  });

  test("a client's own request gets the best set on its list, unless it crosses ours", async () => {
    const { type, received } = await greeted();
    const request = sub(CHARSET, 1, ' KOI8-R ascii Latin1');
    await type(IAC, DO, CHARSET);
    await received();
    await type(request, sub(CHARSET, 3), request);
    expect(await received()).toEqual(bytes(sub(CHARSET, 3), sub(CHARSET, 2, 'Latin1')));
  });
});

test('MSSP values cannot break out of their place', async () => {
  const { type, received } = await greeted(
    {},
    { facts: () => ({ NAME: 'Café\x01X\x02ÿ', PLAYERS: 0, SSL: undefined }) },
  );
  await type(IAC, DO, MSSP);
  const start = bytes(IAC, SB, MSSP, 1, 'NAME', 2, 'Café X ÿ', 1, 'PLAYERS', 2, '0', 1, 'CODEBASE');
  expect((await received()).subarray(0, start.length)).toEqual(start);
});

describe('compression', () => {
  async function compressed(limits = {}) {
    const joined = await greeted(limits, { compression: true });
    await joined.type(IAC, DO, MCCP, IAC, DO, MCCP);
    expect(await joined.received()).toEqual(sub(MCCP));
    const start = joined.client.raw.length;
    return { ...joined, stream: () => joined.client.raw.subarray(start) };
  }

  test('each reply can be read at once, and closing finishes the stream', async () => {
    const { reply, stream, connection, client } = await compressed();
    reply('One.');
    const one = bytes('\r\nOne.\r\n> ', IAC, GA);
    await soon(() => expect(inflateSync(stream(), { finishFlush: constants.Z_SYNC_FLUSH })).toEqual(one));
    connection.show(sentence('Bye.'));
    connection.close('final');
    await client.closed;
    expect(inflateSync(stream())).toEqual(bytes(one, '\r\nBye.\r\n'));
  });

  test('after DONT the stream is finished, plain bytes follow, and it never starts again', async () => {
    const { reply, type, stream } = await compressed();
    reply('One.');
    await type(IAC, DONT, MCCP, IAC, DO, MCCP);
    reply('Two.');
    const plain = bytes(IAC, WONT, MCCP, IAC, WONT, MCCP, '\r\nTwo.\r\n> ', IAC, GA);
    await soon(() => expect(stream().subarray(-plain.length)).toEqual(plain));
    expect(inflateSync(stream().subarray(0, -plain.length))).toEqual(bytes('\r\nOne.\r\n> ', IAC, GA));
  });

  test('what waits to be compressed counts as unread', async () => {
    const { reply, socket } = await compressed({ outputBacklog: 2000 });
    for (let count = 0; count < 50; count++) reply('x'.repeat(70));
    expect(socket.destroyed).toBe(true);
  });
});

describe('paging', () => {
  const items = Array.from({ length: 19 }, (_, index) => `item${index + 1}`);
  const LONG = new SharedView({ kind: 'list', topic: 'help', title: 'Things', items });
  const window = (rows) => bytes(IAC, WILL, NAWS, sub(NAWS, 0, 80, 0, rows));
  const itemsIn = (text) => String(text).match(/item\d+/g) ?? [];

  async function playing(sent, preferences = {}) {
    const joined = await greeted({}, { gmcp: () => ({ receive() {} }) });
    joined.connection.loggedIn('Ada');
    joined.connection.setPreferences(preferences);
    await joined.type(sent);
    return joined;
  }

  test.each([
    ['no height', bytes(), {}, 19],
    ['a height of 0', window(0), {}, 19],
    ['a height of 10', window(10), {}, 8],
    ['a height of 1', window(1), {}, 4],
    ['a client that scrolls', bytes(window(10), mtts(5)), {}, 19],
    ['a client that scrolls and has no MTTS', bytes(window(10), named('TINYFUGUE')), {}, 19],
    ['a client with GMCP', bytes(window(10), IAC, DO, GMCP), {}, 19],
    ['a screen reader', window(10), { reader: true }, 19],
    ['paging off', window(10), { paging: false }, 19],
    ['paging on', bytes(window(10), mtts(5)), { paging: true }, 8],
    ['paging by 6 lines', bytes(), { paging: 6 }, 5],
  ])('with %s', async (_, sent, preferences, shown) => {
    expect(itemsIn(await answer(await playing(sent, preferences), LONG))).toEqual(items.slice(0, shown));
  });

  test('Enter turns pages, speech is not held up, and the rest of the reply comes last', async () => {
    const joined = await playing(window(10));
    expect(await answer(joined, LONG, sentence('The end.'))).toMatch(/item8\r\n\[11 more lines.*\] \xff\xf9$/);
    joined.connection.show(sentence('Bo waves.'));
    joined.connection.flush();
    expect(String(await joined.received())).toMatch(/^\r\nBo waves\.\r\n\[11 more/);
    await joined.type('\n');
    expect(itemsIn(await joined.received())).toEqual(items.slice(8, 17));
    await joined.type('\n');
    expect(String(await joined.received())).toMatch(/item19\r\nThe end\.\r\n> /);
    expect(joined.lines).toEqual([]);
  });

  test('q stops, and any other line stops and is a command', async () => {
    const joined = await playing(window(10));
    await answer(joined, LONG);
    await joined.type('Q\n');
    expect(await joined.received()).toEqual(bytes('> ', IAC, GA));
    await answer(joined, LONG);
    await joined.type('north\nq\n');
    expect(await answer(joined, sentence('A field.'))).toBe('A field.\r\n> \xff\xf9');
    expect(joined.lines).toEqual(['north', 'q']);
  });

  test('a reply of many short texts is paged as one', async () => {
    const joined = await playing(window(10));
    expect(itemsIn(await answer(joined, ...items.map((item) => page(item))))).toEqual(items.slice(0, 9));
    await joined.type('\n\n');
    expect(itemsIn(await joined.received())).toEqual(items.slice(9));
  });

  test('the reply to a line typed ahead loses nothing of the text before it', async () => {
    const joined = await playing(window(10));
    await answer(joined, LONG);
    expect(itemsIn(await answer(joined, LONG))).toEqual([...items.slice(8), ...items.slice(0, 8)]);
  });
});
