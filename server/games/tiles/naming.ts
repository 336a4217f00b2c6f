import { answeringTo, parseNaming, wordsIn } from '../../engine/index.ts';
import type { Thing } from './kinds.ts';

function tidy(name: string): string {
  return name.trim().toLowerCase().replaceAll(/\s+/g, ' ');
}

/** What a typed name picks out: one thing, or several after "all". A whole name beats part of a longer one. */
export function named<Item extends Thing>(typed: string, things: readonly Item[]): Item[] {
  const inFull = (name: string): Item[] => things.filter(({ text }) => tidy(text) === tidy(name));
  const [exact] = inFull(typed);
  if (exact) return [exact];
  const { words, which } = parseNaming(tidy(typed));
  if (which === 'all' && words.length === 0) return [...things];
  const numbered = typeof which === 'number' ? inFull(typed.slice(typed.indexOf('.') + 1)) : [];
  const matches = numbered.length > 0 ? numbered : answeringTo(words, things, ({ text }) => wordsIn(text));
  if (which === 'all') return matches;
  const place = which === 'one' ? 1 : which;
  return place < 1 ? [] : matches.slice(place - 1, place);
}

/** What to type to mean exactly this one of the things. */
export function nameAmong(thing: Thing, things: readonly Thing[]): string {
  const name = tidy(thing.text);
  const place = things.filter(({ text }) => tidy(text) === name).indexOf(thing);
  return place > 0 ? `${place + 1}.${name}` : name;
}

/** A thing as it stands in a sentence: "the Axe". */
export function the({ text }: Thing): string {
  const [article] = /^(?:the|an?|some) /i.exec(text) ?? [];
  return article ? article.toLowerCase() + text.slice(article.length) : `the ${text}`;
}
