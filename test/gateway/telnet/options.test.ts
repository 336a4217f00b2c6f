import { expect, test } from 'vitest';
import {
  AYT,
  bytes,
  CHARSET,
  DO,
  DONT,
  ECHO,
  EOR,
  GA,
  GMCP,
  greeted,
  IAC,
  IP,
  MCCP,
  NAWS,
  pair,
  SB,
  SE,
  SGA,
  TIMING_MARK,
  TTYPE,
  USE_EOR,
  WILL,
  WONT,
} from './pair.ts';

const PASSWORD = { text: 'Password: ', secret: true };

test('greets at once, with the offers first', async () => {
  const { reply, received } = await pair();
  reply('Hello.');
  expect(await received()).toEqual(
    bytes(IAC, WILL, USE_EOR, IAC, DO, NAWS, IAC, DO, TTYPE, IAC, WILL, CHARSET, 'Hello.\r\n> ', IAC, GA),
  );
});

test.each([SGA, ECHO, GMCP, MCCP, 0, 200, 255])(
  'refuses option %i both ways, and lets a refusal pass',
  async (option) => {
    const { type, received } = await greeted();
    await type(IAC, DO, option, IAC, WILL, option, IAC, DONT, option, IAC, WONT, option);
    expect(await received()).toEqual(bytes(IAC, WONT, option, IAC, DONT, option));
  },
);

test('answers only what changes something', async () => {
  const { type, received } = await greeted();
  await type(IAC, WONT, NAWS, IAC, DONT, USE_EOR);
  expect(await received()).toEqual(bytes());
  await type(IAC, WILL, NAWS, IAC, WILL, NAWS, IAC, DO, USE_EOR, IAC, DO, USE_EOR);
  expect(await received()).toEqual(bytes(IAC, DO, NAWS, IAC, WILL, USE_EOR));
});

test('answers every timing mark', async () => {
  const { type, received } = await greeted();
  await type(IAC, IP, IAC, DO, TIMING_MARK, IAC, IP, IAC, DO, TIMING_MARK);
  expect(await received()).toEqual(bytes(IAC, WONT, TIMING_MARK, IAC, WONT, TIMING_MARK));
});

test('says that it is there', async () => {
  const { type, received } = await greeted();
  await type(IAC, AYT, IAC, AYT);
  expect(await received()).toEqual(bytes('\r\nYes, the server is here.\r\n> ', IAC, GA));
});

test('marks prompts with EOR while that is agreed', async () => {
  const { type, reply, received } = await greeted();
  await type(IAC, DO, USE_EOR, '\n');
  reply('One.');
  await type(IAC, DONT, USE_EOR, '\n');
  reply('Two.');
  expect(await received()).toEqual(bytes('One.\r\n> ', IAC, EOR, IAC, WONT, USE_EOR, 'Two.\r\n> ', IAC, GA));
});

test('hides a password and its retry, and a later one though the client never acknowledged', async () => {
  const { type, reply, received } = await greeted();
  for (const answer of [[IAC, DO, ECHO], []]) {
    await type('ada\n');
    reply('', PASSWORD);
    expect(await received()).toEqual(bytes(IAC, WILL, ECHO, 'Password: ', IAC, GA));
    await type(...answer, 'wrong\n');
    reply('Try again.', PASSWORD);
    expect(await received()).toEqual(bytes('\r\nTry again.\r\nPassword: ', IAC, GA));
    await type('right\n');
    reply('Welcome.');
    expect(await received()).toEqual(bytes('\r\nWelcome.\r\n', IAC, WONT, ECHO, '> ', IAC, GA));
  }
});

async function widthOf({ reply, received }) {
  reply('x'.repeat(300));
  return /x+/.exec((await received()).toString())[0].length;
}

test.each([
  [[0, 40, 0, 24], 40],
  [[0, 0, 0, 0], 80],
  [[0, 1, 0, 24], 20],
  [[0, 255, 255, 0, 24], 250],
  [[0, 255, 0, 24], 250],
  [[255, 255, 255, 255, 0, 24], 250],
  [[0, 40], 80],
  [[0, 40, 255, 255, 255, 255], 40],
  [[0, 40, 0, 24, 0, 0], 80],
])('the window size %j gives a width of %i', async (size, width) => {
  const joined = await greeted();
  await joined.type(IAC, WILL, NAWS, IAC, SB, NAWS, size, IAC, SE);
  expect(await widthOf(joined)).toBe(width);
});

test("a size counts only once agreed, and the player's own width wins over it", async () => {
  const joined = await greeted();
  const size = bytes(IAC, SB, NAWS, 0, 40, 0, 24, IAC, SE);
  await joined.type(size);
  expect(await widthOf(joined)).toBe(80);
  joined.connection.setPreferences({ width: 60 });
  await joined.type(IAC, WILL, NAWS, size);
  expect(await widthOf(joined)).toBe(60);
  joined.connection.setPreferences({});
  expect(await widthOf(joined)).toBe(40);
});
