import type { RawData, WebSocket } from 'ws';
import { z, type ZodType } from 'zod';
import { PANEL_KINDS, type Panel } from '../../protocol/panels.ts';
import type { Preferences, Prompt } from '../../protocol/views.ts';
import { WEB_PROTOCOL_VERSION, type ClientMessage, type ServerEvent } from '../../protocol/web.ts';
import type { Connection, ConnectionLimits, ConnectionListener, SharedView } from '../connection.ts';
import { parseJson } from '../parse-json.ts';
import { notice } from '../sessions/notices.ts';

const PING_MS = 30_000;
const CLOSE_CODES = { final: 1000, retry: 1013, badMessage: 1008 } as const;
const WRONG_VERSION = `This server speaks version ${WEB_PROTOCOL_VERSION} of the protocol. Reload the page, or update your client.`;

/** A kind that this server does not know is left out, so that a newer client still connects. */
const panelsSchema = z.array(z.string()).transform((kinds) => PANEL_KINDS.filter((kind) => kinds.includes(kind)));

const messageSchema: ZodType<ClientMessage> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    version: z.int(),
    token: z.string().max(512).optional(),
    panels: panelsSchema.optional(),
  }),
  z.object({ type: z.literal('line'), text: z.string() }),
]);

/** Takes out control characters, half characters and the marks that reverse other people's text. */
function cleanLine(text: string): string {
  return text.replace(/[\t\r\n\u2028\u2029]+/g, ' ').replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, '');
}

export interface WebConnectionSetup {
  readonly address: string;
  readonly limits: ConnectionLimits;
  readonly listener: ConnectionListener;
  readonly greeted: (token: string | undefined) => void;
}

/** A client that speaks protocol/web.ts. */
export class WebConnection implements Connection {
  readonly client = 'web';
  readonly address: string;
  readonly #socket: WebSocket;
  readonly #setup: WebConnectionSetup;
  /** Events, each already JSON. */
  #pending: string[] = [];
  #hasSaidHello = false;
  #hasAnsweredPing = true;

  constructor(socket: WebSocket, setup: WebConnectionSetup) {
    this.address = setup.address;
    this.#socket = socket;
    this.#setup = setup;
    const heartbeat = setInterval(() => this.#checkAlive(), PING_MS);
    socket.on('message', (data, isBinary) => (isBinary ? this.#reject('Send text frames.') : this.#receive(data)));
    socket.on('pong', () => (this.#hasAnsweredPing = true));
    // Each ping is answered, so pings alone could fill the backlog.
    socket.on('ping', () => this.#dropIfBehind());
    // The library closes the socket itself after a bad or oversized frame.
    socket.on('error', () => {});
    socket.once('close', () => {
      clearInterval(heartbeat);
      setup.listener.closed();
    });
  }

  show(view: SharedView): void {
    this.#pending.push(
      view.encoded('web', (each) => JSON.stringify({ type: 'view', view: each } satisfies ServerEvent)),
    );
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
    this.#add({ type: 'loggedIn', name, token });
  }

  setPreferences(preferences: Preferences): void {
    this.#add({ type: 'preferences', preferences });
  }

  flush(): void {
    if (this.#pending.length === 0) return;
    const events = this.#pending.join(',');
    this.#pending = [];
    this.#dropIfBehind();
    if (this.#isOpen) this.#socket.send(`{"version":${WEB_PROTOCOL_VERSION},"events":[${events}]}`);
  }

  close(how: 'final' | 'retry'): void {
    if (how === 'final') this.#add({ type: 'goodbye' });
    this.flush();
    this.#socket.close(CLOSE_CODES[how]);
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #add(event: ServerEvent): void {
    this.#pending.push(JSON.stringify(event));
  }

  #receive(data: RawData): void {
    if (!this.#isOpen) return;
    const message = Buffer.isBuffer(data) ? parseJson(data.toString(), messageSchema) : undefined;
    if (!message) return this.#reject('That is not a hello or a line in JSON.');
    if ((message.type === 'hello') === this.#hasSaidHello) return this.#reject('Send hello first, and only once.');
    if (message.type === 'line') return this.#takeLine(cleanLine(message.text));
    if (message.version !== WEB_PROTOCOL_VERSION) {
      this.show(notice(WRONG_VERSION));
      return this.close('final');
    }
    this.#hasSaidHello = true;
    if (message.panels) this.#setup.listener.wants(message.panels);
    this.#setup.greeted(message.token);
  }

  #takeLine(text: string): void {
    const { limits, listener } = this.#setup;
    if (text.length > limits.lineLength && Array.from(text).length > limits.lineLength) listener.lineTooLong();
    else listener.line(text);
  }

  #reject(reason: string): void {
    this.#socket.close(CLOSE_CODES.badMessage, reason);
  }

  #dropIfBehind(): void {
    if (this.#socket.bufferedAmount > this.#setup.limits.outputBacklog) this.#socket.terminate();
  }

  #checkAlive(): void {
    if (!this.#hasAnsweredPing || !this.#hasSaidHello) return this.#socket.terminate();
    this.#hasAnsweredPing = false;
    this.#socket.ping();
  }
}
