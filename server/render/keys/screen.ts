import { pictureAfter, type MinePicture } from '../../protocol/mine-picture.ts';
import type { GridView, MenuView } from '../../protocol/mine-views.ts';
import type { Prompt, View } from '../../protocol/views.ts';
import type { Display } from '../display.ts';
import { frameOf } from './frame.ts';

const TAKE_SCREEN = '\x1b[?1049h\x1b[?25l';
const GIVE_SCREEN_BACK = '\x1b[0m\x1b[?25h\x1b[?1049l';
const CLEAR = '\x1b[2J';
const MOST_SAID = 12;
export const USUAL_HEIGHT = 24;

/** The picture that one terminal keeps, and its drawing in place on the alternate screen. */
export class KeyScreen {
  #picture: MinePicture | undefined;
  #grid: GridView | undefined;
  #menu: MenuView | undefined;
  #overlay: Prompt['overlay'];
  /** Out of key mode nothing is kept past a prompt, or every player's last reply would outlive the young generation. */
  #said: View[] | undefined;
  #reply: View[] = [];
  #sincePrompt: View[] | undefined;
  #isOpen = false;
  /** What the terminal shows now, if that is known. */
  #drawn: readonly string[] | undefined;

  get isOpen(): boolean {
    return this.#isOpen;
  }

  get hasOverlay(): boolean {
    return this.#overlay !== undefined;
  }

  /** To be given every view, in key mode or out of it. */
  see(view: View): void {
    this.#picture = pictureAfter(this.#picture, view);
    if (view.kind === 'grid') this.#grid = view;
    else if (view.kind === 'menu') this.#menu = view;
    else if (view.kind !== 'mine' && view.kind !== 'mine-change' && !view.aside) {
      if (this.#said && this.#said.push(view) > MOST_SAID) this.#said.shift();
      if (!this.#sincePrompt) this.#sincePrompt = [view];
      else if (this.#sincePrompt.push(view) > MOST_SAID) this.#sincePrompt.shift();
    }
  }

  /** To be given every prompt, after any `close` that it calls for. */
  prompted({ keys, overlay }: Prompt): void {
    this.#overlay = overlay;
    if (keys) this.#reply = this.#sincePrompt ?? [];
    this.#said = keys ? (this.#said ?? [...this.#reply]) : undefined;
    this.#sincePrompt = undefined;
  }

  /** Out of key mode, what has been written need not be kept. A watcher may go for hours without a prompt. */
  written(): void {
    if (!this.#said) this.#sincePrompt = undefined;
  }

  /** What brings the terminal up to date: only the lines that have changed. It takes the screen if need be. */
  draw(display: Display, height: number): string {
    const overlay = this.#overlay && (this.#overlay === 'grid' ? this.#grid : this.#menu);
    const lines = frameOf(
      { picture: this.#picture, overlay, said: this.#said ?? [], reply: this.#reply },
      display,
      height,
    );
    const before = this.#drawn;
    const start = (this.#isOpen ? '' : TAKE_SCREEN) + (before ? '' : CLEAR);
    this.#isOpen = true;
    this.#drawn = lines;
    const changes = lines.map((line, row) => (line === (before?.[row] ?? '') ? '' : `\x1b[${row + 1}H\x1b[2K${line}`));
    return start + changes.join('');
  }

  /** The terminal has been resized or written on, so the next drawing starts afresh. */
  spoil(): void {
    this.#drawn = undefined;
  }

  /** What gives the screen back, and the views that would be lost with it, such as a goodbye. */
  close(): { text: string; unread: readonly View[] } {
    if (!this.#isOpen) return { text: '', unread: [] };
    this.#isOpen = false;
    this.spoil();
    return { text: GIVE_SCREEN_BACK, unread: this.#sincePrompt?.splice(0) ?? [] };
  }
}
