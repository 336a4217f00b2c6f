/** Names by bit or by number. A gap has no name. */
export type Names = readonly (string | undefined)[];

/** Reads a list in which spaces part the names and `-` is a gap. */
export function names(list: string): Names {
  return list
    .trim()
    .split(/\s+/)
    .map((name) => (name === '-' ? undefined : name));
}

/** The names of the bits that are set. A negative number is read as 32 bits. */
export function flagNames(bits: number, known: Names): string[] {
  const found: string[] = [];
  for (let rest = bits < 0 ? bits >>> 0 : bits, bit = 0; rest > 0; rest = Math.floor(rest / 2), bit++) {
    if (rest % 2 === 1) found.push(known[bit] ?? `bit-${bit}`);
  }
  return found;
}

/** A number that has no name keeps its value, as in `sector-12`. */
export function nameOf(number: number, known: Names, noun: string): string {
  return known[number] ?? `${noun}-${number}`;
}

export function hyphenated(word: string): string {
  return word
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
}

/** The first name that begins with the word, whatever its case. */
export function byPrefix<Name extends string>(word: string, known: readonly (Name | undefined)[]): Name | undefined {
  const start = hyphenated(word);
  return start === '' ? undefined : known.find((name) => name?.startsWith(start));
}
