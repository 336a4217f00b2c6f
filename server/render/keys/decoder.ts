import { KEY_EXIT } from '../../protocol/keys.ts';

/** An ESC with nothing behind it for this long is the Escape key. */
const ESCAPE_WAIT_MS = 150;
const ESC = '\x1b';
const PRINTABLE = /[^\p{C}\p{Z}\ufffd]/u;
/** Ctrl-C, Ctrl-D and Ctrl-Q. */
const EXITS = '\x03\x04\x11';

const NAMES: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  ' ': 'space',
  '\b': 'backspace',
  '\x7f': 'backspace',
};
const ARROWS: Readonly<Record<string, string>> = { A: 'up', B: 'down', C: 'right', D: 'left' };
/** Delete, and the keypad's Enter. */
const OTHER_SEQUENCES: Readonly<Record<string, string>> = { '[3~': 'backspace', OM: 'enter' };
/** The function keys of Linux's console have a second bracket. */
const UNFINISHED_SEQUENCE = /^(?:\[\[|[[O][ -?]{0,32})$/;

export interface KeyEvents {
  /** Whether a plain `q` ends the mode just now. */
  leavesOnQ(): boolean;
  /** A `key NAME` line. */
  line(text: string): void;
}

/** Turns what a terminal sends into `key NAME` lines, wherever it is cut. */
export class KeyDecoder {
  readonly #events: KeyEvents;
  /** What has followed the ESC of an unfinished sequence. */
  #sequence: string | undefined;
  /** Runs while an ESC may still turn out to be the Escape key. */
  #escapeWait: ReturnType<typeof setTimeout> | undefined;
  #afterReturn = false;

  constructor(events: KeyEvents) {
    this.#events = events;
  }

  /** Returns what followed a key that ended the mode. */
  read(text: string): string {
    let used = 0;
    for (const character of text) {
      used += character.length;
      const endsSameLine = this.#afterReturn && character === '\n';
      this.#afterReturn = character === '\r';
      if (endsSameLine || this.#continuesSequence(character)) continue;
      if (EXITS.includes(character) || (character.toLowerCase() === 'q' && this.#events.leavesOnQ())) {
        this.#events.line(KEY_EXIT);
        return text.slice(used);
      }
      if (character === ESC) this.#beginSequence();
      else this.#press(NAMES[character] ?? (PRINTABLE.test(character) ? character : undefined));
    }
    return '';
  }

  /** Forgets a key that has only begun. */
  reset(): void {
    clearTimeout(this.#escapeWait);
    this.#escapeWait = undefined;
    this.#sequence = undefined;
  }

  #beginSequence(): void {
    this.#sequence = '';
    this.#escapeWait = setTimeout(() => {
      this.#escapeWait = undefined;
      this.#press('escape');
    }, ESCAPE_WAIT_MS);
  }

  #continuesSequence(character: string): boolean {
    if (this.#sequence === undefined) return false;
    const sequence = this.#sequence + character;
    const mayBeEscape = this.#escapeWait !== undefined;
    this.reset();
    // Even after the wait, a bracket is the rest of an arrow on a slow link, and its letter must not pass for a key.
    const hasBegun = sequence.startsWith('[') || (sequence.startsWith('O') && (mayBeEscape || sequence !== 'O'));
    if (!hasBegun || character < ' ' || character > '~') {
      if (mayBeEscape) this.#press('escape');
      return false;
    }
    if (UNFINISHED_SEQUENCE.test(sequence)) this.#sequence = sequence;
    else if (!sequence.startsWith('[[')) this.#press(OTHER_SEQUENCES[sequence] ?? ARROWS[character]);
    return true;
  }

  #press(name: string | undefined): void {
    if (name !== undefined) this.#events.line(`key ${name}`);
  }
}
