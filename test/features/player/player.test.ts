import { describe, expect, test } from 'vitest';
import { conceals, connect, createPlayer, nameOf, preferences } from '../../../server/engine/index.ts';
import { scoreRows } from '../../../server/features/player/index.ts';
import { HALL, scene } from '../../support/scene.ts';

describe('who', () => {
  test('lists by name those who are online and can be seen', async () => {
    const hiding = conceals.listen((world, { entity }) => nameOf(world, entity) === 'Shy' || undefined);
    const s = await scene(HALL, { features: [{ name: 'hiding', listeners: [hiding] }] });
    const [zed, bob] = s.cast('Zed', 'Bob', 'Admin', 'Shy');
    bob.leaves();
    expect(zed.asks('who')).toBe('2 players online:\n  Admin (admin)\n  Zed');
    expect(zed.asks('who shy')).toBe('Nobody called "shy" is playing now.');
  });

  test('stays short in a crowd, where anyone can still be found', async () => {
    const s = await scene();
    const [ada] = s.cast('Ada');
    for (let count = 1; count < 1200; count++)
      connect(s.world, createPlayer(s.world, `Guest${count}`, 'player'), 'reattach');
    const lines = ada.asks('who').split('\n');
    expect(lines).toHaveLength(52);
    expect(lines[0]).toBe('1,200 players online:');
    expect(lines.at(-1)).toContain('and 1,150 others.');
    ada.types('who GUEST1199').sees('1 player found:', '  Guest1199');
  });
});

test('score shows the rows that features add', async () => {
  const medals = scoreRows.listen(() => [{ label: 'Medals', value: '12' }]);
  const [ada] = (await scene(HALL, { features: [{ name: 'medals', listeners: [medals] }] })).cast('Ada');
  expect(ada.asks('score')).toMatch(
    /^Ada\n {2}Area: Test\n {2}Carrying: nothing\n {2}Purse: 500 coins\n[^]*\n {2}Medals: 12$/,
  );
});

describe('config', () => {
  test.each([
    ['colour off', { colour: false }, 'Colour is now off.'],
    ['COLOR On', { colour: true }, 'Colour is now on.'],
    ['charset utf8', { charset: 'utf-8' }, 'Charset is now utf-8.'],
    ['charset ascii', { charset: 'ascii' }, 'Charset is now ascii.'],
    ['width 20', { width: 20 }, 'Width is now 20.'],
    ['wid 250', { width: 250 }, 'Width is now 250.'],
    ['colour 16', { colour: true, depth: '16' }, 'Colour is now 16.'],
    ['colour truecolor', { colour: true, depth: 'true' }, 'Colour is now true.'],
    ['charset CP437', { charset: 'cp437' }, 'Charset is now cp437.'],
    ['charset iso-8859-1', { charset: 'latin-1' }, 'Charset is now latin-1.'],
    ['paging off', { paging: false }, 'Paging is now off.'],
    ['paging 20', { paging: 20 }, 'Paging is now 20.'],
    ['combat short', { topics: { combat: 'short' } }, 'Combat is now short.'],
    ['rooms brief', { topics: { rooms: 'short' } }, 'Rooms are now short.'],
    ['combat full', {}, 'Combat is now full.'],
    ['reader on', { reader: true }, 'Reader is now on.'],
  ])('%s', async (words, stored, reply) => {
    const s = await scene();
    const [ada] = s.cast('Ada');
    ada.types(`config ${words}`).sees(reply);
    expect(s.world.get(preferences, ada.entity)).toEqual(stored);
  });

  test.each([
    ['width 19', 'Width can be a number from 20 to 250 or auto, but not "19".'],
    ['width 251', /^Width can be/],
    ['width 1e2', /^Width can be/],
    ['colour blue', 'Colour can be on, off, 16, 256, true or auto, but not "blue".'],
    ['paging 1', /^Paging can be/],
    ['rooms off', 'Rooms can be full or short, but not "off".'],
    ['charset constructor', /^Charset can be/],
    ['raeder on', 'There is no setting "raeder". Did you mean "reader"?'],
    ['c on', /^There is no setting "c". The settings are colour, charset, width, paging, reader, combat/],
  ])('%s is refused', async (words, reply) => {
    const s = await scene();
    const [ada] = s.cast('Ada');
    ada.types(`config ${words}`).sees(reply);
    expect(s.world.get(preferences, ada.entity)).toBeUndefined();
  });

  test('auto clears one setting, and the rest outlive a restart', async () => {
    const s = await scene();
    const [ada] = s.cast('Ada');
    ada.types('config width 60', 'config colour off', 'config colour auto');
    await s.restart();
    expect(s.world.get(preferences, ada.entity)).toStrictEqual({ width: 60 });
    expect(ada.asks('config')).toMatch(/colour: auto.*charset: auto.*width: 60.*reader: auto/s);
    ada.types('config width').sees(/^To change/, /width: 60/);
  });
});
