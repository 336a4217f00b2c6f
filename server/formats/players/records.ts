import { quoted } from '../problems.ts';
import { Misreading, type Scanner } from '../diku/scanner.ts';

/** What follows a key: a letter for each number, set of flags, word or string. `l` is a string of one line. */
type Shape = string;

interface Key {
  readonly name: string;
  readonly shape: Shape;
  /** Its value is of no use here, or is worked out again. */
  readonly unused: boolean;
}
export type Keys = ReadonlyMap<string, Key>;

/** Each item is a key's spellings, parted by `/`. The first is its name. */
export function keys(used: Readonly<Record<Shape, string>>, unused: Readonly<Record<Shape, string>>): Keys {
  const rows = (table: typeof used): [string, Key][] =>
    Object.entries(table).flatMap(([shape, items]) =>
      items.split(/\s+/).flatMap((item) => {
        const spellings = item.split('/');
        const key = { name: spellings[0] ?? item, shape, unused: table === unused };
        return spellings.map((spelling): [string, Key] => [spelling.toLowerCase(), key]);
      }),
    );
  return new Map([...rows(used), ...rows(unused)]);
}

/** The shape of a key whose line is passed over, whatever it holds. */
export const ANY = '*';

export interface Entry {
  readonly key: string;
  readonly position: number;
  readonly numbers: readonly number[];
  readonly texts: readonly string[];
  /** As it stands in the file. */
  readonly source: string;
}

const KEY = /\S+/y;
const LONGEST_UNKNOWN_TEXT = 200;

function firstWord(line: string): string {
  return /\S*/.exec(line.trimStart())?.[0].toLowerCase() ?? '';
}

function readString(scanner: Scanner, key: string, known: Keys, lines: 'one' | 'any'): string {
  const start = scanner.start();
  const text = scanner.string(key);
  const lastLine = text.slice(text.lastIndexOf('\n') + 1);
  const endsInOtherString = /[ls]/.test(known.get(firstWord(lastLine))?.shape ?? '');
  if (lastLine !== text && (lines === 'one' || endsInOtherString || /^End\n+#/m.test(text))) {
    throw new Misreading(`the ~ that should close ${key} is missing.`, start);
  }
  return text;
}

function readNumber(scanner: Scanner, key: string, part: string): number {
  const start = scanner.start();
  const number = part === 'f' ? scanner.flags(key) : scanner.number(key);
  if (!/\S/.test(scanner.text.charAt(scanner.position))) return number;
  scanner.position = start;
  throw scanner.unexpected(`a whole number for ${key}`);
}

/** An unknown key's text runs on to a tilde, if one comes before any line that we would know. */
function skipUnknown(scanner: Scanner, known: Keys): void {
  if (scanner.restOfLine().includes('~')) return;
  const { text } = scanner;
  let end = scanner.position;
  for (let count = 0; count < LONGEST_UNKNOWN_TEXT && end < text.length; count++) {
    const next = text.indexOf('\n', end + 1);
    const line = text.slice(end + 1, next < 0 ? undefined : next);
    const word = firstWord(line);
    if (known.has(word) || word === 'end' || word.startsWith('#')) return;
    end += line.length + 1;
    if (line.trim() !== '~') continue;
    scanner.position = end;
    return;
  }
}

/** Reads keys and their values up to `End`. `leave` hears of whatever is not understood. */
export function readRecord(scanner: Scanner, known: Keys, leave: (what: string) => void): Entry[] {
  const entries: Entry[] = [];
  for (;;) {
    const position = scanner.start();
    const word = scanner.peek() === '#' ? undefined : scanner.match(KEY)?.[0];
    if (word === undefined) throw scanner.unexpected('a key or "End"');
    if (word.toLowerCase() === 'end') return entries;
    const key = known.get(word.toLowerCase());
    if (word.startsWith('*') || key?.shape === ANY) scanner.restOfLine();
    else if (key) {
      const entry = readEntry(scanner, key, known, position);
      if (!key.unused) entries.push(entry);
      if (scanner.restOfLine().trim() !== '') leave(`extra values after ${quoted(word)}`);
    } else {
      leave(`the unknown key ${quoted(word)}`);
      skipUnknown(scanner, known);
    }
  }
}

function readEntry(scanner: Scanner, { name, shape }: Key, known: Keys, position: number): Entry {
  const numbers: number[] = [];
  const texts: string[] = [];
  for (const part of shape) {
    if (part === 'n' || part === 'f') numbers.push(readNumber(scanner, name, part));
    else if (part === 'w') texts.push(scanner.word(name));
    else if (part !== '-') texts.push(readString(scanner, name, known, part === 'l' ? 'one' : 'any'));
  }
  return { key: name, position, numbers, texts, source: scanner.text.slice(position, scanner.position) };
}

/** A record's entries by key. Where a key that should stand once is repeated, the last counts. */
export class KeyedRecord {
  readonly #entries: ReadonlyMap<string, readonly Entry[]>;

  constructor(entries: readonly Entry[]) {
    const byKey = new Map<string, Entry[]>();
    for (const entry of entries) if (!byKey.get(entry.key)?.push(entry)) byKey.set(entry.key, [entry]);
    this.#entries = byKey;
  }

  all(key: string): readonly Entry[] {
    return this.#entries.get(key) ?? [];
  }

  numbers(key: string): readonly number[] | undefined {
    return this.all(key).at(-1)?.numbers;
  }

  number(key: string): number | undefined {
    return this.numbers(key)?.[0];
  }

  text(key: string): string | undefined {
    return this.all(key).at(-1)?.texts[0];
  }
}
