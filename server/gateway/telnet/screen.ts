import {
  PAGING_RANGE,
  WIDTH_RANGE,
  type Charset,
  type Preferences,
  type Prompt,
  type View,
} from '../../protocol/views.ts';
import { PLAIN_DISPLAY, renderBeats, renderPrompt, renderView, type Beat, type Display } from '../../render/index.ts';
import { KeyScreen, USUAL_HEIGHT } from '../../render/keys/screen.ts';
import type { SharedView } from '../connection.ts';
import { notice, NOTICES } from '../sessions/notices.ts';
import type { Bytes } from './codes.ts';
import { sharedDisplay } from './displays.ts';
import { encodeText } from './encoding.ts';
import type { TelnetOptions } from './options.ts';
import { Pager, splitLines } from './pager.ts';

const NEW_LINE = '\r\n';
/** What is read from top to bottom. A room, a board or a picture is never cut in two. */
const PAGED_KINDS: ReadonlySet<View['kind']> = new Set(['page', 'list', 'table']);

/** Lays out views and prompts for one terminal, and keeps track of where its cursor stands. */
export class Screen {
  readonly #options: TelnetOptions;
  #preferences: Preferences = {};
  #display: Display = PLAIN_DISPLAY;
  /** What comes before `#pending`, up to the end of the latest star scroll. */
  #paced: Beat[] | undefined;
  #pending: Bytes = '';
  /** There is text since the latest prompt. Commands alone do not call for another. */
  #hasNews = false;
  #prompt: Prompt | undefined;
  /** A reply has ended, and its prompt is not yet in `#pending`. It is held back in case the connection closes. */
  #replyEnded = false;
  #cursorAfterPrompt = false;
  readonly #keyScreen = new KeyScreen();
  /** The player has left key mode, and the world's prompts do not show it yet. */
  #hasLeftKeys = false;
  #pager: Pager | undefined;
  /** Counted only while paging is on. */
  #linesSincePrompt = 0;
  /** Nothing is paged before the login, whose questions must be seen. */
  mayPage = false;

  constructor(options: TelnetOptions) {
    this.#options = options;
    this.refresh();
  }

  get isInKeyMode(): boolean {
    return this.#options.singleKeys !== 'off';
  }

  get charset(): Charset {
    return this.#display.charset;
  }

  get hasOverlay(): boolean {
    return this.#keyScreen.hasOverlay;
  }

  setPreferences(preferences: Preferences): void {
    this.#preferences = preferences;
    this.refresh();
  }

  /** Takes up what the client has reported of itself. */
  refresh(): void {
    const { paging: _paging, ...chosen } = this.#preferences;
    const { abilities, width = WIDTH_RANGE.usual } = this.#options;
    this.#display = sharedDisplay({ ...PLAIN_DISPLAY, colour: true, width, ...abilities, ...chosen });
    this.#keyScreen.spoil();
  }

  show(shared: SharedView): void {
    this.#keyScreen.see(shared.view);
    if (this.#keyScreen.isOpen) return;
    if (shared.view.kind === 'scroll') return this.#showPaced(shared.view);
    const lines = shared.encoded(this.#display, encode);
    if (lines === '') return;
    if (this.#replyEnded) this.#addPrompt();
    this.#addPaged(lines, PAGED_KINDS.has(shared.view.kind) ? 'long' : 'other');
  }

  /** Whether the line was for the pager. Any other line ends the paging, and is a command. */
  answerPager(line: string): boolean {
    if (!this.#pager) return false;
    const word = line.trim().toLowerCase();
    if (word !== '') this.#pager.skipToEnd();
    this.#turnPage(this.#pageLength());
    if (word !== '' && word !== 'q') return false;
    this.#hasNews = true;
    return true;
  }

  updatePrompt(prompt: Prompt): void {
    this.#prompt = prompt;
  }

  /** Puts a command in its place among the text. */
  insert(command: Bytes): void {
    this.#pending += command;
  }

  prompt(prompt: Prompt): void {
    if (this.#replyEnded) this.#addPrompt();
    if (prompt.keys || prompt.secret) this.#turnPage(Infinity);
    this.#prompt = prompt;
    this.#replyEnded = true;
    if (!prompt.keys) {
      this.#hasLeftKeys = false;
      this.#endKeyMode();
    } else if (!this.#hasLeftKeys) this.#pending += this.#options.setSingleKeys('offered');
    this.#keyScreen.prompted(prompt);
  }

  /** Gives the terminal back without waiting for the world, which may be down. The prompt comes with its reply. */
  leaveKeyMode(): Beat[] {
    this.#hasLeftKeys = true;
    this.#endKeyMode();
    return this.#takePending();
  }

  /** The client will not send single keys, so it is unlikely to draw in place either. */
  keysRefused(): void {
    this.#closeKeyScreen();
    this.#pending += this.#options.setTyping('shown');
    this.show(notice(NOTICES.noSingleKeys));
  }

  /** The client's own echo of Enter has moved the cursor down, unless typing is hidden. */
  lineEntered(): void {
    if (!this.#options.typingHidden) this.#cursorAfterPrompt = false;
  }

  /** The client may have echoed its typing over the drawing. */
  typedOver(): void {
    this.#keyScreen.spoil();
  }

  /** All that is pending, ending in the latest prompt. Empty if there is nothing new to see. */
  take(): Beat[] {
    if (this.#keyScreen.isOpen || this.#replyEnded || this.#hasNews) this.#addPrompt();
    this.#keyScreen.written();
    return this.#takePending();
  }

  /** All that is pending, with no prompt, leaving the terminal as we found it. */
  takeLastWords(): Beat[] {
    this.#turnPage(Infinity);
    this.#endKeyMode();
    this.#pending += this.#options.setTyping('shown') + this.#freshLine();
    return this.#takePending();
  }

  #add(lines: Bytes): void {
    if (lines === '') return;
    this.#pending += this.#freshLine() + lines;
    this.#hasNews = true;
  }

  /** How many lines are shown before a pause. */
  #pageLength(): number {
    const { height } = this.#options;
    const { paging = height !== undefined && !this.#options.hasScrollback && !this.#display.reader } =
      this.#preferences;
    if (paging === false || !this.mayPage || this.isInKeyMode) return Infinity;
    return Math.max(paging === true ? (height ?? USUAL_HEIGHT) - 1 : paging, PAGING_RANGE.min);
  }

  /** A reply is paged as a whole, since a long one is often made of several short texts. */
  #addPaged(lines: Bytes, kind: 'long' | 'other'): void {
    if (this.#pager?.isGathering) return kind === 'long' ? this.#pager.add(lines) : this.#pager.follow(lines);
    const length = this.#pageLength();
    if (length === Infinity) return this.#add(lines);
    const room = Math.max(length - this.#linesSincePrompt, 0);
    const count = splitLines(lines).length;
    this.#linesSincePrompt += count;
    if (kind === 'other' || count <= room) return this.#add(lines);
    this.#turnPage(Infinity);
    this.#pager = new Pager();
    this.#pager.add(lines);
    this.#turnPage(room);
  }

  #turnPage(length: number): void {
    if (!this.#pager) return;
    this.#add(this.#pager.take(length));
    if (this.#pager.linesLeft === 0) this.#pager = undefined;
  }

  #showPaced(view: View): void {
    const beats = renderBeats(view, this.#display, NEW_LINE).filter(({ text }) => text !== '');
    if (beats.length === 0) return;
    if (this.#replyEnded) this.#addPrompt();
    this.#turnPage(Infinity);
    this.#pending += this.#freshLine();
    this.#paced = [
      ...this.#takePending(),
      ...beats.map((beat) => ({ ...beat, text: encodeText(beat.text, this.charset) })),
    ];
    this.#hasNews = true;
  }

  #takePending(): Beat[] {
    const last = { text: this.#pending, isSky: false };
    const pending = this.#paced ? [...this.#paced, last] : [last];
    this.#paced = undefined;
    this.#pending = '';
    return pending;
  }

  #addPrompt(): void {
    this.#replyEnded = this.#hasNews = false;
    this.#linesSincePrompt = 0;
    if (this.#pager) this.#pager.isGathering = false;
    if (!this.#prompt) return;
    const { singleKeys } = this.#options;
    if (singleKeys === 'offered' || singleKeys === 'agreed') return this.#awaitKey();
    const text = encodeText(renderPrompt(this.#pager?.prompt ?? this.#prompt, this.#display), this.charset);
    const typing = this.#options.setTyping(this.#prompt.secret ? 'hidden' : 'shown');
    this.#pending += typing + this.#freshLine() + text + this.#options.promptMark;
    this.#cursorAfterPrompt = text !== '';
  }

  /** Stands in for the prompt, which a screen reader would otherwise say after every key. */
  #awaitKey(): void {
    const { width = Infinity, height = USUAL_HEIGHT } = this.#options;
    this.#pending += this.#options.setTyping('hidden') + this.#freshLine();
    if (this.#display.reader) return this.#closeKeyScreen();
    const display = { ...this.#display, width: Math.min(this.#display.width, width) };
    this.#pending += encodeText(this.#keyScreen.draw(display, height), this.charset);
  }

  #endKeyMode(): void {
    if (!this.isInKeyMode) return;
    this.#closeKeyScreen();
    this.#pending += this.#options.setSingleKeys('off') + this.#options.setTyping('shown');
  }

  #closeKeyScreen(): void {
    const { text, unread } = this.#keyScreen.close();
    this.#pending += text + unread.map((view) => encode(view, this.#display)).join('');
  }

  #freshLine(): Bytes {
    if (!this.#cursorAfterPrompt) return '';
    this.#cursorAfterPrompt = false;
    return NEW_LINE;
  }
}

function encode(view: View, display: Display): Bytes {
  const lines = renderView(view, display);
  return lines.length === 0 ? '' : encodeText(lines.join(NEW_LINE), display.charset) + NEW_LINE;
}
