import type { WebSocket } from 'ws';
import type { Panel } from '../../protocol/panels.ts';
import type { Preferences, Prompt } from '../../protocol/views.ts';
import { WEB_PROTOCOL_VERSION, type ClientMessage, type ServerEvent } from '../../protocol/web.ts';
import type { Connection, ConnectionLimits, ConnectionListener, SharedView } from '../connection.ts';
import { notice } from '../sessions/notices.ts';
import { ClientSocket, type Parting, type SocketOwner } from './client-socket.ts';
import { Journal } from './journal.ts';
import type { Resumables } from './resumables.ts';

/** How long a character stays in the world for a client that may come back. */
const WAIT_MS = { unloaded: 10_000, lost: 60_000 } as const;
const JOURNAL_CHARACTERS = 256 * 1024;
const WRONG_VERSION = `This server speaks version ${WEB_PROTOCOL_VERSION} of the protocol. Reload the page, or update your client.`;
const TOO_MUCH_MISSED = 'More happened while you were away than could be kept. The latest of it follows.';

/** Takes out control characters, half characters and the marks that reverse other people's text. */
function cleanLine(text: string): string {
  return text.replace(/[\t\r\n\u2028\u2029]+/g, ' ').replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, '');
}

function encode(event: ServerEvent): string {
  return JSON.stringify(event);
}

function isView(encoded: string): boolean {
  return encoded.startsWith('{"type":"view"');
}

export interface WebConnectionSetup {
  readonly address: string;
  readonly limits: ConnectionLimits;
  readonly listener: ConnectionListener;
  readonly resumables: Resumables<WebConnection>;
  readonly greeted: (token: string | undefined) => void;
}

/** A client that speaks protocol/web.ts. If it asks to be resumable, it outlasts its socket for a while. */
export class WebConnection implements Connection, SocketOwner {
  readonly client = 'web';
  readonly address: string;
  readonly #setup: WebConnectionSetup;
  #socket: ClientSocket | undefined;
  /** Events, each already JSON. An empty list that waited here would grow old, and drag its next events along. */
  #pending: string[] | undefined;
  #resumable: { readonly key: string; readonly journal: Journal } | undefined;
  #linesTaken = 0;
  #stage: 'greeting' | 'playing' | 'ended' = 'greeting';
  #wait: NodeJS.Timeout | undefined;

  constructor(socket: WebSocket, setup: WebConnectionSetup) {
    this.address = setup.address;
    this.#setup = setup;
    this.#socket = new ClientSocket(socket, setup.limits.outputBacklog, this);
  }

  show(view: SharedView): void {
    this.#queue(view.encoded('web', (each) => encode({ type: 'view', view: each })));
  }

  prompt(prompt: Prompt): void {
    this.#add({ type: 'prompt', prompt });
  }

  updatePrompt(prompt: Prompt): void {
    this.#add({ type: 'promptChanged', prompt });
  }

  panel(panel: Panel): void {
    this.#add({ type: 'panel', panel });
  }

  loggedIn(name: string, token: string | undefined): void {
    this.#stage = 'playing';
    this.#add({ type: 'loggedIn', name, token });
  }

  setPreferences(preferences: Preferences): void {
    this.#add({ type: 'preferences', preferences });
  }

  flush(): void {
    const events = this.#pending;
    if (!events) return;
    this.#pending = undefined;
    this.#resumable?.journal.add(events);
    this.#send(events);
  }

  close(how: 'final' | 'retry'): void {
    if (how === 'final') this.#add({ type: 'goodbye' });
    this.flush();
    this.#socket?.close(how);
    clearTimeout(this.#wait);
    this.#stage = 'ended';
    if (!this.#resumable) return;
    if (how === 'final') this.#setup.resumables.end(this.#resumable.key);
    else this.#setup.resumables.forget(this.#resumable.key);
  }

  received(message: ClientMessage): void {
    if (message.type === 'hello') return this.#greet(message);
    if (message.type === 'line') return this.#takeLine(cleanLine(message.text));
    this.#resumable?.journal.acknowledge(message.received);
    // A page cannot see pings, so this answer is how it knows that the link is alive.
    this.#send([]);
  }

  parted(how: Parting): void {
    this.#socket = undefined;
    if (how === 'done' || !this.#resumable || this.#stage === 'greeting') this.#giveUp();
    else if (this.#stage === 'playing') this.#wait = setTimeout(() => this.#giveUp(), WAIT_MS[how]).unref();
  }

  #giveUp(): void {
    if (this.#resumable) this.#setup.resumables.forget(this.#resumable.key);
    this.#setup.listener.closed();
  }

  #add(event: ServerEvent): void {
    this.#queue(encode(event));
  }

  #queue(encoded: string): void {
    (this.#pending ??= []).push(encoded);
  }

  #send(events: readonly string[]): void {
    this.#socket?.send(events, this.#resumable && { sent: this.#resumable.journal.count, taken: this.#linesTaken });
  }

  #greet({ version, token, panels, resume }: Extract<ClientMessage, { type: 'hello' }>): void {
    if (version !== WEB_PROTOCOL_VERSION) {
      this.show(notice(WRONG_VERSION));
      return this.close('final');
    }
    if (resume) {
      const { key, received = 0 } = resume;
      const earlier = key === undefined ? undefined : this.#setup.resumables.find(key);
      if (earlier && this.#socket && earlier.#takeUp(this.#socket, received)) return this.parted('done');
      this.#becomeResumable();
      if (earlier) this.#showRemainsOf(earlier, received);
    }
    if (panels) this.#setup.listener.wants(panels);
    this.#setup.greeted(token);
  }

  #becomeResumable(): void {
    const key = this.#setup.resumables.add(this);
    this.#resumable = { key, journal: new Journal(Math.min(JOURNAL_CHARACTERS, this.#setup.limits.outputBacklog)) };
    this.#send([encode({ type: 'session', key, resumed: false })]);
  }

  /** With a gap the client's picture of the game cannot be mended, so it logs in afresh and gets only the text. */
  #showRemainsOf(earlier: WebConnection, received: number): void {
    earlier.flush();
    this.show(notice(TOO_MUCH_MISSED));
    for (const view of earlier.#resumable?.journal.after(received).filter(isView) ?? []) this.#queue(view);
  }

  /** Carries on over `socket`, unless some of what its client missed is no longer kept. */
  #takeUp(socket: ClientSocket, received: number): boolean {
    this.flush();
    if (!this.#resumable) return false;
    const { key, journal } = this.#resumable;
    if (this.#stage !== 'ended' && !journal.hasAllAfter(received)) return false;
    clearTimeout(this.#wait);
    this.#dismissSocket();
    this.#socket = socket;
    socket.owner = this;
    this.#send([encode({ type: 'session', key, resumed: true }), ...journal.after(received)]);
    if (this.#stage === 'ended') socket.close('final');
    return true;
  }

  /** It is either half-open or another tab's, and that tab must not come back to fight for the session. */
  #dismissSocket(): void {
    if (!this.#socket) return;
    this.#socket.owner = undefined;
    this.#socket.send([encode({ type: 'goodbye' })]);
    this.#socket.close('final');
  }

  #takeLine(text: string): void {
    const { limits, listener } = this.#setup;
    this.#linesTaken++;
    if (text.length > limits.lineLength && Array.from(text).length > limits.lineLength) listener.lineTooLong();
    else listener.line(text);
  }
}
