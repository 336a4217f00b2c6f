import { isTap } from '../../../../server/protocol/keys.ts';
import { PANEL_KINDS } from '../../../../server/protocol/panels.ts';
import {
  WEB_PROTOCOL_VERSION,
  type Bookmark,
  type ClientMessage,
  type ServerEvent,
  type ServerMessage,
} from '../../../../server/protocol/web.ts';
import type { Change } from './state.ts';
import { Token } from './token.ts';

const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 10_000;
const ACK_MS = 10_000;
/** Closing with 1000 would end the session. */
const COMING_BACK = 4000;

/** The events themselves are taken on trust: they come from the server that sent this page. */
function isOurVersion(message: unknown): message is ServerMessage {
  return (
    typeof message === 'object' && message !== null && 'version' in message && message.version === WEB_PROTOCOL_VERSION
  );
}

/** The WebSocket to the server, opened again whenever it drops or falls silent. */
export class Link {
  readonly #address: string;
  readonly #report: (change: Change) => void;
  readonly #token = new Token();
  #socket: WebSocket | undefined;
  #bookmark: Bookmark | undefined;
  /** The lines sent since the server's count of them was `#taken`. */
  #unconfirmed: string[] = [];
  #taken = 0;
  /** The server has answered this socket's hello. A line sent sooner could overtake one that must be sent again. */
  #isAnswered = false;
  #isSilent = false;
  #failures = 0;
  #watch: ReturnType<typeof setInterval> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(address: string, report: (change: Change) => void, bookmark?: Bookmark) {
    this.#address = address;
    this.#report = report;
    this.#bookmark = bookmark;
  }

  connect(): void {
    this.#report({ type: 'connecting' });
    this.#open();
  }

  /** Cuts short the wait before the next try. */
  hurry(): void {
    if (this.#retry !== undefined) this.#open();
  }

  /** False if there is no link. The line is then not kept for later, when it might mean something else. */
  send(text: string): boolean {
    if (!this.#isAnswered || !this.#write({ type: 'line', text })) return false;
    if (this.#bookmark) this.#unconfirmed.push(text);
    return true;
  }

  close(): void {
    this.#letGo(1000);
  }

  #letGo(code: number): void {
    clearInterval(this.#watch);
    clearTimeout(this.#retry);
    const socket = this.#socket;
    this.#socket = this.#retry = undefined;
    this.#isAnswered = this.#isSilent = false;
    socket?.close(code);
  }

  #write(message: ClientMessage): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #open(): void {
    this.#letGo(COMING_BACK);
    const socket = (this.#socket = new WebSocket(this.#address));
    socket.onopen = () =>
      this.#write({
        type: 'hello',
        version: WEB_PROTOCOL_VERSION,
        token: this.#token.value,
        panels: PANEL_KINDS,
        resume: this.#bookmark ?? {},
      });
    socket.onmessage = ({ data }) => {
      if (socket === this.#socket) this.#receive(JSON.parse(String(data)));
    };
    socket.onclose = () => {
      if (socket === this.#socket) this.#dropped();
    };
    this.#watch = setInterval(() => this.#checkAlive(), ACK_MS);
  }

  /** A browser may take many minutes to notice that the network under a socket has gone. */
  #checkAlive(): void {
    if (this.#isSilent) return this.#dropped();
    if (this.#isAnswered) {
      if (!this.#bookmark) return;
      this.#write({ type: 'ack', received: this.#bookmark.received });
    }
    this.#isSilent = true;
  }

  #dropped(): void {
    this.#letGo(COMING_BACK);
    this.#report({ type: 'dropped' });
    const wait = Math.min(FIRST_WAIT_MS * 2 ** this.#failures++, LONGEST_WAIT_MS);
    // Spread out, so that a whole class does not come back in the same instant.
    const spread = 0.5 + Math.random() / 2;
    this.#retry = setTimeout(() => this.#open(), wait * spread);
  }

  #receive(message: unknown): void {
    if (!isOurVersion(message)) {
      this.close();
      return this.#report({ type: 'outdated' });
    }
    this.#isSilent = false;
    const { events, sent, taken = 0 } = message;
    const [first, ...missed] = events;
    if (first?.type === 'session') {
      this.#bookmark = { key: first.key, received: 0 };
      if (first.resumed) this.#resume(missed, taken);
      else this.#startAfresh(first);
    } else {
      for (const event of events) {
        this.#heed(event);
        this.#report(event);
      }
    }
    if (sent === undefined || !this.#bookmark) return;
    this.#confirm(taken);
    this.#bookmark = { key: this.#bookmark.key, received: sent };
    this.#report({ type: 'reached', bookmark: this.#bookmark });
  }

  #confirm(taken: number): void {
    this.#unconfirmed.splice(0, taken - this.#taken);
    this.#taken = taken;
  }

  #resume(missed: readonly ServerEvent[], taken: number): void {
    this.#failures = 0;
    this.#isAnswered = true;
    for (const event of missed) this.#heed(event);
    this.#report({ type: 'resumed', missed });
    this.#confirm(taken);
    // A late key would steer a miner who has been standing still.
    for (const line of this.#unconfirmed.splice(0)) if (!isTap(line)) this.send(line);
  }

  #startAfresh(session: ServerEvent): void {
    this.#report(session);
    if (this.#unconfirmed.splice(0).some((line) => !isTap(line))) this.#report({ type: 'unsure' });
    this.#taken = 0;
    this.#isAnswered = true;
  }

  #heed(event: ServerEvent): void {
    // Only a prompt shows that the link works: a full server also accepts the socket, and then closes it.
    if (event.type === 'prompt') {
      this.#failures = 0;
      this.#isAnswered = true;
    }
    if (event.type === 'loggedIn' && event.token !== undefined) this.#token.value = event.token;
    if (event.type === 'goodbye') {
      this.#token.value = this.#bookmark = undefined;
      this.#unconfirmed = [];
      this.close();
    }
  }
}
