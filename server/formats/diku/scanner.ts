import type { DiceDef } from '../../engine/definitions.ts';

const SPACE = /\s*/y;
const NUMBER = /[+-]?\d+/y;
const FLAG_TERM = /-?[A-Za-z]+|[+-]?\d+/y;
const WORD = /'[^'\n]*'|"[^"\n]*"|[^\s'"]\S*/y;
const DICE = /(\d{1,9})\s*[a-z]\s*(\d{1,9})(?:(?:\s*\+|-|\s+-\s)\s*([+-]?\d{1,9})|(?!\S))/iy;
const SHOWN = /\S{1,30}/y;

const LARGEST_NUMBER = 2 ** 32 - 1;

/** What stands at a position is not what the format calls for. */
export class Misreading extends Error {
  readonly position: number;

  constructor(message: string, position: number) {
    super(message);
    this.position = position;
  }
}

/** A is bit 0, and a follows Z. */
function valueOfLetters(letters: string): number {
  let sum = 0;
  for (const letter of letters) sum += 2 ** (letter.charCodeAt(0) - (letter < 'a' ? 65 : 71));
  return sum;
}

/** The tokens of the Diku family. Each method is told what the token is for, and throws a `Misreading` that says so. */
export class Scanner {
  readonly text: string;
  position = 0;
  /** Where the last text lay, with its tilde. */
  lastString: readonly [number, number] = [0, 0];

  constructor(text: string) {
    this.text = text;
  }

  /** Passes over white space, and gives the position of the next token. */
  start(): number {
    SPACE.lastIndex = this.position;
    if (SPACE.test(this.text)) this.position = SPACE.lastIndex;
    return this.position;
  }

  /** The first character of the next token, or nothing at the end of the file. */
  peek(): string {
    return this.text.charAt(this.start());
  }

  /** Takes the next character if it is this one. */
  accept(letter: string): boolean {
    const found = this.peek() === letter;
    if (found) this.position += 1;
    return found;
  }

  /** Takes what a sticky pattern matches, if it does. */
  match(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.start();
    const found = pattern.exec(this.text) ?? undefined;
    if (found) this.position = pattern.lastIndex;
    return found;
  }

  unexpected(what: string): Misreading {
    SHOWN.lastIndex = this.start();
    const found = SHOWN.exec(this.text)?.[0];
    const instead = found === undefined ? 'the file ends' : `found "${found}"`;
    return new Misreading(`expected ${what}, but ${instead}.`, this.position);
  }

  letter(what: string): string {
    const letter = this.peek();
    if (!/[A-Za-z]/.test(letter)) throw this.unexpected(`a letter for ${what}`);
    this.position += 1;
    return letter;
  }

  number(what: string): number {
    const start = this.start();
    const value = this.#sum(NUMBER, 'a number', what);
    if (Math.abs(value) > LARGEST_NUMBER) throw new Misreading(`the number for ${what} is too large.`, start);
    return value;
  }

  /** Numbers or runs of letters. */
  flags(what: string): number {
    const start = this.start();
    const value = this.#sum(FLAG_TERM, 'letters or a number', what);
    if (!Number.isSafeInteger(value)) throw new Misreading(`the number for ${what} is too large.`, start);
    return value;
  }

  word(what: string): string {
    const word = this.match(WORD)?.[0];
    if (word === undefined) throw this.unexpected(`a word, or words in a pair of quotes, for ${what}`);
    return /^['"]/.test(word) ? word.slice(1, -1) : word;
  }

  /** As written, up to its tilde. */
  string(what: string): string {
    const start = this.start();
    const end = this.text.indexOf('~', start);
    if (end < 0) {
      this.position = this.text.length;
      throw new Misreading(`the file ends before the ~ that should close ${what}.`, start);
    }
    this.position = end + 1;
    this.lastString = [start, this.position];
    return this.text.slice(start, end);
  }

  dice(what: string): DiceDef {
    const found = this.match(DICE);
    if (!found) throw this.unexpected(`dice such as 2d6+3 for ${what}`);
    return { count: Number(found[1]), sides: Number(found[2]), bonus: Number(found[3]) || 0 };
  }

  restOfLine(): string {
    const start = this.position;
    const end = this.text.indexOf('\n', start);
    this.position = end < 0 ? this.text.length : end;
    return this.text.slice(start, this.position);
  }

  /** Whether only white space stands before the next token on its line. */
  atLineStart(): boolean {
    let before = this.start() - 1;
    while (this.text[before] === ' ' || this.text[before] === '\t') before -= 1;
    return before < 0 || this.text[before] === '\n';
  }

  /** Reads values that must all be on one line, since what is on a later line belongs to something else. */
  onOneLine<Value>(read: () => Value): Value {
    const start = this.start();
    const end = start + this.restOfLine().length;
    this.position = start;
    let value: Value;
    try {
      value = read();
    } catch (error) {
      if (!(error instanceof Misreading) || error.position <= end) throw error;
      throw new Misreading(error.message.replace(/, but found .*/, ', but the line ends.'), start);
    }
    if (this.position > end) throw new Misreading('the line has too few values.', start);
    return value;
  }

  #sum(term: RegExp, shape: string, what: string): number {
    let sum = 0;
    do {
      const found = this.match(term)?.[0];
      if (found === undefined) throw this.unexpected(`${shape} for ${what}`);
      if (/\d/.test(found)) sum += Number(found);
      else sum += found.startsWith('-') ? -valueOfLetters(found.slice(1)) : valueOfLetters(found);
    } while (this.text.charAt(this.position) === '|' && this.accept('|'));
    return sum;
  }
}
