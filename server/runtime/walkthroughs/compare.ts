import type { Check } from './read.ts';

export interface Difference {
  readonly check: Check;
  /** The check that had already matched further on, where the text is there but out of order. */
  readonly after?: Check;
}

/** Without what editors change unasked: blanks, line breaks, curled quotes, dashes and the coding of accents. */
function essence(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\u2018\u2019]/g, "'")
    .replace(/[\u201c\u201d]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u00ad\u200b]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Where the next match ends. A number must match whole, or "5 coins" would pass for "25 coins". */
function endOfMatch(seen: string, wanted: string, from: number): number | undefined {
  const splitsNumber = (at: number): boolean => /^\d\d$/.test(seen.charAt(at - 1) + seen.charAt(at));
  for (let at = seen.indexOf(wanted, from); at >= 0; at = seen.indexOf(wanted, at + 1)) {
    if (!splitsNumber(at) && !splitsNumber(at + wanted.length)) return at + wanted.length;
  }
  return undefined;
}

/** The first of one step's checks that the players' screens do not bear out. */
export function firstDifference(
  checks: readonly Check[],
  screens: ReadonlyMap<string, readonly string[]>,
): Difference | undefined {
  const texts = new Map([...screens].map(([player, lines]) => [player, essence(lines.join(' '))]));
  const matched = new Map<string, { check: Check; end: number }>();
  for (const check of checks) {
    const [seen, wanted] = [texts.get(check.player) ?? '', essence(check.text)];
    const isThere = endOfMatch(seen, wanted, 0) !== undefined;
    if (isThere !== (check.must === 'appear')) return { check };
    if (!isThere) continue;
    const last = matched.get(check.player);
    const end = endOfMatch(seen, wanted, last?.end ?? 0);
    if (end === undefined) return { check, after: last?.check };
    matched.set(check.player, { check, end });
  }
  return undefined;
}
