import { PANEL_KINDS } from '../../../../server/protocol/panels.ts';
import {
  WEB_PROTOCOL_VERSION,
  type ClientMessage,
  type ServerEvent,
  type ServerMessage,
} from '../../../../server/protocol/web.ts';
import type { Change } from './state.ts';
import { Token } from './token.ts';

const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 10_000;

/** The events themselves are taken on trust: they come from the server that sent this page. */
function isOurVersion(message: unknown): message is ServerMessage {
  return (
    typeof message === 'object' && message !== null && 'version' in message && message.version === WEB_PROTOCOL_VERSION
  );
}

/** The WebSocket to the server, opened again whenever it drops. */
export class Link {
  readonly #report: (change: Change) => void;
  readonly #token = new Token();
  #socket: WebSocket | undefined;
  #failures = 0;

  constructor(report: (change: Change) => void) {
    this.#report = report;
  }

  connect(): void {
    this.#report({ type: 'connecting' });
    this.#open();
  }

  /** False if the line could not be sent. It is not kept for later, when it might mean something else. */
  send(text: string): boolean {
    return this.#write({ type: 'line', text });
  }

  close(): void {
    this.#socket?.close();
    this.#socket = undefined;
  }

  #write(message: ClientMessage): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #open(): void {
    const address = new URL('ws', location.href);
    address.protocol = address.protocol.replace('http', 'ws');
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () =>
      this.#write({ type: 'hello', version: WEB_PROTOCOL_VERSION, token: this.#token.value, panels: PANEL_KINDS });
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(String(data)));
    socket.onclose = () => {
      if (socket === this.#socket) this.#retry(socket);
    };
  }

  #retry(dropped: WebSocket): void {
    this.#report({ type: 'dropped' });
    const wait = Math.min(FIRST_WAIT_MS * 2 ** this.#failures++, LONGEST_WAIT_MS);
    // Spread out, so that a whole class does not come back in the same instant.
    const spread = 0.5 + Math.random() / 2;
    setTimeout(() => {
      if (dropped === this.#socket) this.#open();
    }, wait * spread);
  }

  #receive(message: unknown): void {
    if (isOurVersion(message)) return message.events.forEach((event) => this.#take(event));
    this.close();
    this.#report({ type: 'outdated' });
  }

  #take(event: ServerEvent): void {
    // Only a prompt shows that the link works: a full server also accepts the socket, and then closes it.
    if (event.type === 'prompt') this.#failures = 0;
    if (event.type === 'loggedIn' && event.token !== undefined) this.#token.value = event.token;
    if (event.type === 'goodbye') {
      this.#token.value = undefined;
      this.close();
    }
    this.#report(event);
  }
}
