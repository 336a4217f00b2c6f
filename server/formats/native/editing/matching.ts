import { isDeepStrictEqual } from 'node:util';
import { isMapping } from '../../../engine/written.ts';
import type { Data } from './draft.ts';
import type { Entry } from './entries.ts';

/** What becomes of one place in a collection, in the order of the text. */
export type Fate =
  | { readonly is: 'kept'; readonly entry: Entry; readonly before: unknown; readonly value: unknown }
  | { readonly is: 'gone'; readonly entry: Entry }
  | { readonly is: 'new'; readonly key?: string; readonly value: unknown };

export type KeyOrder = (a: string, b: string) => number;

export function matchKeys(entries: readonly Entry[], before: Data, after: Data, order?: KeyOrder): Fate[] {
  const fates = entries.map((entry): Fate => {
    const { key = '' } = entry;
    const isGone = Object.hasOwn(before, key) && !Object.hasOwn(after, key);
    return isGone ? { is: 'gone', entry } : { is: 'kept', entry, before: before[key], value: after[key] };
  });
  const keyOf = (fate: Fate): string => (fate.is === 'new' ? fate.key : fate.entry.key) ?? '';
  const written = new Set(fates.map(keyOf));
  for (const [key, value] of Object.entries(after)) {
    // A key that a merge (<<) brings in is written only to override it.
    if (written.has(key) || isDeepStrictEqual(before[key], value)) continue;
    const last = fates.findLastIndex((fate) => !order || order(keyOf(fate), key) <= 0);
    fates.splice(Math.max(last, 0) + 1, 0, { is: 'new', key, value });
  }
  return fates;
}

export function matchItems(
  entries: readonly Entry[],
  before: readonly unknown[],
  after: readonly unknown[],
  origins: ReadonlyMap<unknown, unknown>,
): Fate[] {
  const fates: Fate[] = [];
  let next = 0;
  let waiting: unknown[] = [];
  const settleUpTo = (end: number): void => {
    for (const entry of entries.slice(next, end)) {
      const old = before[next++];
      const isReplaced = waiting.length > 0 && !isMapping(old);
      fates.push(isReplaced ? { is: 'kept', entry, before: old, value: waiting.shift() } : { is: 'gone', entry });
    }
    for (const value of waiting) fates.push({ is: 'new', value });
    waiting = [];
  };
  for (const value of after) {
    const at = origins.has(value)
      ? before.indexOf(origins.get(value), next)
      : before.findIndex((old, index) => index >= next && isDeepStrictEqual(old, value));
    const entry = entries[at];
    if (!entry) {
      waiting.push(value);
      continue;
    }
    settleUpTo(at);
    fates.push({ is: 'kept', entry, before: before[next++], value });
  }
  settleUpTo(entries.length);
  return fates;
}
