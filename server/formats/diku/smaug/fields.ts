import { areaIdOf, labelOf, type DefId, type DefKind } from '../../../engine/definitions.ts';
import type { Draft } from '../draft.ts';
import { flagNames } from '../names.ts';
import { Misreading, Scanner } from '../scanner.ts';
import type { Table } from './tables.ts';

const WORD_BITS = 32;
const MOST_WORDS = 8;

/** What the ids of a record's programs begin with, such as `mill:m100`. */
export const ownerOf = (kind: DefKind, id: DefId): string => `${areaIdOf(id)}:${kind.charAt(0)}${labelOf(id)}`;

/** Keeps a value of SMAUG's that our rules have no use for, unless it is the usual one. */
export function keepUnused(draft: Draft, position: number, name: string, text: string, usual = /^[0\s]*$/): void {
  if (usual.test(text)) return;
  draft.kept.push({ name, text });
  draft.tally(position, "these values of SMAUG's are kept, but have no effect", name);
}

/** A line of numbers, of which the last may be left out. */
export class Line {
  readonly position: number;
  readonly #draft: Draft;
  readonly #scanner: Scanner;

  constructor(draft: Draft, position: number, text: string) {
    this.position = position;
    this.#draft = draft;
    this.#scanner = new Scanner(text);
  }

  /** The next line that is not blank, which must open with a number. */
  static next(draft: Draft, what: string): Line {
    const { scanner } = draft;
    if (!/[\d+-]/.test(scanner.peek())) throw scanner.unexpected(`a line of numbers for ${what}`);
    return new Line(draft, scanner.start(), scanner.restOfLine());
  }

  /** 0 once the line has ended. */
  number(what: string): number {
    if (this.#scanner.peek() === '') return 0;
    try {
      return this.#scanner.number(what) || 0;
    } catch (error) {
      throw error instanceof Misreading ? new Misreading(error.message, this.position) : error;
    }
  }

  numbers(count: number, what: string): number[] {
    return Array.from({ length: count }, () => this.number(what));
  }

  /** Numbers of 32 bits joined by `&`, lowest first. */
  flags(what: string, { byNumber }: Table): string[] {
    const words = [this.number(what)];
    while (words.length < MOST_WORDS && this.#scanner.accept('&')) words.push(this.number(what));
    return words.flatMap((word, at) => {
      if (word === 0) return [];
      const first = at * WORD_BITS;
      const known = Array.from({ length: WORD_BITS }, (_, bit) => byNumber[first + bit] ?? `bit-${first + bit}`);
      return flagNames(word, known);
    });
  }

  /** What is left, as written. */
  rest(): string {
    return this.#scanner.restOfLine().trim();
  }

  /** Keeps what a server has added to the line. */
  end(name: string): void {
    const rest = this.rest();
    if (rest !== '') this.#draft.keep(this.position, 'values at the end of a line', name, rest);
  }
}
