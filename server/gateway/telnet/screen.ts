import { WIDTH_RANGE, type Preferences, type Prompt, type View } from '../../protocol/views.ts';
import { PLAIN_DISPLAY, renderBeats, renderPrompt, renderView, type Beat, type Display } from '../../render/index.ts';
import type { SharedView } from '../connection.ts';
import { utf8, type Bytes } from './codes.ts';
import type { TelnetOptions } from './options.ts';

const NEW_LINE = '\r\n';

/** Lays out views and prompts for one terminal, and keeps track of where its cursor stands. */
export class Screen {
  readonly #options: TelnetOptions;
  #preferences: Preferences = {};
  #display: Display = PLAIN_DISPLAY;
  /** Names the display, so that all who see alike share one rendering. */
  #way = '';
  /** What comes before `#pending`, up to the end of the latest star scroll. */
  #paced: Beat[] = [];
  #pending: Bytes = '';
  #prompt: Prompt | undefined;
  /** A reply has ended, and its prompt is not yet in `#pending`. It is held back in case the connection closes. */
  #replyEnded = false;
  #cursorAfterPrompt = false;

  constructor(options: TelnetOptions) {
    this.#options = options;
    this.refresh();
  }

  setPreferences(preferences: Preferences): void {
    this.#preferences = preferences;
    this.refresh();
  }

  /** Takes up what the client has reported of itself. */
  refresh(): void {
    const { colour = true, charset = 'utf-8', reader = false } = this.#preferences;
    const width = this.#preferences.width ?? this.#options.width ?? WIDTH_RANGE.usual;
    this.#display = { colour, charset, width, reader };
    this.#way = ['telnet', colour, charset, width, reader].join(' ');
  }

  show(shared: SharedView): void {
    if (shared.view.kind === 'scroll') return this.#showPaced(shared.view);
    const lines = shared.encoded(this.#way, (view) => encode(view, this.#display));
    if (lines === '') return;
    if (this.#replyEnded) this.#addPrompt();
    this.#pending += this.#freshLine() + lines;
  }

  prompt(prompt: Prompt): void {
    if (this.#replyEnded) this.#addPrompt();
    this.#prompt = prompt;
    this.#replyEnded = true;
  }

  /** The client's own echo of Enter has moved the cursor down, unless typing is hidden. */
  lineEntered(): void {
    if (!this.#options.typingHidden) this.#cursorAfterPrompt = false;
  }

  /** All that is pending, ending in the latest prompt. Empty if there is nothing new to see. */
  take(): Beat[] {
    if (this.#replyEnded || this.#pending !== '' || this.#paced.length > 0) this.#addPrompt();
    return this.#takePending();
  }

  /** All that is pending, with no prompt, leaving the terminal as we found it. */
  takeLastWords(): Beat[] {
    this.#pending += this.#options.setTyping('shown') + this.#freshLine();
    return this.#takePending();
  }

  #showPaced(view: View): void {
    const beats = renderBeats(view, this.#display, NEW_LINE).filter(({ text }) => text !== '');
    if (beats.length === 0) return;
    if (this.#replyEnded) this.#addPrompt();
    this.#pending += this.#freshLine();
    this.#paced = [...this.#takePending(), ...beats.map((beat) => ({ ...beat, text: utf8(beat.text) }))];
  }

  #takePending(): Beat[] {
    const pending = [...this.#paced, { text: this.#pending, isSky: false }];
    this.#paced = [];
    this.#pending = '';
    return pending;
  }

  #addPrompt(): void {
    this.#replyEnded = false;
    if (!this.#prompt) return;
    const text = utf8(renderPrompt(this.#prompt, this.#display));
    const typing = this.#options.setTyping(this.#prompt.secret ? 'hidden' : 'shown');
    this.#pending += typing + this.#freshLine() + text + this.#options.promptMark;
    this.#cursorAfterPrompt = text !== '';
  }

  #freshLine(): Bytes {
    if (!this.#cursorAfterPrompt) return '';
    this.#cursorAfterPrompt = false;
    return NEW_LINE;
  }
}

function encode(view: View, display: Display): Bytes {
  const lines = renderView(view, display);
  return lines.length === 0 ? '' : utf8(lines.join(NEW_LINE) + NEW_LINE);
}
