import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { logIn, logInAdmin, PASSWORD } from '../support/players.ts';
import { runCli, startServer, temporaryFolder } from '../support/server.ts';

const HARBOUR = `name: Harbour
rooms:
  - id: quay
    name: The Quay
    description: Gulls wheel.
    exits:
      north: { to: pier, door: gate, state: closed }
    objects: [rope]
  - id: pier
    name: The Pier
objects:
  - { id: rope, name: a rope }
`;

async function harbour() {
  const folder = temporaryFolder();
  const write = (name, text) => writeFileSync(join(folder, name), text);
  write('harbour.yaml', HARBOUR);
  write('reef.txt', '1:a reef:0:0:0:0:\n');
  const server = await startServer({ paths: [folder] });
  return { folder, write, server, cli: (...args) => runCli([...args, '--data', server.dataFolder]) };
}

async function replaceWorld(server) {
  const { worldPid } = await server.status();
  process.kill(worldPid, 'SIGKILL');
  const isReplaced = async () =>
    (await server.status()).worldPid !== worldPid && (await fetch(`http://127.0.0.1:${server.webPort}/healthz`)).ok;
  await expect.poll(isReplaced, { timeout: 30_000 }).toBe(true);
}

test('a reload of a broken file names the line and changes nothing', async () => {
  const { write, server, cli } = await harbour();
  const admin = await logInAdmin(server);
  const before = await admin.ask('look');
  write('harbour.yaml', HARBOUR.replace('Gulls', 'Terns').replace('to: pier', 'to: peir'));
  write('reef.txt', '1:a new reef:0:0:0:0:\n');
  expect(await admin.ask('reload')).toMatch(/harbour\.yaml:7:[^]*peir[^]*Nothing was changed/);
  expect(await cli('reload', 'harbour')).toMatchObject({ code: 1, stderr: expect.stringMatching(/harbour\.yaml:7:/) });
  expect(await admin.ask('look')).toBe(before);
  expect(await admin.ask('goto reef:1')).toContain('I am in a reef');

  expect(await cli('reload', 'reef')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('reef: 1 room changed.'),
  });
  expect(await admin.ask('look')).toContain('I am in a new reef');
  expect(await admin.ask('reload harbor')).toContain('Did you mean "harbour"?');
});

test('an area whose file is emptied or overwritten is not taken for a removed one', async () => {
  const { write, server, cli } = await harbour();
  const admin = await logInAdmin(server);
  for (const text of ['', 'Remember to buy milk.\n']) {
    write('harbour.yaml', text);
    write('reef.txt', text);
    expect(await cli('reload')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/harbour\.yaml:\d[^]*reef\.txt:1/),
    });
  }
  expect(await admin.ask('look')).toContain('Gulls wheel.');
  expect(await admin.ask('goto reef:1')).toContain('I am in a reef');

  // Nor does it keep a dead world from being replaced.
  await replaceWorld(server);
  admin.send('look');
  await admin.until('I am in a reef');
});

test('what a player was told survives kill -9, and a dead world is replaced under them', async () => {
  const { folder, server } = await harbour();
  const ada = await logIn(server, `create Ada ${PASSWORD}`);
  await ada.ask('get rope');
  await replaceWorld(server);
  ada.send('open gate');
  await ada.until('You open');
  await server.kill();

  const back = await logIn(
    await startServer({ paths: [folder], dataFolder: server.dataFolder }),
    `connect Ada ${PASSWORD}`,
  );
  expect(back.arrival).toMatch(/Exits: north\n/);
  expect(back.arrival).not.toContain('rope');
  expect(await back.ask('inventory')).toContain('a rope');
});

test('a data folder refuses another world, but follows its own to a new place', async () => {
  const { folder, server, cli } = await harbour();
  await cli('stop');
  const other = await cli('serve', '--telnet-port', '0', '--web-port', '0');
  expect(other).toMatchObject({ code: 1, stderr: expect.stringMatching(/^[^\n]*another world[^\n]*--data[^\n]*\n$/) });
  const moved = join(temporaryFolder(), 'moved');
  renameSync(folder, moved);
  const ada = await logIn(await startServer({ paths: [moved], dataFolder: server.dataFolder }), 'guest');
  expect(ada.arrival).toContain('The Quay');
});
