import { expect, test } from 'vitest';
import { SharedView } from '../../../server/gateway/connection.ts';
import { changeOf, mineOf, minerAt, sumOf } from '../../render/samples.ts';
import {
  bytes,
  DO,
  DONT,
  ECHO,
  GA,
  greeted,
  IAC,
  IP,
  NAWS,
  SB,
  SE,
  sentence,
  SGA,
  TIMING_MARK,
  WILL,
  WONT,
} from './pair.ts';

const KEYS = { text: '> ', keys: true };
const AGREE = [IAC, DO, SGA, IAC, DO, ECHO];
const SCREEN_BACK = '\x1b[0m\x1b[?25h\x1b[?1049l';
const LINES_BACK = [IAC, WONT, SGA, IAC, WONT, ECHO];
const rowsIn = (written) => [...written.toString().matchAll(/\x1b\[(\d+)H/g)].map((match) => Number(match[1]));

async function inKeyMode({ answer = AGREE, preferences = { colour: false } } = {}) {
  const joined = await greeted();
  const show = (view, prompt) => {
    joined.connection.show(new SharedView(view));
    if (prompt) joined.connection.prompt(prompt);
    joined.connection.flush();
    return joined.received();
  };
  joined.connection.setPreferences(preferences);
  const opening = await show(mineOf(['    ', ...Array(60).fill('####')], [minerAt(0, 0)]), KEYS);
  await joined.type(answer);
  return { ...joined, show, opening };
}

test('offers SGA and ECHO, takes the screen, and sends keys', async () => {
  const { opening, type, lines } = await inKeyMode();
  expect(opening.includes(bytes(IAC, WILL, SGA, IAC, WILL, ECHO, '\x1b[?1049h\x1b[?25l'))).toBe(true);
  for (const byte of bytes('\x1b[C\r\0é')) await type(byte);
  expect(lines).toEqual(['key right', 'key enter', 'key é']);
});

test("writes only the lines that changed, a bystander's too", async () => {
  const { show } = await inKeyMode();
  expect((await show(changeOf({ miners: [minerAt(1, 0)] }), KEYS)).toString()).toBe('\x1b[1H\x1b[2K  @-');
  expect(rowsIn(await show(changeOf({ aside: true, cells: [[1, 2, '.']] })))).toEqual([3]);
  expect(await show(changeOf({ aside: true, cells: [[1, 55, '.']] }))).toEqual(bytes());
});

test.each([5, 12, 40])('redraws for a window of %i lines', async (height) => {
  const { type, received } = await inKeyMode();
  await type(IAC, WILL, NAWS, IAC, SB, NAWS, 0, 60, 0, height, IAC, SE);
  expect(Math.max(...rowsIn(await received()))).toBe(height);
});

test('a grid lies over the map while the prompt says so, and q is a key there', async () => {
  const { show, type, lines } = await inKeyMode();
  const opened = await show(sumOf(['1+2= '], ['    ?'], [4, 0]), { ...KEYS, overlay: 'grid' });
  expect(opened.toString()).toContain(' 1  +  2  = [?]');
  await type('q');
  expect(lines).toEqual(['key q']);
  expect(rowsIn(await show(changeOf(), KEYS))).toEqual(expect.arrayContaining(rowsIn(opened)));
});

test.each(['\x03', '\x04', '\x11', 'q'])('%j gives the terminal back before the world answers', async (key) => {
  const { type, received, lines, reply } = await inKeyMode();
  await type(key, 'look\r\n');
  expect(await received()).toEqual(bytes(SCREEN_BACK, LINES_BACK));
  expect(lines).toEqual(['key exit', 'look']);
  reply('Late.', KEYS);
  expect(await received()).toEqual(bytes('Late.\r\n> ', IAC, GA));
  reply('Out.');
  reply('In.', KEYS);
  expect((await received()).toString()).toContain('\x1b[?1049h');
});

test("telnet's interrupt has its timing mark answered first", async () => {
  const { type, received, lines } = await inKeyMode();
  await type(IAC, IP, IAC, DO, TIMING_MARK);
  expect(await received()).toEqual(bytes(IAC, WONT, TIMING_MARK, SCREEN_BACK, LINES_BACK));
  expect(lines).toEqual(['key exit']);
});

test('a prompt without keys gives the terminal back, with its reply on the main screen', async () => {
  const { reply, received } = await inKeyMode();
  reply('The inn.');
  expect(await received()).toEqual(bytes(SCREEN_BACK, 'The inn.\r\n', LINES_BACK, '> ', IAC, GA));
});

test('closing, as at a quit or a takeover, leaves the last words on the main screen', async () => {
  const { connection, received } = await inKeyMode();
  connection.show(sentence('Goodbye.'));
  connection.flush();
  await received();
  connection.close('final');
  expect(await received()).toEqual(bytes(SCREEN_BACK, 'Goodbye.\r\n', LINES_BACK));
});

test.each([[[]], [[IAC, DONT, SGA]]])('a client that answers %j plays by lines and leaves with q', async (answer) => {
  const { type, lines, show, client, received } = await inKeyMode({ answer });
  await show(sumOf(['1'], [' '], [0, 0]), { ...KEYS, overlay: 'grid' });
  for (const line of ['7', '', '\x1b[A\x1b[A', 'answer 3', 'q']) await type(`${line}\r\n`);
  expect(lines).toEqual(['key 7', 'key enter', 'key up', 'key up', 'answer 3', 'key exit']);
  await received();
  for (const part of [SCREEN_BACK, [IAC, WONT, SGA], [IAC, WONT, ECHO]])
    expect(client.raw.includes(bytes(part))).toBe(true);
});

test('a screen reader gets plain lines, with no prompt and no redrawing', async () => {
  const { show, client } = await inKeyMode({ preferences: { reader: true } });
  expect(await show(changeOf({ spoken: ['Stone ahead.'] }), KEYS)).toEqual(bytes('Stone ahead.\r\n'));
  expect(client.raw.includes(0x1b)).toBe(false);
});
