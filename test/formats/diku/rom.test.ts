import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dikuFormat } from '../../../server/formats/diku/index.ts';
import { readAreas } from '../../../server/formats/index.ts';
import { standardRules } from '../../../server/runtime/rules.ts';
import { scene } from '../../support/scene.ts';

const MILL = readFileSync(new URL('mill.are', import.meta.url), 'utf8');

const fileOf = (text, name = 'mill.are') => ({ name, id: 'mill', text, bytes: Buffer.from(text) });
const RULES = standardRules();
const read = (text) => dikuFormat.read(fileOf(text), RULES);
const lineWith = (part, text = MILL) => text.slice(0, text.indexOf(part)).split('\n').length;
const errorsIn = (problems) => problems.filter(({ severity }) => severity === 'error');
const complaints = (text) => errorsIn(read(text).problems).map(({ line, message }) => [line, message]);
const withoutKept = (area) => JSON.parse(JSON.stringify(area, (key, value) => (key === 'kept' ? undefined : value)));
const describing = (text) => read(`#ROOMS\n#1\nA~\n${text}~\n0 0 0\nS\n#0\n#$`).area.rooms[0].description;

describe('a sound file', () => {
  const { area, problems } = read(MILL);

  test('has its header, and a warning for each number that means nothing', () => {
    expect(problems).toMatchObject([
      { severity: 'warning', line: lineWith('#101\nThe Yard'), message: expect.stringContaining('"sector-12"') },
      { severity: 'warning', line: lineWith('#102'), message: expect.stringContaining('"bit-23"') },
    ]);
    expect(area).toMatchObject({
      id: 'mill',
      name: 'The Old Mill',
      credits: '{ 1 10} Mudwright The Old Mill',
      vnums: [100, 199],
      numbered: true,
      realm: 'town',
      resetMinutes: { empty: 6, occupied: 30 },
    });
  });

  test('keeps every field of a mobile', () => {
    expect(area.mobiles[0]).toStrictEqual({
      id: 'mill:100',
      keywords: ['miller', 'maud'],
      name: 'Maud the miller',
      roomLine: 'Maud the miller weighs out flour.',
      description: 'She is white from cap to boots, like a café bun.',
      race: 'dwarf',
      flags: ['npc', 'sentinel', 'bit-3'],
      affects: ['detect-evil', 'sanctuary'],
      without: { affects: ['infrared'] },
      alignment: 350,
      group: 7,
      level: 12,
      hitroll: 2,
      hitPoints: { count: 3, sides: 8, bonus: 100 },
      mana: { count: 1, sides: 10, bonus: 20 },
      damage: { count: 2, sides: 4, bonus: 1 },
      attack: 'punch',
      armour: [-10, 20, 30, 40],
      offence: ['dodge', 'parry'],
      immune: ['summon'],
      resist: ['charm'],
      vulnerable: ['iron'],
      startPosition: 'standing',
      defaultPosition: 'sitting',
      sex: 'female',
      wealth: 240,
      form: ['edible', 'sentient'],
      parts: ['head', 'arms', 'legs'],
      size: 'medium',
      programs: [{ trigger: 'greet', program: 'mill:100', argument: '50' }],
    });
  });

  test("reads an object's values by its type", () => {
    const [bin, key, flail, tonic] = area.objects;
    expect(bin).toMatchObject({
      portable: false,
      material: 'oak-wood',
      values: [50, 15, 101, 10, 100],
      lid: { starts: 'locked', key: 'mill:101', flags: ['pickproof'] },
      details: [{ keywords: ['bin', 'lid'], text: 'The lid is worn smooth.' }],
    });
    expect(key).toMatchObject({ type: 'key', portable: true });
    expect(flail).toMatchObject({
      flags: ['glow', 'bit-23'],
      wear: ['wield'],
      values: [0, 2, 5, 0, 40],
      valueNames: ['flail', null, null, 'thwack', null],
      level: 5,
      weight: 60,
      cost: 120,
      condition: 50,
      modifiers: [
        { stat: 'hitroll', amount: 2 },
        { stat: 'none', amount: 0, grants: { set: 'resist', flags: ['fire'] } },
      ],
    });
    expect(tonic.valueNames).toEqual([null, 'cure-light', null, null, 'armor']);
  });

  test('reads the old layouts', () => {
    expect(area.mobiles[1]).toMatchObject({
      race: 'cat',
      flags: ['npc', 'stay-area'],
      level: 3,
      wealth: 5,
      defaultPosition: 'sleeping',
      sex: 'male',
    });
    expect(area.objects[4]).toMatchObject({
      type: 'drink',
      wear: ['hold'],
      values: [10, 8, 0, 0, 0],
      valueNames: [null, null, 'coffee', null, null],
    });
  });

  test("gives its own rooms full ids, and leaves others' vnums bare", () => {
    expect(area.rooms[0]).toStrictEqual({
      id: 'mill:100',
      name: 'The Mill Floor',
      description: 'Two great stones turn here.\n# is painted on a sack.',
      flags: ['indoors', 'no-recall'],
      terrain: 'inside',
      exits: [
        { direction: 'north', to: '3001' },
        {
          direction: 'east',
          to: 'mill:101',
          description: 'A stout door.',
          keywords: ['door', 'stout'],
          door: { starts: 'open', key: 'mill:101', flags: ['pickproof'] },
        },
        { direction: 'up', description: 'Only rafters.' },
      ],
      details: [{ keywords: ['stones'], text: 'They rumble.' }],
      healRate: 120,
      manaRate: 80,
      clan: 'millers',
      owner: 'Maud',
    });
    expect(area.rooms[1].terrain).toBe('sector-12');
  });

  test('has its resets, shops, specials, programs and help', () => {
    expect(area.resets.slice(0, 7)).toStrictEqual([
      { kind: 'mobile', mobile: 'mill:100', worldLimit: 1, room: 'mill:100', roomLimit: 1 },
      { kind: 'give', object: 'mill:102', slot: 'wield' },
      { kind: 'give', object: 'mill:103', worldLimit: 6 },
      { kind: 'object', object: 'mill:100', room: 'mill:100', count: 1 },
      { kind: 'contents', object: 'mill:104', worldLimit: 3, container: 'mill:100', count: 2 },
      { kind: 'door', room: 'mill:100', direction: 'east', state: 'locked' },
      { kind: 'shuffle', room: 'mill:101', directions: 4 },
    ]);
    expect(area.shops).toEqual([
      { keeper: 'mill:100', buys: ['potion', 'food'], buyPercent: 120, sellPercent: 80, opens: 6, closes: 20 },
    ]);
    expect(area.specials).toEqual([{ mobile: 'mill:101', behaviour: 'fido' }]);
    expect(area.programs).toEqual([{ id: 'mill:100', code: 'say Mind the stones, $n.' }]);
    expect(area.helps).toEqual([
      { keywords: ['mill', 'old mill'], text: '  The mill grinds on market days.', level: 0 },
      { keywords: ['greeting'], text: 'Welcome to the mill.', level: 0, untitled: true },
    ]);
  });

  test('reads the keyed header, under which a limit of 0 is none', () => {
    const header = '#AREADATA\nName Mill~\nFilename m.are~\nBuilders Maud~\nVNUMs 1 9\nSecurity 4\nEnd\n';
    const resets = '#RESETS\nM 0 1 1 1 1\nG 0 1 0\nS\n#$';
    const keyed = read(header + resets).area;
    expect(keyed).toMatchObject({ name: 'Mill', builders: 'Maud', vnums: [1, 9], security: 4 });
    expect(keyed.resets[1]).toStrictEqual({ kind: 'give', object: '1' });
    expect(read(resets).area.resets[1].worldLimit).toBe(0);
  });

  test.each([
    ['a # apart from its number', MILL.replace('#101\nkey', '# 101\nkey')],
    ['a # glued to the record before', MILL.replace('0 1 0 P\n#102', '0 1 0 P#\n\n102')],
    ['a section in lower case on the next line', MILL.replace('#ROOMS', '#\nrooms')],
    ['spaces at the ends of lines', MILL.replaceAll('\n', ' \n')],
    ['lines joined and broken', MILL.replace('punch\n-1 2', 'punch -1\n2').replace('0 0 3001\n', '0 0 3001 ')],
  ])('is the same with %s', (_, text) => expect(read(text).area).toEqual(area));

  test('has socials that each viewer reads from their own side', async () => {
    const [ada, bo, cy] = (await scene({ 'mill.are': MILL })).cast('Ada', 'Bo', 'Cy');
    ada.types('dust bo', 'dust ada', 'ponder');
    ada.sees('You dust them down.', 'You pat your own head.', 'You ponder.');
    bo.sees("Ada dusts you down, and they aren't gentle.", 'Ada pats themself {gently} for $1.');
    cy.sees("Ada dusts Bo's coat until they sneeze.", 'Ada pats themself {gently} for $1.');
  });
});

describe('text', () => {
  test('has colour where the file uses it', () => {
    expect(describing('A {rred{x door {{1} {-{/{Gend\n{x\n')).toEqual([
      { text: 'A ' },
      { text: 'red', colour: 'red' },
      { text: ' door {1} ~\n' },
      { text: 'end', colour: 'bright-green' },
    ]);
  });

  test.each([
    ['backticks', 'A `Rred`w door'],
    ['@@', 'A @@ered@@N door'],
  ])('has colour written with %s', (_, text) => {
    expect(describing(text)).toEqual([{ text: 'A ' }, { text: 'red', colour: 'bright-red' }, { text: ' door' }]);
  });

  test('has bold written with #', () => {
    expect(describing('A #F#Bsign#f#b')).toEqual([{ text: 'A ' }, { text: 'sign', colour: 'bright-white' }]);
  });

  test.each(["Type `read' or `wield'.", '@@@@R@@@@ me@world', '##B##b## and #B'])('keeps the marks in %s', (text) => {
    expect(describing(text)).toBe(text);
  });

  test('keeps its braces where the file does not', () => {
    expect(describing('A map: {c} {x} {row')).toBe('A map: {c} {x} {row');
  });

  test('keeps the level range of coloured credits', () => {
    expect(read('#AREA\na~\nA~\n{10 20} {rMaud{x~\n1 2\n#$').area.credits).toBe('{10 20} Maud');
  });

  test('has no control characters', () => {
    expect(describing('a\x1b[1;31mb\x07\x00\x1b\x9b\tc')).toBe('ab      c');
  });
});

describe('a damaged file', () => {
  test('has each fault reported on its line, and the rest read', () => {
    const text = MILL.replace('3d8+100', 'lots')
      .replace('0 1 0 P', '0 one 0 P')
      .replace('D4', 'D9')
      .replace('E 0 102 -1 16', 'E 0 102 -1')
      .replace('R 0 101 4', '?? 101 4')
      .replace('80 6 20 * Maud', '80 6');
    expect(complaints(text)).toEqual([
      [lineWith('3d8'), expect.stringMatching(/^in mobile 100: expected dice .* hit points, but found "lots"/)],
      [lineWith('0 1 0 P'), expect.stringMatching(/^in object 101: expected a number for the weight/)],
      [lineWith('D4'), expect.stringMatching(/^in room 100: a direction is from 0/)],
      [lineWith('E 0 102'), 'in this reset: expected a number for the wear slot, but the line ends.'],
      [lineWith('R 0 101'), expect.stringContaining('but found "??"')],
      [lineWith('80 6 20'), 'in this shop: the line has too few values.'],
    ]);
    const { area } = read(text);
    expect([area.objects[2].name, area.rooms[1].name, area.programs.length]).toEqual([
      'a threshing flail',
      'The Yard',
      1,
    ]);
  });

  test('is told of a lost tilde, and loses no other record to it', () => {
    const text = MILL.replace('worn smooth.\n~', 'worn smooth.\n');
    expect(complaints(text)).toEqual([
      [expect.any(Number), expect.stringContaining(`~ seems to be missing before line ${lineWith('#101\nkey')}.`)],
    ]);
    expect(read(text).area.objects[1].name).toBe('a small key');
  });

  test('is told of a vnum used twice, and of a section left open', () => {
    expect(complaints(MILL.replace('#101\nThe Yard', '#100\nThe Yard'))).toEqual([
      [lineWith('#101\nThe Yard'), `room 100 is already defined on line ${lineWith('#100\nThe Mill')}.`],
    ]);
    expect(complaints(MILL.replace('S\n\n#SHOPS', '\n\n#SHOPS'))).toEqual([
      [lineWith('#SHOPS'), 'the section before this line should end with "S".'],
    ]);
  });

  test('is warned of resets that can do nothing', () => {
    const text = MILL.replace('D 0 100 1 2', 'D 0 100 0 2').replace('* Maud and her stock', 'G 0 101 1');
    expect(read(text).problems.slice(0, -2)).toMatchObject([
      { severity: 'warning', line: lineWith('* Maud and'), message: expect.stringContaining('to nobody') },
      { severity: 'warning', line: lineWith('D 0 100'), message: expect.stringContaining('has no north door') },
    ]);
  });

  test('has a missing vnum reported on the line that uses it', async () => {
    const { problems } = await readAreas([fileOf(MILL)], RULES);
    expect(problems.find(({ message }) => message.includes('3001'))).toMatchObject({
      severity: 'warning',
      line: lineWith('0 0 3001'),
    });
  });

  test('says so wherever it is cut short', () => {
    for (let length = 0; length < MILL.lastIndexOf('$'); length += 5) {
      expect(read(MILL.slice(0, length)).problems, `at ${length}`).toMatchObject([
        { message: expect.stringContaining('cut short') },
      ]);
    }
  });

  test('is given up after 200 errors', () => {
    const { problems } = read(`#ROOMS\n${'#1\n~\n~\nx\n'.repeat(500)}#$`);
    expect(problems).toHaveLength(201);
    expect(problems.at(-1).message).toContain('the rest of the file was not read');
  });

  test('never crashes the reader, nor lets a control character through', () => {
    const scrap = fc.constantFrom(
      '',
      '~',
      '#',
      '#0',
      '\n',
      'S',
      "'",
      '-',
      '|',
      '{r',
      '{x',
      '\x1b[',
      '9'.repeat(400),
      '$',
    );
    const edit = fc.tuple(fc.nat(MILL.length), fc.nat(30), fc.oneof(scrap, fc.string({ unit: 'binary-ascii' })));
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 5 }), (edits) => {
      const text = edits.reduce((done, [at, cut, put]) => done.slice(0, at) + put + done.slice(at + cut), MILL);
      const { area = {}, problems } = read(text);
      for (const { line } of problems) expect(line >= 1 && line <= text.split('\n').length).toBe(true);
      expect(JSON.parse(JSON.stringify(area))).toEqual(area);
      // What is kept may have tabs.
      expect(JSON.stringify(withoutKept(area)).replaceAll('\\\\', '')).not.toMatch(/\\(u00[01]|[rtbf])/);
    });
    fc.assert(property, { seed: 24, numRuns: 400, endOnFailure: true });
  });
});

describe('what another server added', () => {
  const sound = read(MILL);
  const [inArea, inMobile, inBin] = [(area) => area, (area) => area.mobiles[0], (area) => area.objects[0]];
  const [inRoom, inExit] = [(area) => area.rooms[0], (area) => area.rooms[0].exits[0]];

  test.each([
    ['#SHOPS', '#GAMES\n#7\ndice~\n#0\n#SHOPS', inArea, '#7\ndice~\n#0'],
    ['#AREA\n', '#AREA\nOur Format~\n', inArea, 'Our Format'],
    ['100 199', '100 199 7', inArea, '7'],
    ['#$', '#$ To do: #ROOMS upstairs', inArea, 'To do: #ROOMS upstairs'],
    ['R 0 101 4', 'R 0 101 4 77', inArea, 'R 0 101 4 77'],
    ['R 0 101 4', 'T 0 5 6\nR 0 101 4', inArea, 'T 0 5 6'],
    ['350 7', '350 7 99', inMobile, '99'],
    ['-1 2 3 4', '-1 2 3 4 5', inMobile, '5'],
    ['AH ABC M 0', 'AH ABC M 0 3 4', inMobile, '3 4'],
    ['F aff J', "C 'miller'\nF aff J", inMobile, "'miller'"],
    ['F aff J', 'F shd H\nF aff J', inMobile, 'shd H'],
    ['101 10 100', '101 10 100 6', inBin, '6'],
    ['E\nbin', 'Q\nhums~\nA hum.~\n1 2\nE\nbin', inBin, 'hums~\nA hum.~\n1 2'],
    ['8192 0', '8192 0 12', inRoom, '12'],
    ['H 120', 'Sound a low rumble~\nH 120', inRoom, 'a low rumble~'],
    ['0 0 3001', '0 0 3001 8', inExit, '8'],
  ])('is kept with a warning, and shifts nothing: %j as %j', (before, after, partOf, kept) => {
    const { area, problems } = read(MILL.replace(before, () => after));
    expect(withoutKept(area)).toEqual(withoutKept(sound.area));
    expect(partOf(area).kept).toMatchObject([{ text: kept }]);
    expect(errorsIn(problems)).toEqual([]);
    expect(problems).toHaveLength(sound.problems.length + 1);
  });

  test('has a warning for header keys, spells and a misspelt section', () => {
    const { area, problems } = read('#AREADATA\nReset The End is near~\nLow 3\nName Mill~\nEnd\n#SPECAILS\nS\n#$');
    expect(area.name).toBe('Mill');
    expect(area.kept.map(({ name }) => name)).toEqual(['Reset', 'Low', '#SPECAILS']);
    expect(problems.map(({ message }) => message).join()).toMatch(/Did you mean "SPECIALS".*"Reset", "Low"/);
    expect(read(MILL.replace('cure light', 'whistle')).problems.at(-1).message).toMatch(/spells .*"whistle"/);
  });
});

describe('a lenient loading', () => {
  const load = (text) => readAreas([fileOf(text)], RULES, { lenient: true });

  test('leaves out each damaged record with a warning, and what depends on it', async () => {
    const text = MILL.replace('D4', 'D9').replace('M 0 101 1 101 1', 'M 0 101 x\nG 0 102 1');
    const { areas, problems } = await load(text);
    expect(errorsIn(problems)).toEqual([]);
    expect(problems.filter(({ leftOut }) => leftOut).map(({ line }) => line)).toEqual(
      ['D9', 'M 0 101 x', 'G 0 102 1'].map((part) => lineWith(part, text)),
    );
    expect(areas[0].rooms.map(({ id }) => id)).toEqual(['mill:101']);
    expect(areas[0].resets).toHaveLength(7);
  });

  test('has the whole records of a file that is cut short', async () => {
    const { areas, problems } = await load(MILL.slice(0, MILL.indexOf('are piled')));
    expect(errorsIn(problems)).toEqual([]);
    expect(areas[0].rooms.map(({ id }) => id)).toEqual(['mill:100']);
  });
});

test('no tilde can be lost without an error', () => {
  const text = MILL.replace('$n.\n~', '$n.\n~\n#101\nsay Bye.\n~');
  const silent = [...text.matchAll(/~/g)]
    .filter(({ index }) => complaints(text.slice(0, index) + text.slice(index + 1)).length === 0)
    .map(({ index }) => text.slice(index - 20, index));
  expect(silent).toEqual([]);
});

describe('another dialect', () => {
  const rat = (flags, rest = '1 0 1d1+1 1d1+1 1d4 bite\n1 1 1 1\n0 0 0 0\nstand stand male 5\n0 0 small 0') =>
    `#MOBILES\n#1\nrat~\na rat~\nA rat.\n~\n~\nrat~\n${flags}\n${rest}\n#0\n`;

  test('is ROM 2.3 where numbers stand for words', () => {
    const { area, format, problems } = read(
      `#AREA { 1  5} Maud  The Rat Run~\n${rat('AB 0 -50 S', '1 0 1d1+1 1d1+1 1d1+1 10\n1 1 1 1\n0 0 0 0\n8 4 2 5\n0 0 1 0')}` +
        '#OBJECTS\n#1\npill~\na pill~\nA pill.~\nchalk~\n26 0 A\n5 16 0 0 0\n1 2 3 G\n#0\n#RESETS\nM 0 1 3 9 the rat\nS\n#$',
    );
    expect([format, problems, area.name]).toEqual(['rom23', [], 'The Rat Run']);
    expect(area.mobiles).toMatchObject([{ attack: 'bite', defaultPosition: 'sleeping', sex: 'female', size: 'small' }]);
    expect(area.objects).toMatchObject([
      { type: 'pill', weight: 20, valueNames: [null, 'cure-light', null, null, null] },
    ]);
    expect(area.resets).toMatchObject([{ room: '9', worldLimit: 3, roomLimit: 3 }]);
  });

  test.each([
    ['AB J H -500 7', ['infrared', 'sanctuary']],
    ['AB J 0 -500 7', ['infrared']],
    ['AB A J H -500 7', ['infrared', 'sanctuary']],
  ])('is ROT with the flags %s', (flags, affects) => {
    const { area, format } = read(`${rat(flags)}#$`);
    expect(format).toBe('rot');
    expect(area.mobiles).toMatchObject([{ affects, alignment: -500, group: 7, level: 1 }]);
  });

  test("is not seen in another format's comments", () => {
    expect(dikuFormat.recognises(fileOf('# Rooms\n#area\nname: Inn\n', 'inn.yaml'))).toBe(false);
  });
});
