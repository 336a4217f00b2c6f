import { expect, test } from 'vitest';
import { opponentOf, startFight } from '../../../server/features/combat/index.ts';
import {
  adjustVitals,
  effectsOf,
  isAffected,
  levelOf,
  maximaOf,
  vitalsOf,
} from '../../../server/features/sheet/index.ts';
import { land } from './land.ts';

test.each(['transfer bo', 'force bo north', 'restore', 'advance bo 5', 'peace', 'invis'])(
  'a player has no "%s"',
  async (line) => {
    expect((await land()).ada.asks(line)).toMatch(/no command/);
  },
);

test('transfer brings a player or sends them, and leaves higher staff alone', async () => {
  const { s, ada, admin, creature } = await land();
  ada.goesTo('peak');
  admin.types('transfer ada');
  expect(ada.entity.place).toBe('test:hall');
  admin.types('transfer ada to wood');
  expect(ada.read()).toMatch(/Admin moves you to The Wood/);
  const guard = creature('guard', 'hall');
  admin.types('transfer guard ada');
  expect(guard.place).toBe('test:wood');
  expect(admin.asks('transfer ada wod')).toMatch(/Did you mean "wood"/);
  expect(s.join('Bea', 'builder').asks('transfer admin wood')).toMatch(/higher role/);
});

test('force says who did it, and has limits', async () => {
  const { s, ada, admin } = await land();
  const bea = s.join('Bea', 'builder');
  s.join('Cyd', 'builder');
  s.forget();
  admin.types('force ada say {hello}');
  ada.sees('Admin makes you do this: say {hello}', 'You say, "{hello}"');
  for (const line of ['ada home', 'ada conf colour off', 'bea purge', 'bea got wood', 'bea at wood look']) {
    expect(admin.asks(`force ${line}`)).toMatch(/^Nobody can be forced/);
  }
  for (const name of ['admin', 'cyd', 'bea']) expect(bea.asks(`force ${name} north`)).toMatch(/^Only those below/);
  expect(admin.asks('force ada south')).toBe('That did not work. Ada cannot go south from here.');
});

test('at acts elsewhere and comes back unseen, even after a refusal', async () => {
  const { ada, admin } = await land();
  expect(ada.asks('at cellar look')).not.toMatch(/Exits/);
  expect(admin.asks('at cellar get pebble')).toBe('You pick up a pebble.');
  expect(admin.asks('at cellar get pebble')).toMatch(/already have/);
  expect(admin.entity.place).toBe('test:hall');
  ada.sees();
});

test('restore fills the vitals and lifts ailments alone', async () => {
  const { s, ada, admin, affect } = await land();
  adjustVitals(s.world, ada.entity, { hitPoints: -23, mana: -40, movement: -100 });
  for (const flag of ['poison', 'flying']) affect(ada, flag);
  expect(admin.asks('restore ada')).toBe('You restore Ada to full health.');
  expect(vitalsOf(s.world, ada.entity)).toEqual(maximaOf(s.world, ada.entity));
  expect(effectsOf(s.world, ada.entity).map(({ name }) => name)).toEqual(['flying']);
});

test('advance is for an admin, within the levels', async () => {
  const { s, ada, admin } = await land();
  expect(s.join('Bea', 'builder').asks('advance ada 9')).toMatch(/no command/);
  expect(admin.asks('advance ada 0')).toMatch(/Levels go from 1/);
  admin.types('advance ada 9');
  expect(levelOf(s.world, ada.entity)).toBe(9);
});

test('invis hides staff from lower roles in the room, in "who" and on the move', async () => {
  const { s, ada, admin, affect } = await land();
  const bea = s.join('Bea', 'builder');
  affect(ada, 'detect-invisible');
  bea.types('invis');
  expect(ada.asks('look') + ada.asks('who')).not.toMatch(/Bea/);
  expect(admin.asks('who')).toMatch(/Bea/);
  bea.types('north', 'goto hall').leaves('quit');
  ada.sees();
  bea.returns();
  bea.types('invis');
  expect(ada.asks('who')).toMatch(/Bea/);
});

test('peace ends a fight and calms the aggressive', async () => {
  const { s, ada, admin, creature } = await land();
  const wolf = creature('wolf', 'hall');
  startFight(s.world, wolf, ada.entity);
  expect(opponentOf(s.world, wolf)).toBe(ada.entity);
  admin.types('peace');
  s.wait(10);
  expect([opponentOf(s.world, wolf), opponentOf(s.world, ada.entity)]).toEqual([undefined, undefined]);
  expect(isAffected(s.world, wolf, 'calm')).toBe(true);
});
