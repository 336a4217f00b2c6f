import { expect, test } from 'vitest';
import { adjustCondition, conditionOf } from '../../../server/features/body/index.ts';
import { liquids } from '../../../server/features/food/index.ts';
import { effectsOf } from '../../../server/features/sheet/index.ts';
import { LIQUIDS } from '../../../server/formats/diku/rom/tables.ts';
import { withThings } from '../../support/things.ts';

async function starving(more) {
  const stage = await withThings(
    [
      'id: pie, name: a pie, type: food, values: [41, 7]',
      'id: toadstool, name: a toadstool, type: food, values: [3, 1, 0, 1]',
      'id: mug, name: a mug, type: drink, values: [20, 20], valueNames: [null, null, beer]',
      'id: cup, name: a cup, type: drink, values: [5, 0]',
      'id: well, name: a well, type: fountain, portable: false',
    ],
    more,
  );
  adjustCondition(stage.s.world, stage.ada.entity, { full: -48, thirst: -48, hunger: -48 });
  return { ...stage, condition: () => conditionOf(stage.s.world, stage.ada.entity) };
}

test('food fills, and bad food poisons for twice its fullness', async () => {
  const { s, ada, make, condition } = await starving();
  for (const id of ['toadstool', 'pie', 'pie']) make(id);
  ada.types('eat toadstool', 'eat pie');
  expect(condition()).toMatchObject({ full: 44, hunger: 8 });
  expect(effectsOf(s.world, ada.entity)).toMatchObject([{ name: 'poison', hours: 6 }]);
  expect(ada.asks('eat pie')).toMatch(/too full/);
});

test('a serving of beer is 12, and a fountain gives three of water', async () => {
  const { ada, make, hall, condition } = await starving();
  const mug = make('mug');
  make('well', hall);
  ada.types('drink mug');
  expect([condition(), mug.values[1]]).toEqual([{ drunk: 4, full: 3, thirst: 9, hunger: 6 }, 8]);
  ada.types('drink');
  expect(condition()).toMatchObject({ full: 15, thirst: 48 });
});

test('liquids are poured and filled, and never mixed', async () => {
  const { ada, make, hall } = await starving();
  const [mug, cup] = [make('mug'), make('cup'), make('well', hall)];
  expect(ada.asks('pour mug into cup')).toBe('You pour beer from a mug into a cup.');
  expect([mug.values[1], cup.values[1]]).toEqual([15, 5]);
  expect(ada.asks('fill mug')).toMatch(/There is beer in a mug/);
  expect(ada.asks('pour mug out', 'drink mug')).toBe('A mug is empty.');
  expect(ada.asks('fill mug', 'look in mug')).toBe('A mug is full of water, which looks clear.');
});

test("the table has all of ROM's liquids, and an area can change one", async () => {
  const { s, ada, make } = await starving('liquids: { beer: { serving: 1 } }');
  expect([...liquids.all(s.world).keys()]).toEqual(LIQUIDS);
  const mug = make('mug');
  ada.types('drink mug');
  expect(mug.values[1]).toBe(19);
});
