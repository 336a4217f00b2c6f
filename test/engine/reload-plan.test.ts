import { expect, test } from 'vitest';
import { describePlan, describeTouched, planReload } from '../../server/engine/index.ts';
import { readAreas } from '../../server/formats/index.ts';
import { scene } from '../support/scene.ts';

const INN = `
name: Inn
rooms:
  - { id: hall, name: Hall, description: Old paint., exits: { north: shed }, objects: [lamp, games:chess] }
  - { id: shed, name: Shed, exits: { south: hall }, objects: [rake, games:checkers], creatures: [cat] }
objects:
  - { id: lamp, name: a lamp }
  - { id: rake, name: a rake }
creatures:
  - { id: cat, name: a cat }
`;
const SMALLER = `
name: Inn
rooms:
  - { id: hall, name: Hall, description: New paint., objects: [lamp, games:chess] }
  - { id: loft, name: Loft }
objects:
  - { id: lamp, name: a bright lamp }
`;
const TALE =
  'name: Tale\nrealm: story\nrooms: [{ id: gate, name: Gate, finds: [key] }]\nobjects: [{ id: key, name: a key }]';

/** The whole printed plan, which must leave no trace. */
async function planned(s, files, gone: string[] = []) {
  const sources = Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(String(text)) }));
  const { areas } = await readAreas(sources, s.world.rules);
  s.forget();
  const plan = planReload(s.world.atlas, areas, gone);
  const lines = [...describePlan(plan), ...describeTouched(s.world, plan)];
  expect([s.world.unsaved, s.world.takeDeliveries()]).toEqual([0, []]);
  return lines;
}

test('the plan names what changes, and the players and games that it touches', async () => {
  const s = await scene({ 'inn.yaml': INN });
  const [ada, bo, cy] = s.cast('Ada', 'Bo', 'Cy');
  ada.types('north', 'get rake', 'sit').leaves();
  bo.types('north', 'sit');
  cy.types('get lamp', 'sit');
  expect(await planned(s, { 'inn.yaml': SMALLER })).toEqual([
    'inn: 1 room added, 1 room changed, 1 room removed, 1 object changed, 1 object removed, 1 creature removed, placements changed.',
    '  Rooms added: loft.',
    '  Rooms changed: hall.',
    '  Rooms removed: shed.',
    '  Objects changed: lamp.',
    '  Objects removed: rake.',
    '  Creatures removed: cat.',
    'Players in a removed room, who move somewhere safe: Bo and Ada (offline).',
    'Players in a changed room: Cy.',
    'Players who have a removed object, and keep it: Ada (offline).',
    'Players who have a changed object: Cy.',
    'The game of checkers in inn:shed ends with no winner: Bo and Ada (offline).',
    'The game of chess in inn:hall goes on: Cy.',
  ]);
  ada.returns();
  ada.types('move 11-15');
  expect(await planned(s, { 'inn.yaml': SMALLER })).toContain(
    'The game of checkers in inn:shed moves to inn:hall: Ada and Bo.',
  );
});

test('a story is played by those in it, and by those who will come back to it', async () => {
  const s = await scene({ 'inn.yaml': INN, 'tale.yaml': TALE });
  const [ada, bo] = s.cast('Ada', 'Bo', 'Cy');
  ada.goesTo('tale');
  bo.goesTo('tale').types('get key').goesTo('inn');
  expect((await planned(s, { 'tale.yaml': TALE.replace('a key', 'an old key') })).slice(2)).toEqual([
    'Players who have a changed object: Bo.',
    'The story game in tale goes on: Ada and Bo.',
  ]);
  expect(await planned(s, {}, ['tale'])).toContain('The story game in tale ends: Ada and Bo.');
});

test('a large plan is cut short, with what is removed first', async () => {
  const s = await scene({ 'inn.yaml': INN });
  s.cast(...'ABCDEFGHIJK'.split('').map((letter) => `${letter}ob`));
  const files = Array.from({ length: 30 }, (_, n) => [`new${n}.yaml`, 'name: New\nrooms: [{ id: a, name: A }]']);
  const lines = await planned(s, Object.fromEntries(files), ['inn']);
  expect(lines[0]).toMatch(/^inn: area removed/);
  expect(lines.slice(20)).toEqual([
    'And 11 more areas.',
    'Players in a removed room, who move somewhere safe: Aob, Bob, Cob, Dob, Eob, Fob, Gob, Hob and 3 more.',
  ]);
});
