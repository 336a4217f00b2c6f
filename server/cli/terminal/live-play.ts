import { createInterface } from 'node:readline';
import { PassThrough, Readable } from 'node:stream';
import { isTap, MOST_WAITING_TAPS } from '../../protocol/keys.ts';
import type { Prompt } from '../../protocol/views.ts';
import { Pacer, PLAIN_DISPLAY, renderBeats, renderPrompt, type Beat, type Display } from '../../render/index.ts';
import { startClock } from '../../runtime/clock.ts';
import type { Solo } from '../../runtime/solo.ts';
import { KeyTerminal } from './key-terminal.ts';

export function displayFor({ preferences }: Solo): Display {
  const { stdin, stdout } = process;
  // In a transcript each sentence stays on one line, where it can be searched for.
  if (!stdin.isTTY || !stdout.isTTY) return { ...PLAIN_DISPLAY, width: Infinity, ...preferences, colour: false };
  return {
    ...PLAIN_DISPLAY,
    colour: stdout.hasColors(),
    depth: stdout.hasColors(2 ** 24) ? 'true' : stdout.hasColors(256) ? '256' : '16',
    width: stdout.columns || PLAIN_DISPLAY.width,
    ...preferences,
  };
}

/** `play` at a terminal: lines with editing, or a key at a time. */
export class LivePlay {
  readonly #solo: Solo;
  /** Typed lines and keys, in order. */
  readonly #lines = new Readable({ objectMode: true, read() {} });
  /** The line editor reads this in place of the terminal, so that it never sees the keys of key mode. */
  readonly #typing = Object.assign(new PassThrough(), { setRawMode: process.stdin.setRawMode.bind(process.stdin) });
  readonly #editor = createInterface({ input: this.#typing, output: process.stdout });
  readonly #pacer = new Pacer((text) => this.#write(text));
  readonly #keys = new KeyTerminal(
    () => displayFor(this.#solo),
    (line) => {
      if (!isTap(line) || this.#lines.readableLength < MOST_WAITING_TAPS) this.#lines.push(line);
    },
  );

  constructor(solo: Solo) {
    this.#solo = solo;
  }

  async run(): Promise<void> {
    this.#editor.on('line', (line) => this.#lines.push(line)).on('close', () => this.#lines.push(null));
    process.stdin.setEncoding('utf8').on('end', () => this.#typing.end());
    process.stdin.on('data', (text: string) => {
      // Ahead of the editor, so that the key is shown after the prompt.
      this.#pacer.skip();
      this.#typing.write(this.#keys.read(text));
    });
    const stopClock = startClock(() => this.#pulse());
    try {
      this.#pacer.add(this.#takeBeats(this.#solo.prompt));
      for await (const line of this.#lines) {
        this.#pacer.skip();
        await this.#solo.type(String(line));
        if (this.#solo.hasQuit) break;
        this.#pacer.add(this.#takeBeats(this.#solo.prompt));
      }
    } finally {
      this.#keys.end();
      this.#pacer.stop();
      stopClock();
      this.#editor.close();
      process.stdin.pause();
    }
  }

  /** Makes way for something to be printed on the main screen. */
  stepAside(): void {
    this.#keys.stepAside();
  }

  #pulse(): void {
    this.#solo.pulse();
    const beats = this.#takeBeats();
    if (!beats.some(({ text }) => text)) return;
    this.#pacer.add(this.#pacer.isPlaying ? beats : [{ text: '\n', isSky: false }, ...beats]);
  }

  #takeBeats(prompt?: Prompt): Beat[] {
    const views = this.#solo.takeViews();
    if (views.length === 0 && !prompt) return [];
    return this.#keys.show(views, prompt).flatMap((view) => renderBeats(view, displayFor(this.#solo), '\n'));
  }

  #write(text: string): void {
    process.stdout.write(text);
    if (this.#pacer.isPlaying || this.#keys.isOn) return;
    this.#editor.setPrompt(renderPrompt(this.#solo.prompt, displayFor(this.#solo)));
    this.#editor.prompt(true);
  }
}
