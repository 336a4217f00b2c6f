import { expect, test } from 'vitest';
import { Dice } from '../../../../server/engine/index.ts';
import { drawTreasure, mineSchema, progressOf, record } from '../../../../server/games/mine/rules/index.ts';
import type { Find, Journal } from '../../../../server/games/mine/rules/index.ts';
import { collections } from './sketch.ts';

const items = [{ name: 'shell', weight: 3 }, 'constructor'];
const data = mineSchema.parse({
  collections: [...collections, { id: 'sea', name: 'Sea', kind: 'fossil', age: 2, weight: 4, items }],
});

function found(id: string, item: string): Find {
  const collection = data.collections.find((one) => one.id === id);
  if (!collection) throw new Error(id);
  return { collection, item };
}

const journalOf = (...finds: Find[]) => finds.reduce<Journal>((journal, find) => record(journal, find).journal, []);

function draws(journal: Journal): Find[] {
  const dice = Dice.seeded(7);
  return Array.from({ length: 15_000 }, () => drawTreasure(data, dice, 2, journal));
}

const share = (finds: Find[], fits: (find: Find) => boolean) => finds.filter(fits).length / finds.length;
const near = (actual: number, wanted: number) => expect(Math.abs(actual - wanted)).toBeLessThan(0.025);
const isFossil = ({ collection }: Find) => collection.kind === 'fossil';
const isSea = ({ collection }: Find) => collection.id === 'sea';

test('D6, D7: kinds are equally likely, age is the band, and collections and items go by weight', () => {
  const finds = draws([]);
  expect(new Set(finds.map(({ collection }) => collection.age))).toEqual(new Set([2]));
  for (const kind of ['artifact', 'fossil', 'mineral'])
    near(
      share(finds, (one) => one.collection.kind === kind),
      1 / 3,
    );
  near(share(finds.filter(isFossil), isSea), 4 / 5);
  near(
    share(finds.filter(isSea), ({ item }) => item === 'shell'),
    3 / 4,
  );
});

test('D6, D7: the last collection begun and unfinished is used outright three times in four', () => {
  const begun = [found('sea', 'shell'), found('fossil-2', 'one'), found('sea', 'shell'), found('fossil-3', 'one')];
  near(share(draws(journalOf(...begun)).filter(isFossil), isSea), (1 / 4) * (4 / 5));
  const finished = journalOf(...begun, found('fossil-2', 'two'));
  near(share(draws(finished).filter(isFossil), isSea), 3 / 4 + (1 / 4) * (4 / 5));
});

test('D8: the journal counts items, and a full collection is earned once', () => {
  const twice = journalOf(found('sea', 'shell'), found('sea', 'shell'));
  expect(progressOf(data, twice)).toMatchObject([{ found: 1, earned: false, items: [{ count: 2 }, { count: 0 }] }]);
  const full = record(twice, found('sea', 'constructor'));
  expect(full).toMatchObject({ count: 1, completed: true });
  const again = record(full.journal, found('sea', 'shell'));
  expect(again).toMatchObject({ count: 3, completed: false });
  expect(progressOf(data, again.journal)).toMatchObject([{ found: 2, earned: true }]);
  expect(progressOf({ collections: [] }, again.journal)).toEqual([]);
});
