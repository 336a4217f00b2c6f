import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { atGreeting, logIn, PASSWORD } from '../support/players.ts';
import { runCli, startServer, temporaryFolder } from '../support/server.ts';

const [HIDE, SHOW] = [Buffer.of(255, 251, 1), Buffer.of(255, 252, 1)];

test('a newcomer is walked through making a character, with the password hidden and never written down', async () => {
  const server = await startServer({ args: ['--set', 'log.level=debug'] });
  const ada = await atGreeting(server);
  expect(await ada.ask('x1')).toContain('3 to 16 letters');
  expect(await ada.ask('ada')).toContain('Create Ada?');
  expect(await ada.ask('yes')).toContain('Choose a password');
  expect(await ada.ask('short')).toContain('at least 8');
  await ada.ask(PASSWORD);
  expect(await ada.ask('something else')).toContain('not the same');
  await ada.ask(PASSWORD);
  expect(ada.raw.includes(HIDE) && !ada.raw.includes(SHOW)).toBe(true);
  expect(await ada.ask(PASSWORD)).toContain('Exits:');
  expect(ada.raw.includes(SHOW)).toBe(true);
  expect(await ada.ask('reload')).toContain('There is no command');
  await ada.ask('quit');
  await ada.closed;

  const again = await atGreeting(server);
  await again.ask('ADA');
  expect(await again.ask(`${PASSWORD}!`)).toContain('wrong');
  expect(await again.ask(PASSWORD)).toContain('Exits:');
  await server.stop();
  const stored = readdirSync(server.dataFolder)
    .filter((file) => file.startsWith('world.sqlite'))
    .map((file) => readFileSync(join(server.dataFolder, file), 'latin1'))
    .join('');
  expect(stored).toContain('$argon2id$');
  expect(stored + server.output()).not.toContain(PASSWORD);
});

test('a second login takes over the character, where it was and with its settings', async () => {
  const server = await startServer();
  const first = await logIn(server, `create Ada ${PASSWORD}`);
  await first.ask('config colour off');
  const [, direction] = /Exits: (\w+)/.exec(first.arrival);
  const room = await first.ask(direction);
  const second = await logIn(server, `connect ada ${PASSWORD}`);
  await first.until('somewhere else');
  await first.closed;
  expect(second.arrival.trim()).toBe(room.trim());
  expect(second.raw.subarray(second.raw.indexOf('name? ')).includes('\x1b[')).toBe(false);
  expect((await server.status()).players).toBe(1);
});

test('a guest comes back with the code, and keeps the character by registering', async () => {
  const server = await startServer();
  const guest = await logIn(server, 'guest Cyd');
  const [comeBack] = /connect\sCyd\s\w+/.exec(guest.arrival);
  guest.close();
  const stranger = await atGreeting(server);
  expect(await stranger.ask('guest cyd')).toContain('taken');
  expect(await stranger.ask('connect Cyd aaaaaaaaaa')).toContain('wrong');
  const back = await logIn(server, comeBack.replace('\n', ' '));
  expect(await back.ask(`register ${PASSWORD}`)).toContain('yours to keep');
  await back.ask('quit');
  expect(await stranger.ask(comeBack.replace('\n', ' '))).toContain('wrong');
  expect(await stranger.ask(`connect Cyd ${PASSWORD}`)).toContain('Exits:');
});

test("a guest's name is free again once they quit", async () => {
  const server = await startServer();
  await (await logIn(server, 'guest Cyd')).ask('quit');
  expect((await logIn(server, 'guest Cyd')).arrival).toContain('Welcome, Cyd');
});

test('a class of 40 behind one address joins at once', async () => {
  const server = await startServer();
  await Promise.all(Array.from({ length: 40 }, () => logIn(server, 'guest')));
  expect((await server.status()).players).toBe(40);
});

test('logins from one address are limited', async () => {
  const server = await startServer({ args: ['--set', 'limits.loginsPerMinute=1'] });
  await logIn(server, 'guest');
  expect(await (await atGreeting(server)).ask('guest')).toContain('too many logins');
});

test('`account` works with the server stopped and running', async () => {
  const dataFolder = join(temporaryFolder(), 'data');
  const account = (input, ...args) => runCli(['account', ...args, '--data', dataFolder], { input });
  expect(await account(`${PASSWORD}\r\n`, 'create', 'Ada', '--role', 'builder')).toMatchObject({ code: 0 });
  expect(await account(`${PASSWORD}\n`, 'create', 'ADA')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('already'),
  });
  expect(await account('', 'role', 'Ada', 'king')).toMatchObject({ code: 2 });

  const server = await startServer({ dataFolder });
  expect(server.output()).toContain('account create');
  const ada = await logIn(server, `connect Ada ${PASSWORD}`);
  expect(await ada.ask('stat board')).toContain('values: 4293922815 4095 0 0 0');
  expect(await ada.ask('shutdown')).toContain('There is no command');
  expect(await account('short\n', 'password', 'Ada')).toMatchObject({ code: 1 });
  expect(await account('another password', 'password', 'Ada')).toMatchObject({ code: 0 });
  expect(await account('', 'role', 'Ada', 'admin')).toMatchObject({ code: 0 });
  await logIn(server, 'connect Ada another password').then((admin) => admin.send('shutdown'));
  expect(await server.exited).toBe(0);
});

test('"reader" at the greeting comes before any art, and stays with the character', async () => {
  const folder = temporaryFolder();
  const greeting = JSON.stringify(' /\\_/\\\n( o.o )\nWelcome to the hut.');
  const area = `name: Hut\nrooms: [{ id: hut, name: Hut, description: Bare. }]\nhelp: [{ keywords: [greeting], text: ${greeting} }]`;
  writeFileSync(join(folder, 'hut.yaml'), area);
  const server = await startServer({ paths: [folder] });
  const ada = await atGreeting(server);
  expect(await ada.ask('Reader')).toContain('Reader mode is on.');
  expect(await ada.ask(`create Ada ${PASSWORD}`)).toContain('Exits:');
  expect(ada.raw.toString()).toMatch(/type "reader"[^]*Welcome to the hut/);
  expect(ada.raw.toString()).not.toContain('o.o');

  const again = await logIn(server, `connect Ada ${PASSWORD}`);
  expect(await again.ask('config reader')).toContain('reader: on');
  expect(again.raw.toString()).not.toContain('o.o');
  expect((await logIn(server, 'guest')).arrival).toContain('o.o');
});
