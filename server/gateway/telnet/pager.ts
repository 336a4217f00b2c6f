import { counted } from '../../protocol/text.ts';
import type { Prompt } from '../../protocol/views.ts';
import type { Bytes } from './codes.ts';

/** The unread part of one long text, and the rest of the reply that it came in. */
export class Pager {
  /** Each with its line end. */
  readonly #lines: Bytes[];
  #following: Bytes = '';
  /** The reply is still coming. Later output does not wait for the reader. */
  isGathering = true;

  constructor(text: Bytes) {
    this.#lines = text.split(/(?<=\n)/);
  }

  get linesLeft(): number {
    return this.#lines.length;
  }

  get prompt(): Prompt {
    return { text: `[${counted(this.linesLeft, 'more line')}: Enter goes on, q stops] ` };
  }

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
