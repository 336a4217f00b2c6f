import { KEY_EXIT } from '../../protocol/keys.ts';
import type { Prompt, View } from '../../protocol/views.ts';
import { renderView, type Display } from '../../render/index.ts';
import { KeyDecoder } from '../../render/keys/decoder.ts';
import { KeyScreen, USUAL_HEIGHT } from '../../render/keys/screen.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** This process's terminal in key mode. However the process ends, the terminal is given back first. */
export class KeyTerminal {
  readonly #screen = new KeyScreen();
  readonly #decoder: KeyDecoder;
  readonly #display: () => Display;
  /** `leaving` lasts from the key that ends the mode until the world has agreed. */
  #mode: 'off' | 'on' | 'leaving' = 'off';
  #wasRaw = false;

  constructor(display: () => Display, send: (line: string) => void) {
    this.#display = display;
    this.#decoder = new KeyDecoder({
      leavesOnQ: () => !this.#screen.hasOverlay,
      line: (text) => {
        if (text === KEY_EXIT) this.#mode = 'leaving';
        send(text);
      },
    });
  }

  get isOn(): boolean {
    return this.#mode !== 'off';
  }

  /** Returns what is for the line editor instead. */
  read(text: string): string {
    return this.#mode === 'on' ? this.#decoder.read(text) : text;
  }

  /** Shows what it can, with the prompt if these views end a reply. Returns the views to be printed as usual. */
  show(views: readonly View[], prompt?: Prompt): readonly View[] {
    for (const view of views) this.#screen.see(view);
    const wasDrawn = this.#screen.isOpen;
    if (prompt?.keys && !this.isOn) this.#begin();
    const unread = prompt && !prompt.keys ? this.end() : [];
    if (prompt) this.#screen.prompted(prompt);
    if (!this.isOn) return wasDrawn ? unread : views;
    const display = this.#display();
    if (process.stdout.isTTY && !display.reader) this.#draw();
    else for (const line of views.flatMap((view) => renderView(view, display))) process.stdout.write(`${line}\n`);
    return [];
  }

  /** Gives the screen back until the next drawing, so that what is printed now can be read afterwards. */
  stepAside(): readonly View[] {
    const { text, unread } = this.#screen.close();
    process.stdout.write(text);
    return unread;
  }

  /** Returns the views that have not been seen. */
  readonly end = (): readonly View[] => {
    if (!this.isOn) return [];
    this.#mode = 'off';
    this.#decoder.reset();
    process.off('exit', this.end);
    process.stdout.off('resize', this.#resized);
    process.stdin.setRawMode(this.#wasRaw);
    return this.stepAside();
  };

  #begin(): void {
    this.#mode = 'on';
    this.#wasRaw = process.stdin.isRaw;
    process.stdin.setRawMode(true);
    process.on('exit', this.end);
    process.stdout.on('resize', this.#resized);
    for (const signal of SIGNALS) process.off(signal, this.#signalled).once(signal, this.#signalled);
  }

  #draw(): void {
    const display = this.#display();
    const width = Math.min(display.width, process.stdout.columns || Infinity);
    process.stdout.write(this.#screen.draw({ ...display, width }, process.stdout.rows || USUAL_HEIGHT));
  }

  readonly #resized = (): void => {
    this.#screen.spoil();
    if (this.#screen.isOpen) this.#draw();
  };

  /** Once a signal has had a listener, Node no longer leaves raw mode by itself, so these stay after key mode. */
  readonly #signalled = (signal: NodeJS.Signals): void => {
    this.end();
    process.stdin.setRawMode(false);
    process.kill(process.pid, signal);
  };
}
