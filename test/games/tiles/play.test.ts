import { expect, test } from 'vitest';
import { command } from '../../../server/engine/index.ts';
import { scene } from '../../support/scene.ts';
import { csv, EXAMPLE, filesOf, GERMAN, glen, read, WINNING } from './maps.ts';

test('P13, P14: the worked example wins in 7 steps with 83 life, and only that run ends', async () => {
  const { ada, bo } = await glen();
  bo.types('e', 'get coin');
  expect(ada.asks(...WINNING)).toMatch(/You have won .* in 7 steps, with 83 life left!/);
  expect(bo.read()).toMatch(/Ada has won .* in 7 steps/);
  expect([ada.prompt, bo.prompt]).toEqual(['Life 100> ', 'Life 99> ']);
  expect(ada.asks('i')).toBe('You are not carrying anything.');
  expect(ada.asks('score')).toContain('Best win: 7 steps');
  bo.types('w', 'e', 'w', ...WINNING.slice(3));
  ada.types('s', 'n', ...WINNING);
  expect(bo.asks('best')).toMatch(/Ada +7\nBo +9/);
});

test('P1, P9: the page has the credit and the verbs of the map', async () => {
  expect((await glen()).ada.asks('guide')).toMatch(/"pay" a merchant[^]*Peter Dassow.*www\.z80\.eu/);
  expect((await glen(EXAMPLE, GERMAN)).ada.asks('hilfe')).toMatch(/"zahle" a merchant[^]*Peter Dassow/);
});

test('P5, P6, P8: look, show, and what can be taken', async () => {
  const { ada } = await glen();
  ada.types('  LOOK  ');
  ada.sees(
    'You can see a mossy clearing.',
    /^Exits: east,? south/,
    'Something to eat: Berries.',
    'A weapon that wounds: Stick.',
    'Bo is here.',
  );
  expect(ada.asks('  GeT    bErR ', 'take berries', 'i')).toContain('Berries (2 of them)');
  expect(ada.asks('look stick')).toBe('A weapon that wounds: Stick.');
  expect(ada.asks('look bo')).toContain('Bo');
  expect(ada.asks('e', 'get all', 'show')).toMatch(/^Here:\n.*Water\.$/);
  expect(ada.asks('e')).toBe('You cannot go east. The way is blocked by a cliff.');
  expect(ada.asks('n')).toBe('You cannot go north. The map ends there.');
  expect(ada.prompt).toBe('Life 99> ');
  expect(ada.asks('s', 'get wolf')).toBe('You cannot pick up the Wolf.');
  expect(ada.asks('w', 's', 'get key')).toMatch(/^Only a merchant/);
});

test('P7: a 21st thing is refused, dropping destroys, and money goes back', async () => {
  const { ada } = await glen();
  expect(ada.asks(...Array(21).fill('get stick'))).toMatch(/^You cannot carry more than 20 things/);
  expect(ada.asks('e', 'drop all', 'show')).not.toContain('Stick');
  expect(ada.asks('get coin', 'w', 'drop coin', 'e', 'show')).toContain('Coin');
});

test('P10: food gives 20 and drink 10, up to 100, and they are used up', async () => {
  const { ada } = await glen();
  ada.types('get berries', 'get berries', 'e', 'get water', 's', 'kill', 'kill');
  expect(ada.prompt).toBe('Life 68> ');
  expect(ada.asks('eat water')).toBe('You cannot eat the Water.');
  expect(['drink', 'eat', 'eat'].map((verb) => ada.types(verb).prompt)).toEqual([
    'Life 78> ',
    'Life 98> ',
    'Life 100> ',
  ]);
  expect(ada.asks('eat')).toMatch(/not carrying any food/);
});

test('P11, P12: the first weapon is used, and needs three hits if it only wounds', async () => {
  const { ada, bo } = await glen();
  expect(ada.asks('get stick', 's', 'get axe', 'e', 'kill')).toContain('You wound the Wolf with the Stick.');
  expect(ada.asks('w', 'e', 'kill wolf', 'kill')).toBe('You defeat the Wolf with the Stick.');
  expect(ada.prompt).toBe('Life 56> ');
  expect(ada.asks('kill')).toBe('There is no enemy here.');
  expect(bo.asks('s', 'e')).toContain('You are attacked by the Wolf, and lose 10 life.');
});

test('P13: a merchant needs money, and has a plain key if the tile has none', async () => {
  const { ada } = await glen(
    csv([
      ['a shop,0,Elf,9,Chest,10', 'a lane,0,Penny,5'],
      ['a field,0', 'a field,0'],
    ]),
  );
  expect(ada.asks('pay')).toMatch(/no money/);
  expect(ada.asks('unlock')).toMatch(/no key/);
  expect(ada.asks('e', 'get', 'pay')).toBe('There is no merchant here.');
  expect(ada.asks('w', 'pay')).toBe('You hand over the Penny, and receive the Key.');
});

test('P14: at no life the run starts again, with all that had vanished', async () => {
  const { ada } = await glen(EXAMPLE, 'life: { start: 12, blocked: 1 }');
  expect(ada.asks('n', 'e', 'get coin', 's')).toMatch(/run out of life after 2 steps[^]*mossy clearing/);
  expect(ada.prompt).toBe('Life 12> ');
  expect(ada.asks('e')).toContain('Coin');
});

test('P12, P14, G3: shared things go to one player, and are back after 300 seconds', async () => {
  const { s, ada, bo } = await glen(EXAMPLE, 'shared: yes');
  for (const player of [ada, bo]) player.types('get stick', 'e');
  ada.types('get coin');
  expect(bo.asks('get coin')).toMatch(/^There is no "coin" here/);
  ada.types('s', 'kill', 'kill');
  expect(bo.asks('s', 'kill')).toContain('You defeat the Wolf');
  await s.restart();
  s.wait(299);
  expect(ada.asks('show') + bo.asks('n')).not.toMatch(/Wolf|Coin/);
  s.wait(1);
  expect(ada.asks('show') + bo.asks('show')).toMatch(/Wolf[^]*Coin/);
});

test('P9: verbs and wordings are data, and every way of walking costs life', async () => {
  const { ada } = await glen(EXAMPLE, `${GERMAN}\nwordings: { lead: Du siehst, food: "Lecker: {thing} {actor}" }`);
  expect(ada.asks('schau')).toMatch(
    /^Du siehst a mossy clearing\.\nExits: osten,? sueden.*\nLecker: Berries \{actor\}/,
  );
  ada.types('osten', 'w', 'o', 'west', 'east', 'go westen', 'e', 'go west', 'eas', 'wes');
  expect(ada.prompt).toBe('Life 90> ');
  expect(ada.asks('kill')).toMatch(/^There is no command/);
});

test.each([
  ['osten', 'norden', /twice/],
  ['zeige', 'quit', /something else/],
  ['norden', 'south', /order is fixed/],
  ['zeige', '"two words"', /one word/],
  ['zeige,', '', /needs 16 words/],
])('P9: "%s" changed to "%s" is an error', async (before, after, message) => {
  const { problems } = await read(EXAMPLE, GERMAN.replace(before, after));
  expect(problems).toMatchObject([{ severity: 'error', message: expect.stringMatching(message) }]);
});

test.each([
  [{ role: 'player', essential: true }, 1],
  [{ role: 'builder' }, 1],
  [{ role: 'player' }, 0],
] as const)('P9: a verb that is the word of a new command with %o gets %i warnings', async (access, count) => {
  const zeige = command({ syntax: 'zeige', help: 'A newcomer.', ...access, run() {} });
  const { problems } = await read(EXAMPLE, GERMAN, [{ name: 'new', commands: [zeige] }]);
  const warning = { severity: 'warning', message: expect.stringContaining('"zeige" is also a command') };
  expect(problems).toMatchObject(Array.from({ length: count }, () => warning));
});

test('G4: players see each other go, come and act', async () => {
  const { ada, bo } = await glen();
  ada.types('get stick', 'e', 'w', 'say hello');
  bo.sees('Ada takes the Stick.', 'Ada goes east.', 'Ada arrives from the east.', /^Ada says.*hello/);
});

test('G4: a run survives a restart, and a reload that changes the map', async () => {
  const { s, ada } = await glen();
  ada.types('e', 'get coin', 'w', 's', 'get axe', 'e', 'kill');
  await s.restart();
  await s.reload(filesOf(EXAMPLE.replace('Wolf,8', 'Bone,1,Wolf,8')));
  expect(ada.asks('show')).toMatch(/^Here:\n.*Bone\.$/);
  await s.reload(filesOf(EXAMPLE.replace('a dark hollow,0,Wolf,8', 'a pit,99')));
  expect(ada.asks('i')).toMatch(/Coin\n.*Axe/);
  expect(ada.prompt).toBe('Life 86> ');
  expect(ada.asks('e')).not.toContain('Coin');
});

test('G6: a run waits on the spot while its player is at home, and nothing crosses the border', async () => {
  const { ada } = await glen();
  expect(ada.asks('e', 'get coin', 'home', 'i')).toBe('You are not carrying anything.');
  expect(ada.asks('get lamp', 'enter glen')).toContain('a shallow ford');
  expect(ada.prompt).toBe('Life 99> ');
  expect(ada.asks('i')).toMatch(/1 of 20 things:\n.*Coin$/);
  expect(ada.asks('restart')).toContain('a mossy clearing');
});

test('home is no free trip where the map is the whole world', async () => {
  const [ada] = (await scene({ 'glen.csv': EXAMPLE })).cast('Ada');
  expect(ada.asks('e', 'home')).toMatch(/^Home is on this map, so you must walk there/);
});

test('the map shows what was explored nearby, and speaks the neighbours', async () => {
  const { ada } = await glen();
  ada.asks('e');
  const [view] = ada.types('map').views();
  expect(view.places.map(({ mark }) => mark).join('')).toBe('F$#');
  expect(view.spoken).toEqual([
    expect.stringMatching(/^Here: a shallow ford \(money, drink\)/i),
    'North: no way.',
    'East: blocked by a cliff.',
    'South: not explored yet.',
    expect.stringMatching(/^West: a mossy clearing/i),
  ]);
  const { bo } = await glen(csv([0, 1].map(() => Array(40).fill('a road,0'))));
  bo.asks(...Array(39).fill('e'));
  expect(bo.types('map').views()[0].places).toHaveLength(11);
});
