export const LABEL = /^[\w-]+$/;
export const LINK_COUNT = 4;

/** What follows a location's label. */
export interface Layout {
  readonly description: string;
  /** In lower case. */
  readonly links: readonly string[];
  readonly contents: string;
}

/** Splits at each separator that has no backslash before it. Escapes stay as they are. */
export function splitFields(line: string, separator: ':' | ','): string[] {
  if (!line.includes('\\')) return line.split(separator);
  const fields: string[] = [];
  let start = 0;
  for (let at = 0; at < line.length; at++) {
    if (line[at] === '\\') at += 1;
    else if (line[at] === separator) {
      fields.push(line.slice(start, at));
      start = at + 1;
    }
  }
  return [...fields, line.slice(start)];
}

export function unescaped(field: string): string {
  return field.replace(/\\([:,\\])/g, '$1').trim();
}

export function isBlocked(link: string): boolean {
  return link === '' || link === '0';
}

/**
 * Finds the links among six or more fields. A colon in the description gives a line several readings: the answer is
 * the one sensible reading, or nothing.
 */
export function layoutOf(fields: readonly string[], labels: { has(label: string): boolean }): Layout | undefined {
  const word = (index: number): string => (fields[index] ?? '').trim().toLowerCase();
  const isLink = (index: number): boolean => isBlocked(word(index)) || labels.has(word(index));
  const couldBeLink = (index: number): boolean => word(index) === '' || LABEL.test(word(index));
  // People put a space after a colon in a sentence, and then not between the links.
  const isSpaced = (index: number): boolean =>
    /^\s+\S/.test(fields[index] ?? '') && !/^\s/.test(fields[index + 1] ?? '');
  const linksFrom = (north: number): number[] => [north, north + 1, north + 2, north + 3];
  const reading = (north: number): Layout => ({
    description: fields.slice(1, north).join(':'),
    links: linksFrom(north).map(word),
    contents: fields[north + LINK_COUNT] ?? '',
  });

  const last = fields.length - 1;
  if (fields.length === 6) return reading(2);
  if (fields.length === 7) {
    if (isLink(2) || !linksFrom(3).every(couldBeLink)) return reading(2);
    const endsInLink = word(last) !== '' && isLink(last);
    const signs = [endsInLink, isSpaced(2), !couldBeLink(2)].filter(Boolean).length;
    if (signs >= 2) return reading(3);
    return endsInLink && /^\d+$/.test(word(last)) ? undefined : reading(2);
  }

  // The line ends with the contents; or with the west link; or with the contents and one colon too many.
  const norths = [last - 4];
  if (word(last) !== '') norths.push(last - 3);
  else if (word(last - 1) === '' ? last === 7 && isLink(2) : !isLink(last - 1)) norths.push(last - 5);
  const [best, next] = norths
    .filter(
      (north) => linksFrom(north).every(couldBeLink) && (north === 2 || !isLink(north - 1) || isSpaced(north - 1)),
    )
    .map((north) => ({ north, unknown: linksFrom(north).filter((index) => !isLink(index)).length }))
    .sort((a, b) => a.unknown - b.unknown);
  return best && best.unknown !== next?.unknown ? reading(best.north) : undefined;
}
