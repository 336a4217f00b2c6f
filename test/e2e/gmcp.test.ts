import { execFileSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { connectBot } from '../support/bot.ts';
import { DO_GMCP, gmcpBytes, gmcpIn } from '../support/gmcp.ts';
import { atGreeting, PASSWORD } from '../support/players.ts';
import { startServer } from '../support/server.ts';

const credentials = (password) => gmcpBytes(`Char.Login.Credentials ${JSON.stringify({ account: 'Ada', password })}`);

test('a GMCP client logs in, follows the game beside a bot, and finds its room on the map', async () => {
  const server = await startServer({ args: ['--set', 'log.level=debug'] });
  const maker = await connectBot(server.webPort);
  await maker.ask(`create Ada ${PASSWORD}`);
  await maker.ask('quit');

  const ada = await atGreeting(server);
  const got = (name) => gmcpIn(ada.raw, name);
  const gets = (name, body) => vi.waitFor(() => expect(got(name)).toContainEqual(body), { timeout: 15_000 });
  const supports = ['Char 1', 'Char.Login 1', 'Room 1', 'Comm.Channel 1', 'Mudwright.Board 1'];
  ada.write([...DO_GMCP, ...gmcpBytes(`Core.Supports.Set ${JSON.stringify(supports)}`), ...credentials('not the one')]);
  await gets('Char.Login.Result', { success: false, message: 'That password is wrong.' });
  expect(got('Char.Login.Default')).toEqual([{ type: ['password-credentials'] }]);
  ada.write(credentials(PASSWORD));
  await ada.until(/Exits:[^]*> $/);
  expect(got('Char.Login.Result').at(-1)).toEqual({ success: true });
  expect(Object.keys(got('Char.Vitals')[0])).toEqual(expect.arrayContaining(['hp', 'maxhp']));
  expect(got('Char.Status')[0]).toMatchObject({ name: 'Ada' });
  expect(got('Char.Items.List').map(({ location }) => location)).toEqual(expect.arrayContaining(['inv', 'room']));
  await ada.ask('look');
  const [start] = got('Room.Info');
  expect(got('Room.Info')).toEqual([start, start]);

  const bo = await connectBot(server.webPort, { panels: ['location'] });
  await expect(bo.logIn('Ada', 'not the one')).rejects.toThrow('That password is wrong.');
  await bo.logIn('Bob');
  expect(bo.panel('location').room.num).toBe(start.num);
  await bo.ask('say {red}"ho"');
  await gets('Comm.Channel.Text', { channel: 'say', talker: 'Bob', text: expect.stringContaining('{red}"ho"') });
  await bo.ask('sit');
  ada.send('sit');
  await bo.until((view) => view.kind === 'board' && view.moves.length > 0);
  await gets('Mudwright.Board.Grid', expect.objectContaining({ game: 'checkers' }));

  const map = await (await fetch(got('Client.Map')[0].url)).text();
  for (const num of [start.num, ...Object.values(start.exits)]) expect(map).toContain(`<room id="${num}" `);
  expect(ada.raw.toString() + server.output()).not.toMatch(new RegExp(`${PASSWORD}|not the one`));
});

test('the package exports the bot', () => {
  const script = `import { Bot } from 'mudwright/bot'; console.log(typeof Bot.connect)`;
  const options = { cwd: new URL('../..', import.meta.url), encoding: 'utf8' } as const;
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', script], options)).toBe('function\n');
});
