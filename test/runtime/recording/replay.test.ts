import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { command, Dice, availableCommands, setRole, state } from '../../../server/engine/index.ts';
import { EARLIER_RECORDING, FileReel, RECORDING } from '../../../server/runtime/recording/file-reel.ts';
import { decode, encode } from '../../../server/runtime/recording/format.ts';
import { Recorder } from '../../../server/runtime/recording/recorder.ts';
import { readWorldFiles } from '../../../server/runtime/world-files.ts';
import { scene } from '../../support/scene.ts';
import { temporaryFolder } from '../../support/server.ts';
import { replayed, studio } from './studio.ts';

const EXACT = { divergences: 0, damage: [] };
const count = state('test.count', z.number());
const pluginThat = (run) => ({ name: 'test', commands: [command({ syntax: 'poke', help: 'Pokes.', run })] });

async function chat() {
  const { visitor, finish } = await studio();
  const [ada, bob] = [await visitor('guest Ada'), await visitor('guest Bob')];
  await ada.types('say first', 'north');
  await bob.types('say second');
  return finish();
}

test('random play in the bundled world replays exactly, from the start and from a snapshot in the thick of it', async () => {
  const { areas } = await readWorldFiles({ paths: [], plugins: [] }, {});
  const { host, reel, visitor, wait, finish } = await studio({ areas });
  const dice = Dice.seeded(1);
  const visitors = [await visitor('guest Ada'), await visitor('guest Bob'), await visitor('guest Cyd')];
  const { world } = host;
  const players = [...world.entities.online];
  async function play(lines) {
    for (let turn = 0; turn < lines; turn++) {
      const index = dice.below(players.length);
      const room = world.roomOf(players[index]);
      const verbs = availableCommands(world, players[index])
        .map((each) => each.command.verb)
        .filter((verb) => !['quit', 'register'].includes(verb));
      const thing = dice.pick(world.contents(room));
      const line = dice.pick([
        dice.pick(verbs),
        `${dice.pick(verbs)} #${thing.id}`,
        dice.pick(['n', 's', 'e', 'w', 'u', 'd']),
        dice.pick(['get all;n;look', 'review', '!', '1', '2e', `kill #${thing.id}`]),
      ]);
      await visitors[index].types(line);
      if (dice.below(8) === 0) wait(3);
    }
  }
  const LINES = 60;
  await play(LINES);
  const first = reel.lines;
  reel.isFull = true;
  await play(LINES);
  for (const text of [first.join(''), finish()]) {
    const replay = await replayed(text, { quiet: true });
    expect(replay, replay.printed).toMatchObject({ ...EXACT, parts: 1, isComplete: true });
    expect(replay.checked).toBeGreaterThan(LINES);
  }
});

test('no password, hash, code, token or address is recorded, however it was typed', async () => {
  const { host, reel, sent, visitor, wait, finish } = await studio();
  await visitor('swordfish1', 'no', 'create Eve swordfish2');
  const eve = await visitor('Eve', 'swordfish3', '', 'connect Eve swordfish2');
  await eve.types('password swordfish2 swordfish11', 'swordfish2', 'swordfish11', 'swordfish11');
  const [ada, bob] = [await visitor('guest Ada'), await visitor('guest Bob')];
  await ada.types('swordfish4', '!', 'regster swordfish5', 'connect Ada swordfish6', 'co Ada swordfish7', 'review');
  await ada.types('alias go r swordfish8', 'alias r register', 'alias', 'alias hi say hello $1', 'hi there', 'look;go');
  await bob.types('look;register swordfish9', '!', 'say my password is swordfish10', 'say nothing secret');
  const first = reel.lines;
  reel.isFull = true;
  wait(1);
  await ada.types('hi again', 'unalias r');
  const second = finish();

  const code = /connect Ada (\w{10})"/.exec(JSON.stringify(sent))[1];
  const { token } = sent.find(({ type }) => type === 'loggedIn');
  for (const text of [first.join(''), second]) {
    for (const secret of ['swordfish', 'argon2', code, token, '192.0.2.7'])
      expect(text.toLowerCase()).not.toContain(secret.toLowerCase());
    expect(await replayed(text)).toMatchObject(EXACT);
  }
  expect(JSON.stringify(host.world.snapshot())).toContain('swordfish8');
  const { printed } = await replayed(first.join(''));
  expect(printed).toContain('Ada types: say hello there');
  expect(printed).toContain('Ada types a line that is left out, as it may hold a password.');
});

test('what the host does by itself is recorded without its saying so', async () => {
  const { host, visitor, finish } = await studio();
  const [ada, bob] = [await visitor('guest Ada'), await visitor('guest Bob')];
  const [player] = host.world.entities.online;
  setRole(host.world, player, 'admin');
  host.world.show(player, { kind: 'sentence', topic: 'staff', text: 'A word from outside.' });
  await bob.types('quit');
  await ada.types('goto yard', 'shutdown', 'who');
  const replay = await replayed(finish());
  expect(replay).toMatchObject(EXACT);
  expect(replay.printed).toMatch(/To Ada: A word from outside[^]*Bob quits[^]*Bob is removed[^]*The Yard/);
});

test('moderation and a deleted account replay, without addresses or invitations', async () => {
  const { host, sent, visitor, finish } = await studio({
    settings: { 'moderation.role': 'builder', 'metrics.token': 'hush' },
  });
  const [ada, bob, cyd] = [await visitor('guest Ada'), await visitor('guest Bob'), await visitor('guest Cyd')];
  const [first, second] = host.world.entities.online;
  setRole(host.world, first, 'admin');
  setRole(host.world, second, 'builder');
  await bob.types('mute Cyd', 'announce Quiet, please.');
  await cyd.types('say hello', 'report It is unfair.');
  await ada.types('invite', 'addresses', 'unmute Cyd', 'ban Cyd');
  host.receive([{ type: 'request', id: 1, request: { kind: 'deleteAccount', name: 'Bob' } }]);
  await ada.types('who', 'look');
  const text = finish();
  expect(JSON.stringify(sent)).toMatch(/192\.0\.2\.7[^]*Deleted Bob/);
  expect(text).not.toMatch(/192\.0\.2\.7|hush|moderation\.(?:ban|invitation|report)/);
  const replay = await replayed(text);
  expect(replay).toMatchObject(EXACT);
  expect(replay.printed).toMatch(/Quiet, please[^]*muted[^]*Cyd loses the link[^]*Bob is removed/);
});

test("one player's view holds only what they typed and saw", async () => {
  const text = await chat();
  const { printed } = await replayed(text, { player: 'ada' });
  expect(printed).toMatch(/0:00 Ada types: say first\n {2}You say/);
  expect(printed).not.toContain('second');
  expect((await replayed(text, { player: 'Zed' })).printed).toContain('Nobody called Zed plays in this recording.');
});

test('a fault is raised again with its stack, and a mended one is reported as the first difference', async () => {
  const plugins = [
    pluginThat(function brokenRule() {
      throw new Error('Snapped.');
    }),
  ];
  const { visitor, finish } = await studio({ plugins });
  await (await visitor('guest Ada')).types('look', 'poke');
  const text = finish();
  const same = await replayed(text, { plugins, quiet: true });
  expect(same).toMatchObject({ ...EXACT, faults: 1 });
  expect(same.printed).toMatch(/Ada types: poke\nA fault, as recorded:\n {2}Error: Snapped.\n +at .*brokenRule/);
  const mended = await replayed(text, { plugins: [pluginThat(() => {})] });
  expect(mended.printed).toMatch(/not raised again here:\n {2}Error: Snapped/);
  expect(mended.printed).toMatch(
    /It first differs in the output and the number of faults, at line \d+ .* Ada types: poke/,
  );
  expect((await replayed(text)).printed).toContain('recorded with plugins that are not loaded: test.');
});

test('a difference in state alone is found', async () => {
  const setting = (value) => [pluginThat(({ world, actor }) => world.set(count, actor, value))];
  const { visitor, finish } = await studio({ plugins: setting(1) });
  await (await visitor('guest Ada')).types('poke', 'look');
  const replay = await replayed(finish(), { plugins: setting(2) });
  expect(replay.divergences).toBe(1);
  expect(replay.printed).toContain('It first differs in the state, at line');
});

const SCRIPTED = `
name: Test
rooms:
  - id: hall
    name: The Hall
    description: A bare hall.
    triggers:
      - { on: say, do: [{ script: talk }] }
scripts:
  talk: |
    CODE
`;

test.each([
  ['runs', 'tell("Rolled " + Math.random());', undefined, 0],
  ['keeps failing, across a snapshot', 'throw new Error("No.");', undefined, 0],
  ['had no time on the machine that recorded it', 'tell("Done.");', { perRun: 0, perPulse: 0 }, 3],
])('a script that %s replays exactly', async (_what, code, patience, applied) => {
  const { reel, visitor, wait, finish } = await studio({ files: SCRIPTED.replace('CODE', code), patience });
  const ada = await visitor('guest Ada');
  await ada.types('say one', 'say two');
  reel.isFull = true;
  wait(1);
  await ada.types('say three', 'say four', 'say five');
  const replay = await replayed(finish());
  expect(replay, replay.printed).toMatchObject(EXACT);
  expect(replay.applied).toBeGreaterThanOrEqual(applied);
  expect(replay.printed).toMatch(applied > 0 ? /could not be run again/ : /Rolled 0\.|something here is not working/);
});

test('a cut or damaged recording is replayed as far as it goes, and from the next part on', async () => {
  const text = await chat();
  const at = text.indexOf('say second');
  const line = text.slice(0, at).split('\n').length;
  const cut = await replayed(text.slice(0, at));
  expect(cut).toMatchObject({ divergences: 0, damage: [{ kind: 'cut', line }] });
  expect(cut.printed).toMatch(/say first[^]*The recording is cut off at line/);

  const damaged = await replayed(text.replace('say second', 'say 2nd') + text);
  expect(damaged).toMatchObject({ parts: 2, divergences: 0, damage: [{ kind: 'damaged', line }] });
  expect(damaged.printed).toMatch(/say first[^]*is damaged[^]*Part 2[^]*say second/);

  const killed = await replayed(text.slice(0, text.indexOf('\n', at)));
  expect(killed).toMatchObject({ ...EXACT, isComplete: false });
  expect(killed.printed).toMatch(/say second\nThe recorded world never finished that.*\n.*second/);

  const later = encode({ ...decode(text.split('\n')[0]), format: 2 });
  expect((await replayed(later)).printed).toContain('a format that this release cannot read');
  for (let end = 0; end < text.length; end += 397) expect((await replayed(text.slice(0, end))).divergences).toBe(0);
});

test('a misshapen area is refused, and no text of a recording steers the terminal', async () => {
  const [begin, ...rest] = (await chat()).split('\n');
  const heading = encode({ ...decode(begin), version: '\x1b]0;title\x07\x1b[2J9' });
  expect((await replayed(heading + rest.join('\n'))).printed).not.toContain('\x1b');
  const replay = await replayed(heading + encode({ is: 'area', area: { id: 'x', rooms: 7 } }));
  expect(replay.damage).toMatchObject([{ kind: 'unusable', line: 2 }]);
});

async function onFile(mostBytes) {
  const [s, folder, failures] = [await scene(), temporaryFolder(), []];
  const reel = new FileReel(folder, mostBytes, (why) => failures.push(why));
  const recorder = new Recorder(s.world, reel, { version: '1', settings: {}, plugins: [] });
  await reel.settled();
  return { s, folder, failures, reel, recorder };
}

test('a full recording starts afresh while play goes on, and the one before is kept', async () => {
  const { s, folder, failures, reel, recorder } = await onFile(20_000);
  const ada = s.join('Ada');
  for (let turn = 0; turn < 300; turn++) {
    s.pulses(1);
    ada.types(`say line ${turn}`, turn % 2 === 0 ? 'north' : 'south');
    await reel.settled();
  }
  recorder.stop();
  reel.close();
  expect(failures).toEqual([]);
  for (const file of [RECORDING, EARLIER_RECORDING].map((name) => join(folder, name))) {
    expect(statSync(file).size).toBeLessThan(21_000);
    if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
    const replay = await replayed(readFileSync(file, 'utf8'));
    expect(replay).toMatchObject({ ...EXACT, parts: 1, isComplete: true });
    expect(replay.printed).toMatch(/goes on from a full recording/);
  }
});

test('a world too large for the recording ends the recording and not the game', async () => {
  const { s, folder, failures, reel } = await onFile(500);
  expect(s.join('Ada').asks('look')).toContain('The Hall');
  s.pulses(2);
  reel.close();
  expect(failures).toEqual([expect.stringContaining('Raise the setting record.megabytes')]);
  expect(existsSync(join(folder, EARLIER_RECORDING))).toBe(false);
});
