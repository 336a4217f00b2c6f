import type { DiceDef } from '../../../engine/definitions.ts';
import { quoted } from '../../problems.ts';
import { flagNames, type Names } from '../names.ts';
import { Misreading } from '../scanner.ts';

const BITS_IN_SET = 32;

/** The case is the opposite of ROM's: a is bit 0, and A follows z. */
function valueOfLetters(letters: string): number {
  let bits = 0;
  for (const letter of letters) bits |= 1 << (letter.charCodeAt(0) - (letter < 'a' ? 39 : 97));
  return bits;
}

/** One line of values. Each method is told what the value is for, and throws a `Misreading` that says so. */
export class Row {
  readonly start: number;
  readonly text: string;
  readonly fields: readonly string[];
  #taken = 0;

  constructor(start: number, text: string) {
    this.start = start;
    this.text = text;
    this.fields = text.match(/\S+/g) ?? [];
  }

  /** Whether the next value is a whole number. */
  get hasNumber(): boolean {
    return /^[+-]?\d+$/.test(this.fields[this.#taken] ?? '');
  }

  fault(message: string): Misreading {
    return new Misreading(message, this.start);
  }

  take(pattern: RegExp, what: string): string {
    const field = this.fields[this.#taken];
    if (field === undefined) throw this.fault(`expected ${what}, but the line ends.`);
    if (!pattern.test(field)) throw this.fault(`expected ${what}, but found ${quoted(field)}.`);
    this.#taken += 1;
    return field;
  }

  /** A comment may touch the number, as in `3001(the temple)`. */
  number(what: string): number {
    const value = parseInt(this.take(/^[+-]?\d+(?:$|[^\w.])/, `a number for ${what}`), 10);
    if (Math.abs(value) >= 2 ** BITS_IN_SET) throw this.fault(`the number for ${what} is too large.`);
    return value | 0;
  }

  dice(what: string): DiceDef {
    const field = this.take(/^\d{1,9}d\d{1,9}(?:(?:\+-?|-)\d{1,9})?$/i, `dice such as 2d6+3 for ${what}`);
    const [count = 0, sides = 0, bonus = 0] = (field.match(/-?\d+/g) ?? []).map(Number);
    return { count, sides, bonus: bonus || 0 };
  }

  /** tbaMUD writes four sets where CircleMUD writes one. */
  flags(what: string, known: Names, sets = 1): string[] {
    return Array.from({ length: sets }, (_, set) => {
      const field = this.take(/^(?:-?\d{1,15}|[a-zA-F]+)$/, `letters or a number for ${what}`);
      const bits = /\d/.test(field) ? Number(field) : valueOfLetters(field);
      if (set === 0) return flagNames(bits, known);
      return flagNames(bits, []).map((name) => name.replace(/\d+/, (bit) => String(Number(bit) + set * BITS_IN_SET)));
    }).flat();
  }

  /** Takes all that is left. */
  rest(): string {
    const rest = this.fields.slice(this.#taken).join(' ');
    this.#taken = this.fields.length;
    return rest;
  }
}
