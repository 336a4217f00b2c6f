import { counted } from '../../protocol/text.ts';
import type { Prompt } from '../../protocol/views.ts';
import type { Bytes } from './codes.ts';

/** Each with its line end. */
export function splitLines(text: Bytes): Bytes[] {
  return text.split(/(?<=\n)/);
}

/** The unread part of a reply's long text, and what followed it in that reply. */
export class Pager {
  #lines: Bytes[] = [];
  #following: Bytes = '';
  /** The reply is still coming. Later output does not wait for the reader. */
  isGathering = true;

  get linesLeft(): number {
    return this.#lines.length;
  }

  get prompt(): Prompt {
    return { text: `[${counted(this.linesLeft, 'more line')}: Enter goes on, q stops] ` };
  }

  add(text: Bytes): void {
    this.#lines = this.#lines.concat(splitLines(this.#following + text));
    this.#following = '';
  }

  /** This is shown even if the player stops reading. */
  follow(text: Bytes): void {
    this.#following += text;
  }

  /** The next lines, and after the last of them what followed. */
  take(count: number): Bytes {
    const page = this.#lines.splice(0, count).join('');
    return this.linesLeft > 0 ? page : page + this.#following;
  }

  skipToEnd(): void {
    this.#lines.length = 0;
  }
}
