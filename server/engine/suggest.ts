const LONGEST_WORD = 64;

/** Edits between two words, where swapping neighbours counts as one. */
function distance(a: string, b: string): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const kept = (previous[j - 1] ?? 0) + Number(a[i - 1] !== b[j - 1]);
      row.push(
        Math.min(kept, (previous[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1, swapped ? (twoBack[j - 2] ?? 0) + 1 : kept),
      );
    }
    [twoBack, previous] = [previous, row];
  }
  return previous[b.length] ?? 0;
}

/** The known word that was most likely meant, if any is close. */
export function closest(typed: string, known: Iterable<string>): string | undefined {
  if (typed.length < 3 || typed.length > LONGEST_WORD) return undefined;
  const lower = typed.toLowerCase();
  let best: string | undefined;
  let allowed = typed.length > 5 ? 2 : 1;
  for (const word of known) {
    if (Math.abs(word.length - typed.length) > allowed) continue;
    const edits = distance(lower, word.toLowerCase());
    if (edits > allowed || word === typed) continue;
    best = word;
    allowed = edits - 1;
  }
  return best;
}

/** A sentence to append to a complaint, with a space before it, or nothing. */
export function didYouMean(typed: string, known: Iterable<string>): string {
  const word = closest(typed, known);
  return word === undefined ? '' : ` Did you mean "${word}"?`;
}
