import { StringDecoder } from 'node:string_decoder';
import type { ConnectionListener } from '../connection.ts';

export type LineEvents = Pick<ConnectionListener, 'line' | 'lineTooLong'>;

const UNPRINTABLE = /[\p{Control}\u2028-\u202e\u2066-\u2069\ufeff]/u;
/** What nearly every packet is. */
const PLAIN_LINE = /^[ -~]*\r\n$/;
/** More code points than any character that people type. */
const LONGEST_CHARACTER = 16;
const CHARACTERS = new Intl.Segmenter();

/** Turns typed bytes into whole lines of printable text. */
export class LineEditor {
  readonly #limit: number;
  readonly #events: LineEvents;
  /** Made when something other than a plain line first comes. */
  #decoder: StringDecoder | undefined;
  #characters: string[] = [];
  #tooLong = false;
  #afterReturn = false;
  /** Where we are in an escape sequence: just past ESC, before a final letter, or in a string that BEL or ESC ends. */
  #escape: 'start' | 'parameters' | 'string' | undefined;

  constructor(limit: number, events: LineEvents) {
    this.#limit = limit;
    this.#events = events;
  }

  read(bytes: Buffer): void {
    let text = this.#decoder?.write(bytes) ?? bytes.toString('latin1');
    const isFresh = this.#characters.length === 0 && !this.#escape && !this.#tooLong;
    if (isFresh && text.length <= this.#limit && PLAIN_LINE.test(text)) {
      this.#afterReturn = false;
      return this.#events.line(text.slice(0, -2));
    }
    if (!this.#decoder) text = (this.#decoder = new StringDecoder('utf8')).write(bytes);
    for (const character of text) {
      const endsSameLine = this.#afterReturn && character === '\n';
      this.#afterReturn = character === '\r';
      if (endsSameLine) continue;
      if (character === '\r' || character === '\n') this.#endLine();
      else if (character === '\x1b') this.#escape = 'start';
      else if (this.#escape) this.#skipEscaped(character);
      else this.#type(character);
    }
  }

  /** An accent goes with its letter, and the parts of a flag or an emoji go together. */
  eraseCharacter(): void {
    // Finding a character's edges is slow, and a flood of backspaces would hold everyone up.
    if ((this.#characters.at(-1) ?? '') <= '~') return void this.#characters.pop();
    const end = this.#characters.slice(-LONGEST_CHARACTER).join('');
    const last = CHARACTERS.segment(end).containing(end.length - 1);
    if (last) this.#characters.length -= Array.from(last.segment).length;
  }

  eraseLine(): void {
    this.#characters = [];
    this.#tooLong = false;
    this.#escape = undefined;
  }

  #type(character: string): void {
    if (character >= ' ' && character <= '~') this.#add(character);
    else if (character === '\b' || character === '\x7f') this.eraseCharacter();
    else if (character === '\t') this.#add(' ');
    else if (character === '\x9b') this.#escape = 'parameters';
    else if (!UNPRINTABLE.test(character)) this.#add(character);
  }

  #add(character: string): void {
    if (this.#characters.length < this.#limit) this.#characters.push(character);
    else this.#tooLong = true;
  }

  #skipEscaped(character: string): void {
    if (this.#escape === 'string') {
      if (character === '\x07') this.#escape = undefined;
    } else if (this.#escape === 'parameters') {
      if (character >= '@') this.#escape = undefined;
    } else if ('[O()'.includes(character)) this.#escape = 'parameters';
    else this.#escape = ']P'.includes(character) ? 'string' : undefined;
  }

  #endLine(): void {
    const line = this.#tooLong ? undefined : this.#characters.join('');
    this.eraseLine();
    if (line === undefined) this.#events.lineTooLong();
    else this.#events.line(line);
  }
}
