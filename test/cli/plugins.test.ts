import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { logIn, PASSWORD } from '../support/players.ts';
import { runCli, startServer, temporaryFolder } from '../support/server.ts';

/** Writes the files in a new folder, and gives a function from a name to its path. */
function folderOf(files) {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return (name) => join(folder, name);
}

const GARDEN = `
import { command, job, said, setting, trait, z } from 'mudwright';
const answer = setting('garden.echo', 'a word', z.string().default('Hush'));
const scent = trait({ name: 'scent', on: ['room'], schema: z.string() });
const double = job({
  name: 'garden.double', input: z.int(), output: z.int(), work: (number) => number * 2,
  finish: (world, owner, _, result) => world.reply(world.entity(owner), 'It is {result}.', { result }),
});
const showPlace = (world, viewer, room) => world.reply(viewer, 'It smells of {scent}.', { scent: scent.of(room) });
export default {
  name: 'garden',
  settings: [answer],
  traits: [scent],
  jobs: [double],
  realms: [{ name: 'garden', showPlace }],
  prototypes: [{ id: 'garden:rake', name: 'a rake', keywords: [], type: 'trash', portable: true, values: [0, 0, 0, 0, 0] }],
  commands: [command({ syntax: 'double <n:number>', help: 'Double.', run: ({ world, actor, n }) => double.start(world, actor, n) })],
  listeners: [said.listen((world, { actor }) => world.reply(actor, 'Echo: {word}.', { word: world.setting(answer) }))],
};`;
const YARD = 'name: Yard\nrooms:\n  - id: yard\n    name: Yard\n    scent: roses\n    objects: [garden:rake]\n';
const FILES = {
  'odd #1 folder/garden.mjs': GARDEN,
  'yard.yaml': YARD,
  'mud.yaml': 'garden:\n  echo: Boo\nplugins: ["odd #1 folder/garden.mjs"]\n',
};
const NEEDS_SETTING = `import { setting, z } from 'mudwright';
export default { name: 'x', settings: [setting('KEY', 'a word', z.string())] };`;
const takingWord = (word) => `import { command } from 'mudwright';
export default { name: 'x', commands: [command({ syntax: '${word}', help: 'Mine.', run() {} })] };`;

test("play has a plugin's realm, trait, prototype, setting, listener and job, also after a reload", async () => {
  const at = folderOf({ ...FILES, 'yard.yaml': `realm: garden\n${YARD}` });
  const input = 'get rake\nsay hello\ndouble 21\nreload\n';
  const { code, stdout } = await runCli(['play', at('yard.yaml'), '--admin', '--config', at('mud.yaml')], { input });
  expect(stdout).toMatch(/It smells of roses\.[^]*You \w+.* rake[^]*Echo: Boo\.[^]*It is 42\.[^]*no file has changed/);
  expect(code).toBe(0);
});

test("check knows a plugin's words only when it is listed, and --set starts from the working folder", async () => {
  const at = folderOf(FILES);
  const plugin = relative('.', at('odd #1 folder/garden.mjs'));
  expect(await runCli(['check', at('yard.yaml')])).toMatchObject({ code: 1 });
  expect(await runCli(['check', at('yard.yaml'), '--set', `plugins=${plugin}`])).toMatchObject({ code: 0 });
});

test('a package can be a plugin, and another copy of the server beside it is passed over', async () => {
  const at = folderOf({
    'yard.yaml': YARD,
    'mud.yaml': 'plugins: "@mud/garden"\n',
    'node_modules/@mud/garden/package.json': '{ "type": "module", "exports": { "import": "./main.js" } }',
    'node_modules/@mud/garden/main.js': GARDEN,
    'node_modules/mudwright/index.js': 'throw new Error("the wrong copy");',
  });
  const { stdout } = await runCli(['play', at('yard.yaml'), '--config', at('mud.yaml')], { input: 'say hello\n' });
  expect(stdout).toContain('Echo: Hush.');
});

test("serve runs a plugin in the world and its threads, and never on the gateway's own", async () => {
  const noteThread = `
    import { appendFileSync } from 'node:fs';
    import { isMainThread } from 'node:worker_threads';
    if (isMainThread) appendFileSync(new URL('../pids', import.meta.url), String(process.pid));`;
  const at = folderOf({ ...FILES, 'odd #1 folder/garden.mjs': noteThread + GARDEN });
  const server = await startServer({ paths: [at('yard.yaml')], args: ['--config', at('mud.yaml')] });
  const ada = await logIn(server, `create Ada ${PASSWORD}`);
  ada.send('say hello');
  await ada.until(/Echo: Boo\./);
  ada.send('double 21');
  await ada.until(/It is 42\./);
  expect(readFileSync(at('pids'), 'utf8')).toBe(String((await server.status()).worldPid));

  writeFileSync(at('odd #1 folder/garden.mjs'), 'throw new Error("Half written");');
  expect(await runCli(['reload', '--data', server.dataFolder])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/garden\.mjs:1: Half written\.\nNothing was changed\.\n$/),
  });
});

test.each([
  ['throws', '\nthrow new Error("No luck\\nat all");', 'bad.mjs:2: No luck.'],
  ['is not JavaScript', 'export default {', 'bad.mjs: Unexpected end of input. "node --check"'],
  ['exports no feature', 'export const name = "x";', 'bad.mjs: its default export must be a feature'],
  ['exports a bare game', 'export default { name: "go", parseMove() {} };', 'Export tableGame(game)'],
  ['misspells a part', 'export default { name: "x", comands: [] };', 'Did you mean "commands"?'],
  ["takes a feature's word", takingWord('look'), 'bad.mjs: The command word "look" is declared twice'],
  ["takes the host's word", takingWord('quit'), 'bad.mjs: The command word "quit" is declared twice'],
  ['takes a setting', NEEDS_SETTING.replace('KEY', 'log.level'), 'bad.mjs: The setting "log.level" is declared twice'],
  ['lacks a setting', NEEDS_SETTING.replace('KEY', 'x.word'), 'The setting x.word needs a value. It takes a word.'],
])('a plugin that %s gets one line', async (_, code, message) => {
  const at = folderOf({ 'bad.mjs': code });
  const { code: status, stderr } = await runCli(['play', '--set', `plugins=${at('bad.mjs')}`]);
  expect([status, ...stderr.split('\n')]).toEqual([2, expect.stringContaining(message), '']);
});

test.each([
  ['./gone.mjs', 'gone.mjs: there is no such file.'],
  ['gone', 'gone: there is no such file, and no package "gone" is installed there.'],
])('serve refuses the missing plugin %s', async (name, message) => {
  const at = folderOf({ 'mud.yaml': `plugins: [${name}]` });
  const ports = ['--telnet-port', '0', '--web-port', '0'];
  const { code, stderr } = await runCli(['serve', '--data', at('data'), ...ports, '--config', at('mud.yaml')]);
  expect([code, stderr]).toEqual([2, `Cannot load the plugin ${at(message)}\n`]);
});
