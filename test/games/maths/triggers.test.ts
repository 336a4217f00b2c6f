import { expect, test } from 'vitest';
import { readAreas } from '../../../server/formats/index.ts';
import { standardRules } from '../../../server/runtime/rules.ts';
import { scene } from '../../support/scene.ts';

const VAULT = `problems:
  lock:
    sum: 6*7
    do: { door: { direction: north, state: open } }
rooms:
  - id: hall
    name: Hall
    exits: { north: { to: vault, door: door, state: locked } }
    triggers: [{ on: verb, verb: knock, do: { problem: lock } }]
  - { id: vault, name: Vault }
`;

test("any area's trigger can pose a sum, which opens a door only once it is solved", async () => {
  const s = await scene(VAULT);
  const [ada, bo] = s.cast('Ada', 'Bo');
  ada.types('knock', 'answer 41');
  expect(bo.asks('north')).toContain('closed');
  await s.restart();
  expect(ada.asks('answer 42', 'north')).toMatch(/^Vault/);
});

test.each([
  ['6*7', '6*', 3],
  ['6*7', '1/3', 3],
  ['problem: lock', 'problem: lokc', 9],
  ['door: { direction: north, state: open }', 'set: opened', 4],
])('"%s" written as "%s" is an error on line %i', async (right, wrong, line) => {
  const { problems } = await readAreas(
    [{ name: 'a.yaml', bytes: Buffer.from(VAULT.replace(right, wrong)) }],
    standardRules(),
  );
  expect(problems).toMatchObject([{ severity: 'error', line }]);
});

test('a second login that takes over in mid-sum is shown the sum', async () => {
  const [ada] = (await scene(VAULT)).cast('Ada');
  ada.types('knock').views();
  ada.returns();
  expect(ada.views().map(({ kind }) => kind)).toEqual(['room', 'grid']);
});
