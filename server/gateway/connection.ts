import type { Panel, PanelKind } from '../protocol/panels.ts';
import type { Preferences, Prompt, View } from '../protocol/views.ts';

interface Encoding {
  readonly way: unknown;
  readonly text: string;
}

/** A view on its way to any number of clients. It is encoded once for each distinct way of seeing it. */
export class SharedView {
  readonly view: View;
  /** Nearly every view is seen in one way only. */
  #first: Encoding | undefined;
  #others: Map<unknown, string> | undefined;

  constructor(view: View) {
    this.view = view;
  }

  /** Ways are compared by identity. */
  encoded<Way>(way: Way, encode: (view: View, way: Way) => string): string {
    this.#first ??= { way, text: encode(this.view, way) };
    if (this.#first.way === way) return this.#first.text;
    this.#others ??= new Map();
    let text = this.#others.get(way);
    if (text === undefined) this.#others.set(way, (text = encode(this.view, way)));
    return text;
  }
}

/** What a transport tells the gateway about one client. */
export interface ConnectionListener {
  /** A whole line, with no control characters. */
  line(text: string): void;
  /** A line past the limit was dropped. */
  lineTooLong(): void;
  /** The player did something that the transport answered itself, such as turning a page. Never a keep-alive. */
  stirred?(): void;
  /** The panels that the client shows, in place of any earlier choice. Each call has them all sent afresh. */
  wants(kinds: readonly PanelKind[]): void;
  /** The prompt that a line sent now would answer. Undefined while an earlier line is under way. */
  openPrompt(): Prompt | undefined;
  /** Called once, however the connection ended. */
  closed(): void;
}

/** One client, whatever it speaks. Nothing is written until `flush`. */
export interface Connection {
  readonly client: 'telnet' | 'web';
  readonly address: string;
  show(view: SharedView): void;
  /** Ends a reply. A terminal shows the latest prompt again after output that nobody asked for. */
  prompt(prompt: Prompt): void;
  /** Replaces the latest prompt without ending a reply. Only its text differs. */
  updatePrompt?(prompt: Prompt): void;
  /** Only kinds that the client wants. */
  panel?(panel: Panel): void;
  loggedIn(name: string, token: string | undefined): void;
  setPreferences(preferences: Preferences): void;
  /** Sends all that is pending, in one write. */
  flush(): void;
  /** Flushes and ends. With `final` the client should stay away; with `retry` it may come back by itself. */
  close(how: 'final' | 'retry'): void;
}

export interface ConnectionLimits {
  /** In characters. */
  readonly lineLength: number;
  /** A client with more than this many bytes unread is dropped. */
  readonly outputBacklog: number;
}
