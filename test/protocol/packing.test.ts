import { expect, test } from 'vitest';
import { pack, unpack } from '../../server/protocol/packing.ts';

const acorn = { ref: '#4', name: [{ text: 'an acorn', colour: 'green' }], line: 'An acorn lies here.', count: 2 };
const bare = {
  kind: 'room',
  topic: 'room',
  id: 'lane:1',
  name: 'A lane',
  description: 'It bends.',
  exits: [],
  entrances: [],
  objects: [],
  characters: [],
};
const ROOM_DIFFERENCES = [
  {},
  { topic: 'scrying' },
  { aside: true },
  { untitled: true },
  { name: [{ text: 'A lane', bold: true }], description: [{ text: 'It bends.' }] },
  { exits: [{ direction: 'north' }, { direction: 'up', closed: true }] },
  { entrances: ['gate'] },
  { objects: [acorn] },
  { characters: [{ ref: '#9', name: 'Bo' }] },
];
const PROMPT_DIFFERENCES = [{}, { text: '' }, { secret: true }, { keys: true }, { overlay: 'menu' }];
const views = [
  ...ROOM_DIFFERENCES.map((difference) => ({ ...bare, ...difference })),
  { kind: 'sentence', topic: 'speech', text: 'Hello.' },
];
const messages = [
  ...views.flatMap((view) => [[], [0], [7], [7, 8]].map((to) => ({ type: 'show', to, view }))),
  ...PROMPT_DIFFERENCES.map((difference) => ({ type: 'done', session: 7, prompt: { text: '> ', ...difference } })),
  { type: 'alive' },
];

const afterJson = (value) => JSON.parse(JSON.stringify(value));

test.each(messages)('%j crosses the link unchanged', (message) => {
  expect(unpack(afterJson(pack(message)))).toEqual(message);
});

test("an everyday reply crosses with no key, and the probe's answer as every version reads it", () => {
  const view = { ...bare, exits: [{ direction: 'north' }] };
  expect(JSON.stringify(pack({ type: 'show', to: [7], view }))).not.toContain('{');
  expect(JSON.stringify(pack({ type: 'done', session: 7, prompt: { text: '> ' } }))).not.toContain('{');
  expect(pack({ type: 'speaks', version: 3 })).toEqual({ type: 'speaks', version: 3 });
});
