import { plain } from '../../protocol/text.ts';
import type { Entity } from '../entities.ts';
import { distinguishes } from '../events.ts';
import { keywordsOf, nameOf, refOf, wordsIn } from '../identity.ts';
import type { World } from '../world.ts';

const ARTICLES = new Set(['the', 'a', 'an', 'my', 'some']);
const SELF = new Set(['me', 'self', 'myself']);

/** A name as it was typed: `sword`, `2.long sword`, `all`, `all.coin`. */
export interface Naming {
  readonly words: readonly string[];
  readonly which: 'one' | 'all' | number;
  readonly ref?: string;
}

export function parseNaming(typed: string): Naming {
  if (/^#\d+$/.test(typed)) return { words: [], which: 'one', ref: typed };
  const [, all, ordinal, rest = ''] = /^(?:(all)(?:[. ]|$)|(\d+)\.)?(.*)$/is.exec(typed) ?? [];
  const words = wordsIn(rest).filter((word, index, { length }) => index === length - 1 || !ARTICLES.has(word));
  // Or "all.???" would mean everything.
  if (words.length === 0 && rest !== '') words.push(rest);
  return { words, which: all ? 'all' : ordinal ? Number(ordinal) : 'one' };
}

/** The items that answer to all the words. Whole words beat the starts of words. */
export function answeringTo<Item>(
  words: readonly string[],
  items: readonly Item[],
  keywords: (item: Item) => readonly string[],
): Item[] {
  if (words.length === 0) return [];
  const loosely = items.filter((item) => {
    const known = keywords(item);
    return words.every((word) => known.some((keyword) => keyword.startsWith(word)));
  });
  const exactly = loosely.filter((item) => words.every((word) => keywords(item).includes(word)));
  return exactly.length > 0 ? exactly : loosely;
}

/** How a thing is listed among others of its name. */
export function labelAmongOthers(world: World, entity: Entity): string {
  const name = plain(nameOf(world, entity));
  const mark = world.ask(distinguishes, { entity });
  return mark === undefined ? name : `${name} (${mark})`;
}

/** What a name picks out. Where one thing was meant and several come back, they differ, and the actor must choose. */
export function pickNamed(world: World, actor: Entity, naming: Naming, candidates: readonly Entity[]): Entity[] {
  const { words, which, ref } = naming;
  if (ref !== undefined) return candidates.filter((entity) => refOf(entity) === ref);
  if (which === 'all' && words.length === 0) return [...candidates];
  const named = words.join(' ');
  if (SELF.has(named) && candidates.includes(actor)) return [actor];
  const matches = answeringTo(words, candidates, (entity) => keywordsOf(world, entity));
  if (which === 'all') return matches;
  if (which !== 'one') return which < 1 ? [] : matches.slice(which - 1, which);
  // A thing's whole name means that thing, though a longer name may contain it.
  const inFull = matches.filter((entity) => parseNaming(plain(nameOf(world, entity))).words.join(' ') === named);
  const distinct = new Map<string, Entity>();
  for (const entity of inFull.length > 0 && (words.length > 1 || inFull[0]?.kind === 'player') ? inFull : matches) {
    const label = labelAmongOthers(world, entity);
    if (!distinct.has(label)) distinct.set(label, entity);
  }
  return [...distinct.values()];
}
