import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { objectDefOf, pronounsOf } from '../../server/engine/index.ts';
import { followersOf } from '../../server/features/groups/index.ts';
import { coinsOf } from '../../server/features/purse/index.ts';
import { equipped, modifierOf, profileOf, vitalsOf } from '../../server/features/sheet/index.ts';
import { readPlayer } from '../../server/formats/players/index.ts';
import { alwaysLeftBehind, restoreCharacter } from '../../server/runtime/imports/character.ts';
import { Accounts } from '../../server/store/accounts.ts';
import { glanceAt } from '../../server/store/glance.ts';
import { readAccounts } from '../../server/store/reading.ts';
import { hosted } from '../support/hosted.ts';
import { scene } from '../support/scene.ts';
import { runCli, temporaryFolder } from '../support/server.ts';

const FILE = 'test/fixtures/players/Wren';
const WREN = readFileSync(FILE, 'utf8');
const object = (vnum, name, rest) => `#${vnum}\n${name}~\na ${name}~\nA ${name} is here.~\nwood~\n${rest}\n`;
const AREA = `#AREA\nferry.are~\nFerry~\n{ 1 9} Us Ferry~\n100 199
#MOBILES\n#100\notter~\nan otter~\nAn otter is here.\n~\nSleek.\n~\nfox~\nAB 0 0 0\n1 0 1d1+8 1d1+99 1d2+0 bite
9 9 9 9\n0 0 0 0\nstand stand none 0\n0 0 small 0\n#0
#OBJECTS
${object(100, 'dirk', 'weapon 0 AN\ndagger 1 4 pierce 0\n1 10 50 P\nA\n18 1')}\
${object(101, 'sack', 'container 0 A\n50 0 0 50 100\n1 10 5 P')}\
${object(102, 'wand', "wand 0 AO\n10 5 5 'armor' 0\n1 10 5 P")}#0
#ROOMS\n#100\nQuay~\nWet.\n~\n0 0 0\nS\n#101\nDeck~\nDry.\n~\n0 0 0\nS\n#0\n#$\n`;

test('a character comes with its figures, gear and pet, and keeps them over a restart', async () => {
  const play = await scene({ 'ferry.are': AREA });
  const wren = play.join('Wren');
  const saved = readPlayer(readPlayer(WREN).essentials);
  expect(restoreCharacter(play.world, wren.entity, saved)).toEqual([
    'skills that this world lacks (knot-tying)',
    '1 object that no loaded area defines (999)',
  ]);
  await play.restart();
  const [{ world }, { entity }] = [play, wren];
  const profile = profileOf(world, entity);
  expect(profile).toMatchObject({ race: 'elf', class: 'mage', level: 12, experience: 500, hitPoints: 90, trains: 2 });
  expect(profile.attributes).toEqual({ strength: 12, intelligence: 19, wisdom: 14, dexterity: 16, constitution: 11 });
  expect(profile.skills).toMatchObject({ dagger: 82, 'magic-missile': 64 });
  expect(profile.skills.fireball).toBeUndefined();
  expect(vitalsOf(world, entity)).toEqual({ hitPoints: 70, mana: 150, movement: 110 });
  expect([coinsOf(world, entity), pronounsOf(world, entity), entity.place]).toEqual([345, 'she', 'ferry:101']);
  const dirk = equipped(world, entity, 'wield');
  expect(objectDefOf(world, dirk)).toMatchObject({ name: 'a singing dirk', level: 9, cost: 700 });
  expect(dirk.values).toEqual([0, 3, 5, 0, 1]);
  expect(modifierOf(world, entity, 'hitroll')).toBe(5);
  const [wand] = world.contents(world.contents(world.contents(entity)[1])[0]);
  expect([wand.values[2], objectDefOf(world, wand).valueNames[3]]).toEqual([2, 'magic-missile']);
  expect(followersOf(world, entity).map(({ def }) => def)).toEqual(['ferry:100']);
});

test('unknown keys and an immortal rank are named, and the old hash is not kept', () => {
  const saved = readPlayer(WREN.replace('Levl 12', 'Levl 60\nMotto Row\nand row\n~'));
  expect(alwaysLeftBehind(saved)).toEqual([
    expect.stringContaining('immortal'),
    'the unknown key "Motto"',
    'the unknown key "Tides"',
  ]);
  expect(saved.essentials).not.toContain('OLDHASH');
});

test.each([
  ['Gold 3', 'Gold 3,000', 12, 'a whole number for Gold'],
  ['Race elf~', 'Race elf', 6, 'the ~ that should close Race'],
  ['Nest 1', 'Nest 4', 52, 'no container'],
  ['#END', '', 76, 'the file ends'],
])('damage has a line and a cause: %s as "%s"', (good, bad, line, cause) => {
  expect(readPlayer(WREN.replace(good, bad))).toEqual({ line, cause: expect.stringContaining(cause) });
});

test('the command prints a code that works once, and adds nothing the second time', async () => {
  const folder = temporaryFolder();
  const data = join(temporaryFolder(), 'data');
  copyFileSync(FILE, join(folder, 'Wren'));
  writeFileSync(join(folder, 'Cut'), WREN.slice(0, 200));
  const run = (...more) => runCli(['import-players', folder, '--data', data, ...more]);
  expect((await run('--dry-run')).stdout).toContain('Would import Wren');
  expect(existsSync(data)).toBe(false);
  const first = await run();
  expect([first.code, first.stderr]).toEqual([1, expect.stringMatching(/Cut:\d+: expected/)]);
  const rows = glanceAt(data, readAccounts);
  expect((await run()).stdout).toContain('Imported 0 players');
  expect(glanceAt(data, readAccounts)).toEqual(rows);

  const [, code] = /^Wren +(\w+)$/m.exec(first.stdout);
  expect(JSON.stringify(rows)).not.toContain(code);
  const { open } = await hosted({ accounts: new Accounts(rows) });
  async function type(...lines) {
    const visitor = await open();
    let said;
    for (const line of lines) said = await visitor.asks(line);
    return { said, name: visitor.login()?.name };
  }
  expect((await type('connect Wren OLDHASHabcdef')).said).toContain('wrong');
  expect((await type('wren', code, code)).said).toContain('That is the code');
  expect((await type(`connect Wren ${code}`, 'high water', 'high water')).name).toBe('Wren');
  expect((await type(`connect Wren ${code}`)).said).toBe('That password is wrong.');
  expect((await type('connect Wren high water')).name).toBe('Wren');
});
