import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { AYT, bytes, DO, GMCP, IAC, NAWS, SB, SE, TIMING_MARK, WILL } from '../telnet/pair.ts';
import { openBoard } from './board.ts';

const NOP = 241;
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());
const seconds = (count) => vi.advanceTimersByTimeAsync(count * 1000);

async function playing(limits) {
  const { connect, ...rest } = openBoard(limits);
  const ada = connect();
  ada.type('login');
  await seconds(0);
  expect(ada.news()).toContain('Heard [login]');
  return { ada, connect, ...rest };
}

test('the time to log in ends after a warning, whatever is typed meanwhile', async () => {
  const { ada, connect, board } = await playing();
  const slow = connect();
  await seconds(479);
  slow.type('hello');
  expect(slow.news()).not.toContain('log in');
  await seconds(1);
  expect(slow.news()).toMatch(/Please log in within 2 minutes.*Your name\?/);
  await seconds(119);
  expect(slow.isOpen()).toBe(true);
  await seconds(1);
  expect(slow.news()).toContain('You did not log in within 10 minutes');
  expect([slow.isOpen(), ada.isOpen(), board.connections, board.players]).toEqual([false, true, 1, 1]);
});

test('an idle player is warned twice, can stay with Enter, and is told why it ends', async () => {
  const { ada } = await playing({ idleMinutes: 30 });
  await seconds(20 * 60 - 1);
  expect(ada.news()).toBe('');
  await seconds(1);
  expect(ada.news()).toContain('Press Enter to stay, or you will be disconnected in 10 minutes.');
  ada.type('');
  await seconds(30 * 60 - 1);
  expect(ada.news()).toMatch(/in 10 minutes.*in 2 minutes/);
  expect(ada.isOpen()).toBe(true);
  await seconds(1);
  expect(ada.news()).toContain('You have typed nothing for 30 minutes');
  expect(ada.isOpen()).toBe(false);
});

test("a client's keep-alives are not activity", async () => {
  const { ada } = await playing({ idleMinutes: 1 });
  await seconds(59);
  expect(ada.news()).toContain('in 30 seconds');
  const gmcp = (text) => bytes(IAC, SB, GMCP, text, IAC, SE);
  ada.stream.push(bytes(0, IAC, NOP, IAC, AYT, IAC, DO, TIMING_MARK, IAC, WILL, NAWS, IAC, DO, GMCP));
  ada.stream.push(bytes(gmcp('Core.KeepAlive'), gmcp('Core.Ping')));
  await seconds(1);
  expect(ada.news()).toMatch(/Core\.Ping.*typed nothing for 1 minute,/);
});

test('turning a page is activity, though the world never hears of it', async () => {
  const { ada, heard } = await playing({ idleMinutes: 1 });
  ada.type('paging\r\nbook');
  for (let page = 0; page < 4; page++) {
    await seconds(25);
    expect(ada.news()).toContain('more lines');
    ada.type('');
  }
  expect([ada.isOpen(), heard.at(-1)]).toEqual([true, 'book']);
});

test('no time is lost while the world is down, and 0 is no limit', async () => {
  const { ada, world } = await playing({ idleMinutes: 1 });
  world.isReady = false;
  const unlimited = await playing({ idleMinutes: 0, loginSeconds: 0 });
  const stranger = unlimited.connect();
  await seconds(700);
  world.isReady = true;
  await seconds(59);
  expect([ada, unlimited.ada, stranger].map((client) => client.isOpen())).toEqual([true, true, true]);
});

test('silent sockets cannot keep a full game for themselves, and a player never gives way', async () => {
  const { ada, connect, board } = await playing({ connections: 1001 });
  const silent = Array.from({ length: 1000 }, (_, index) => connect(`198.51.100.${index % 20}`));
  await seconds(59);
  expect(connect().news()).toContain('The game is full');
  await seconds(1);
  const newcomer = connect();
  await seconds(0);
  expect(newcomer.news()).toContain('Welcome.');
  expect(silent[0].news()).toContain('you had not logged in yet');
  expect([ada.isOpen(), silent[1].isOpen(), board.connections]).toEqual([true, true, 1001]);
  await seconds(540);
  expect(board.connections).toBe(2);
});
