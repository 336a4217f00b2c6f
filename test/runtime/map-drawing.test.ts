import { Parser } from 'saxen';
import { expect, test } from 'vitest';
import { Atlas, Dice, DIRECTIONS } from '../../server/engine/index.ts';
import { loadAreas, readAreas } from '../../server/formats/index.ts';
import { drawMap } from '../../server/runtime/map-drawing/index.ts';
import { standardRules } from '../../server/runtime/rules.ts';
import { corpusPath, describeWithCorpus } from '../support/corpus.ts';

const RULES = standardRules([]);

/** The document as a tree. It throws if the tags do not nest, or on what XML forbids. */
function parsed(svg) {
  expect(svg).not.toMatch(/[\0-\x08\x0b-\x1f\ufffe\uffff\p{Surrogate}]|&(?!#\d+;)|NaN|"undefined"/u);
  const open = [{ children: [] }];
  const parser = new Parser();
  const fail = (error) => {
    throw error;
  };
  parser.on('error', fail).on('warn', fail);
  parser.on('openTag', (name, attributes) => {
    const node = Object.assign({ name, text: '', children: [] }, attributes());
    open.at(-1).children.push(node);
    open.push(node);
  });
  parser.on('text', (text, decode) => (open.at(-1).text += decode(text)));
  parser.on('closeTag', () => open.pop());
  parser.parse(svg);
  expect(open).toHaveLength(1);
  return open[0].children[0];
}

/** Every element, with the shift that the groups around it add up to. */
function flattened(node, dx = 0, dy = 0, all = []) {
  all.push(Object.assign(node, { dx, dy }));
  const [, x = 0, y = 0] = /translate\((\S+) (\S+?)\)/.exec(node.transform ?? '')?.map(Number) ?? [];
  for (const child of node.children) flattened(child, dx + x, dy + y, all);
  return all;
}

function draw(areas) {
  const root = parsed(
    drawMap(
      new Atlas(areas),
      areas.filter(({ rooms }) => rooms.length > 0),
    ),
  );
  const all = flattened(root);
  const rooms = all
    .filter((node) => node['data-room'])
    .map(({ children, dx, dy, 'data-room': id }) => {
      const box = children.find(({ name }) => name === 'rect');
      const [left, top] = [Number(box.x) + dx, Number(box.y) + dy];
      return {
        id,
        left,
        top,
        right: left + Number(box.width),
        bottom: top + Number(box.height),
        spoken: children[0].text,
        written: children.flatMap(({ name, text }) => (name === 'text' ? text : [])).join(' '),
        marks: children.flatMap((child) => child['xlink:href']?.slice(1) ?? []),
      };
    });
  const lines = all
    .filter((node) => node.class?.startsWith('way') && node.d.includes('L'))
    .map(({ d, dx, dy, class: style }) => ({
      isBent: style.includes('bent'),
      corners: [...d.matchAll(/([\d.]+),([\d.]+)/g)].map(([, x, y]) => [Number(x) + dx, Number(y) + dy]),
    }));
  return { root, all, rooms, lines, room: (id) => rooms.find((room) => room.id === id) };
}

async function drawFiles(files) {
  const sources = Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
  const { areas, problems } = await readAreas(sources, RULES);
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return draw(areas);
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Those of `shapes` that overlap a room's box. Rooms are sorted into strips first, to keep a whole world quick. */
function overRooms(shapes, rooms) {
  const stripsOf = ({ left, right }) =>
    Array.from({ length: (right >> 8) - (left >> 8) + 1 }, (_, index) => (left >> 8) + index);
  const strips = [];
  for (const room of rooms) for (const strip of stripsOf(room)) (strips[strip] ??= []).push(room);
  return shapes.filter((shape) =>
    stripsOf(shape).some((strip) => strips[strip]?.some((room) => room !== shape && overlap(shape, room))),
  );
}

function expectSound(areas) {
  const { root, rooms, lines } = draw(areas);
  const idsOf = (all) => all.map(({ id }) => String(id)).sort();
  expect(idsOf(rooms)).toEqual(idsOf(areas.flatMap((area) => area.rooms)));
  expect(
    rooms.filter(({ left, top, right, bottom }) => left < 0 || top < 0 || right > root.width || bottom > root.height),
  ).toEqual([]);
  expect(overRooms(rooms, rooms)).toEqual([]);
  const stretches = lines.flatMap(({ corners }) =>
    corners.slice(1).map(([x, y], index) => {
      const [fromX, fromY] = corners[index];
      return {
        left: Math.min(x, fromX),
        right: Math.max(x, fromX),
        top: Math.min(y, fromY),
        bottom: Math.max(y, fromY),
      };
    }),
  );
  expect(stretches.length).toBeGreaterThan(0);
  expect(overRooms(stretches, rooms)).toEqual([]);
}

const KEEP = `
name: The Keep
rooms:
  - id: hall
    name: Hall
    description: x
    exits: { north: { to: vault, door: true, state: locked }, east: yard, west: hall, up: loft, south: 'moor:heath' }
    entrances: { moor: moor }
  - { id: vault, name: Vault, description: x, exits: { south: { to: hall, door: true, state: locked } } }
  - { id: yard, name: Yard, description: x, exits: { west: hall, east: pit, north: vault } }
  - { id: pit, name: Pit, description: x, exits: { south: 'far:away' } }
  - { id: loft, name: Loft, description: x, exits: { down: hall } }
`;
const MOOR = 'name: The Moor\nrooms: [{ id: heath, name: Heath, description: x, exits: { north: "keep:hall" } }]';

test('each kind of exit is told apart, in the picture and in words', async () => {
  const { root, all, room, lines } = await drawFiles({ 'keep.yaml': KEEP, 'moor.yaml': MOOR });
  expect(root.children[0].text).toBe('Map of The Keep and The Moor');
  expect(root.children[1].text).toMatch(/^6 rooms/);
  expect(all.flatMap((node) => node['aria-label'] ?? [])).toEqual([
    'Legend',
    'The Keep: 5 rooms',
    '1 level up',
    'Starting level',
    'The Moor: 1 room',
  ]);
  expect(room('keep:hall').marks.sort()).toEqual(['away', 'away-stub', 'locked', 'loop', 'named', 'up']);
  expect(room('keep:hall').written).toBe('Hall hall S: The Moor, Heath up: Loft enter moor: The Moor, Heath');
  expect(room('keep:hall').spoken.split('\n')).toEqual([
    'Hall (keep:hall).',
    'North (locked door): Vault.',
    'East: Yard.',
    'South: The Moor, Heath.',
    'West: back here.',
    'Up: Loft.',
    'Enter moor: The Moor, Heath.',
  ]);
  expect(room('keep:pit').written).toContain('far:away (not loaded)');
  expect(room('keep:vault').bottom).toBeLessThan(room('keep:hall').top);
  expect(lines.map(({ isBent }) => isBent)).toEqual([false, false, false, true]);
  const [, straight, bent] = all.filter((node) => node['xlink:href']?.endsWith('arrow'));
  expect(straight.transform).toMatch(`translate(${room('keep:pit').left - straight.dx} `);
  expect(bent['xlink:href']).toBe('#bent-arrow');
});

test("a builder's text stays text", () => {
  const name = [{ text: '</text><b>', colour: 'red' }, { text: ' "A" & \x1b[31mB\0\uffff\ud800\u202e\n]]>' }];
  const rooms = [{ id: 'a:"<', name, exits: [], entrances: [{ name: '<i>', to: '&' }] }];
  const drawing = draw([{ id: 'a', name, rooms, objects: [], mobiles: [], resets: [] }]);
  expect(drawing.root.children[0].text).toBe('Map of </text><b> "A" & B ]]>');
  expect(drawing.rooms[0].written).toBe('</text><b> "A" & B ]]> "< enter <i>: & (not loaded)');
});

test('a tile map keeps its places, even where nothing joins them', async () => {
  const { all, room } = await drawFiles({
    'isles.csv': '"a beach,0","the sea,99","a rock,0"\n"a hut,0","the sea,99","the sea,99"',
  });
  expect(room('isles:c1').top).toBe(room('isles:a1').top);
  expect(all.filter((node) => node.class === 'obstacle').map(({ text }) => text)).toEqual(Array(3).fill('the sea'));
});

test.each([1, 2, 3])('in a random maze nothing overlaps, and no exit is lost (seed %i)', (seed) => {
  const dice = Dice.seeded(seed);
  const exits = () =>
    DIRECTIONS.filter(() => dice.below(8) < seed).map((direction) => ({ direction, to: `a:${dice.below(40)}` }));
  const rooms = Array.from({ length: 40 }, (_, index) => ({ id: `a:${index}`, name: 'Maze', exits: exits() }));
  const areas = [{ id: 'a', name: 'Maze', rooms, objects: [], mobiles: [], resets: [] }];
  expectSound(areas);

  const drawing = draw(areas);
  const arrows = drawing.all.filter((node) => node['xlink:href']?.endsWith('arrow')).length - 1;
  const told = drawing.rooms
    .flatMap(({ marks }) => marks)
    .filter((mark) => ['far', 'loop', 'up', 'down'].includes(mark));
  expect(2 * drawing.lines.length - arrows + told.length).toBe(rooms.flatMap((room) => room.exits).length);
});

test('the bundled world has every room once, and nothing overlaps', async () => {
  expectSound((await loadAreas(['areas'], RULES)).areas);
});

describeWithCorpus('stock ROM', () => {
  test('every room is there once, nothing overlaps, and no street of Midgaard bends', async () => {
    const { areas } = await loadAreas([corpusPath('areas', 'rom24')], RULES);
    expectSound(areas);
    const { lines, rooms } = draw(areas.filter(({ id }) => id === 'midgaard'));
    expect(lines.filter(({ isBent }) => isBent)).toEqual([]);
    expect(rooms.filter(({ marks }) => marks.includes('far'))).toEqual([]);
  });
});
