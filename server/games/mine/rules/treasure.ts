import type { Dice } from '../../../engine/index.ts';
import { TREASURE_KINDS, type Collection, type MineData } from './data.ts';

type Page = {
  readonly collection: string;
  /** By the item's name. */
  readonly counts: Readonly<Record<string, number>>;
  /** The collection has been full, and stays earned if more items are later added to it. */
  readonly earned: boolean;
};

/** A page for each collection, in the order they were begun. Plain data to be saved, which starts as `[]`. */
export type Journal = readonly Page[];

export interface Find {
  readonly collection: Collection;
  readonly item: string;
}

export interface Recorded {
  readonly journal: Journal;
  /** How many of this item the journal now holds. */
  readonly count: number;
  /** This find filled the collection for the first time, and so earns its achievement if it has one. */
  readonly completed: boolean;
}

export interface Progress {
  readonly collection: Collection;
  /** All of its items, with 0 for those not yet found. */
  readonly items: readonly { readonly name: string; readonly count: number }[];
  /** How many different items have been found. */
  readonly found: number;
  readonly earned: boolean;
}

function countOn(page: Page | undefined, item: string): number {
  return page && Object.hasOwn(page.counts, item) ? (page.counts[item] ?? 0) : 0;
}

function byWeight<Choice extends { readonly weight: number }>(dice: Dice, choices: readonly Choice[]): Choice {
  let roll = dice.below(choices.reduce((sum, { weight }) => sum + weight, 0));
  for (const choice of choices) {
    roll -= choice.weight;
    if (roll < 0) return choice;
  }
  throw new RangeError('A roll below the sum of the weights must land on one of them.');
}

/** What a treasure broken in this band turns out to be. The band is that of the treasure's own row. */
export function drawTreasure(data: MineData, dice: Dice, band: number, journal: Journal): Find {
  const kind = dice.pick(TREASURE_KINDS);
  const fitting = data.collections.filter((one) => one.kind === kind && one.age === band);
  const preferred = progressOf({ collections: fitting }, journal).findLast(({ found, items }) => found < items.length);
  const collection = preferred && !dice.oneIn(4) ? preferred.collection : byWeight(dice, fitting);
  return { collection, item: byWeight(dice, collection.items).name };
}

export function record(journal: Journal, { collection, item }: Find): Recorded {
  const before = journal.find((page) => page.collection === collection.id);
  const count = countOn(before, item) + 1;
  const wasEarned = before?.earned ?? false;
  const completed = !wasEarned && collection.items.every(({ name }) => name === item || countOn(before, name) > 0);
  const counts = { ...before?.counts, [item]: count };
  const after = { collection: collection.id, counts, earned: wasEarned || completed };
  const pages = before ? journal.map((page) => (page === before ? after : page)) : [...journal, after];
  return { journal: pages, count, completed };
}

/** The collections begun, in that order. Pages for collections that the data no longer has are passed over. */
export function progressOf({ collections }: Pick<MineData, 'collections'>, journal: Journal): Progress[] {
  return journal.flatMap((page) => {
    const collection = collections.find(({ id }) => id === page.collection);
    if (collection === undefined) return [];
    const items = collection.items.map(({ name }) => ({ name, count: countOn(page, name) }));
    return [{ collection, items, found: items.filter(({ count }) => count > 0).length, earned: page.earned }];
  });
}
