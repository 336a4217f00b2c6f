import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { applyEdits } from '../../../server/formats/native/editing/index.ts';
import { writeArea } from '../../../server/formats/native/write.ts';
import type { AreaEdit } from '../../../server/protocol/building.ts';
import { read } from '../reading.ts';

const FARM = `# A farm.
name: "Farm"   # its title

rooms:
  # Where it begins.
  - id: yard
    name: Yard # for now
    exits: { north: barn, east: 7 }
    objects: [pail]

  - id: barn
    name: 'Barn'
    description: |
      Hay.
    exits:
      south: yard # back

  - { id: 7, name: Sty }

objects:
- id: pail
  name: a pail
creatures: []
`;

function edited(text: string, ...edits: AreaEdit[]): string {
  const result = applyEdits(text, 'farm', edits, []);
  return 'text' in result ? result.text : `refused: ${result.refused}`;
}
const set = (label: string, key: string, value?: unknown): AreaEdit => ({ op: 'set', kind: 'room', label, key, value });

const CHANGES: [AreaEdit, string, string][] = [
  [set('yard', 'name', 'No: #1'), 'Yard # for', "'No: #1' # for"],
  [set('yard', 'description', 'a\n# b'), 'now\n', 'now\n    description: |-\n      a\n      # b\n'],
  [set('barn', 'description'), '    description: |\n      Hay.\n', ''],
  [set('barn', 'exits.south.door', 'gate'), 'yard # back', '{ to: yard, door: gate } # back'],
  [{ op: 'link', room: '7', direction: 'west', to: 'farm:yard' }, 'Sty }', 'Sty, exits: { west: yard } }'],
  [{ op: 'link', room: 'barn', direction: 'up', to: 'inn:loft' }, 'back\n', 'back\n      up: inn:loft\n'],
  [{ op: 'unlink', room: 'yard', direction: 'north' }, 'north: barn, ', ''],
  [{ op: 'add', kind: 'room', label: 'well', name: 'Well' }, 'Sty }\n', 'Sty }\n\n  - id: well\n    name: Well\n'],
  [{ op: 'add', kind: 'creature', label: 'hen', name: 'a hen' }, ' []', '\n  - id: hen\n    name: a hen'],
  [{ op: 'place', kind: 'object', what: 'pail', room: 'yard' }, '[pail]', '[pail, pail]'],
  [{ op: 'unplace', kind: 'object', what: 'pail', room: 'yard' }, '    objects: [pail]\n', ''],
  [{ op: 'setArea', key: 'start', value: 'barn' }, 'title\n', 'title\nstart: barn\n'],
];

test.each(CHANGES)('%j changes only its own text, however the file was saved', (edit, from, to) => {
  const savings = [(text: string) => text, (text: string) => `\ufeff${text.trimEnd().replaceAll('\n', '\r\n')}`];
  for (const saved of savings) expect(edited(saved(FARM), edit)).toBe(saved(FARM.replace(from, to)));
});

test('a deleted part takes with it what pointed at it', () => {
  const resets = `resets:
  - { kind: creature, creature: 1, room: 7 }
  - { kind: give, object: pail }
  - { kind: contents, object: 2, container: pail }
`;
  expect(edited(FARM + resets, { op: 'delete', kind: 'room', label: '7' })).toBe(
    FARM.replace(', east: 7', '').replace('  - { id: 7, name: Sty }\n\n', ''),
  );
});

test.each<[AreaEdit, string]>([
  [set('yart', 'name', 'x'), 'no room "yart" in farm. Did you mean "yard"?'],
  [set('yard', 'descripton', 'x'), 'Did you mean "description"?'],
  [set('yard', '__proto__.x', 'x'), 'is not a key'],
  [{ op: 'add', kind: 'room', label: 'Barn', name: 'x' }, 'already exists'],
  [{ op: 'unlink', room: 'yard', direction: 'up' }, 'has no exit up'],
])('%j is refused', (edit, reason) => {
  expect(edited(FARM, edit)).toContain(reason);
});

test('an edit never leaks through an alias', () => {
  const text = 'rooms:\n  - id: a\n    name: A\n    flags: &f [dark]\n  - id: b\n    name: B\n    flags: *f\n';
  expect(edited(text, set('a', 'flags', ['dark', 'safe']))).toMatch(/^refused.*anchor/);
  expect(edited(text, set('b', 'flags', ['safe']))).toBe(text.replace('*f', '[safe]'));
});

test('a file with only a comment gains its first room', () => {
  expect(edited('# Soon.\n', { op: 'add', kind: 'room', label: '007', name: 'A' })).toBe(
    "# Soon.\nrooms:\n  - id: '007'\n    name: A\n",
  );
});

const TEXTS = [
  'null',
  '007',
  '- a: b',
  ' lead\n  in',
  'a\n\n',
  '"\'\\',
  '*x &y',
  '$& #',
  '\u001b[1m',
  'long '.repeat(40).trim(),
];

test.each(['inn', 'town', 'countryside'])('random edits of %s are made, and keep its comments', (area) => {
  let seed = area.length;
  const pick = <Item>(items: readonly Item[]): Item => items[(seed = (seed * 48271) % 2147483647) % items.length]!;
  let text = readFileSync(`areas/${area}.yaml`, 'utf8');
  const comments = text.match(/^#.*/gm);
  for (let round = 0; round < 2; round++) {
    const rooms = [.../^rooms:\n(?:[ #].*\n|\n)*/m.exec(text)![0].matchAll(/^ {2}- id: (\S+)/gm)].map(([, id]) => id!);
    const label = `new${round}`;
    const edits: AreaEdit[] = [
      { op: 'add', kind: 'room', label, name: pick(TEXTS) },
      { op: 'add', kind: 'object', label, name: pick(TEXTS) },
      { op: 'link', room: pick(rooms), direction: pick(['north', 'up', 'west']), to: label },
      { op: 'place', kind: 'object', what: label, room: pick(rooms) },
      ...TEXTS.map((value) => set(pick(rooms), pick(['name', 'description']), value)),
      { op: 'delete', kind: 'room', label: pick(rooms) },
    ];
    const result = applyEdits(text, area, edits);
    expect(result).toEqual({ text: expect.stringContaining(`- id: ${label}\n`) });
    if ('text' in result) text = result.text;
    expect(text.match(/^#.*/gm)).toEqual(comments);
  }
});

test('any part of a converted area can be deleted, and leaves nothing pointing at it', async () => {
  const { area } = await read({ 'mill.are': readFileSync('test/formats/diku/mill.are', 'utf8') });
  const text = writeArea(area!);
  const { said: before } = await read({ 'mill.yaml': text });
  const kinds = [
    ['room', 'rooms'],
    ['object', 'objects'],
    ['creature', 'mobiles'],
  ] as const;
  for (const [kind, section] of kinds) {
    for (const { id } of area![section]) {
      const label = id.replace('mill:', '');
      const result = applyEdits(text, 'mill', [{ op: 'delete', kind, label }], []);
      const after = await read({ 'mill.yaml': 'text' in result ? result.text : result.refused });
      expect(after.area?.[section].map((part) => part.id)).toEqual(
        area![section].flatMap((part) => (part.id === id ? [] : part.id)),
      );
      const naming = (said: string[]) => said.filter((line) => line.includes(label) && !line.includes('warning:'));
      expect(naming(after.said)).toHaveLength(naming(before).length);
    }
  }
});
