import type { RawData, WebSocket } from 'ws';
import { z, type ZodType } from 'zod';
import { PANEL_KINDS } from '../../protocol/panels.ts';
import { WEB_PROTOCOL_VERSION, type ClientMessage, type Progress } from '../../protocol/web.ts';
import { parseJson } from '../parse-json.ts';
import { dropIfBehind, watch } from './watch.ts';

const CLOSE_CODES = { final: 1000, retry: 1013, badMessage: 1008 } as const;

/** `done` is meant for good. A page is `unloaded` by a refresh and by closing its tab, which look alike from here. */
export type Parting = 'done' | 'unloaded' | 'lost';
const PARTINGS: Readonly<Record<number, Parting>> = { 1000: 'done', 1001: 'unloaded' };

/** A kind that this server does not know is left out, so that a newer client still connects. */
const panelsSchema = z.array(z.string()).transform((kinds) => PANEL_KINDS.filter((kind) => kinds.includes(kind)));
const secretSchema = z.string().max(512).optional();
const countSchema = z.int().nonnegative();

const messageSchema: ZodType<ClientMessage> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    version: z.int(),
    token: secretSchema,
    panels: panelsSchema.optional(),
    resume: z.object({ key: secretSchema, received: countSchema.optional() }).optional(),
  }),
  z.object({ type: z.literal('line'), text: z.string() }),
  z.object({ type: z.literal('ack'), received: countSchema }),
]);

export interface SocketOwner {
  received(message: ClientMessage): void;
  parted(how: Parting): void;
}

/** One WebSocket that speaks protocol/web.ts. A session may go through several. */
export class ClientSocket {
  owner: SocketOwner | undefined;
  readonly #socket: WebSocket;
  readonly #outputBacklog: number;
  #hasSaidHello = false;
  #hasMisbehaved = false;

  constructor(socket: WebSocket, outputBacklog: number, owner: SocketOwner) {
    this.owner = owner;
    this.#socket = socket;
    this.#outputBacklog = outputBacklog;
    watch(socket, outputBacklog, () => this.#hasSaidHello);
    socket.on('message', (data, isBinary) => (isBinary ? this.#reject('Send text frames.') : this.#receive(data)));
    // The library closes the socket itself after a bad or oversized frame.
    socket.on('error', () => (this.#hasMisbehaved = true));
    socket.once('close', (code) => {
      // Resuming would only bring the bad frame again.
      this.owner?.parted(this.#hasMisbehaved ? 'done' : (PARTINGS[code] ?? 'lost'));
    });
  }

  /** Each event is JSON already. */
  send(events: readonly string[], progress?: Progress): void {
    dropIfBehind(this.#socket, this.#outputBacklog);
    const counts = progress ? `"sent":${progress.sent},"taken":${progress.taken},` : '';
    if (this.#isOpen) this.#socket.send(`{"version":${WEB_PROTOCOL_VERSION},${counts}"events":[${events.join(',')}]}`);
  }

  close(how: 'final' | 'retry'): void {
    this.#socket.close(CLOSE_CODES[how]);
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #receive(data: RawData): void {
    if (!this.#isOpen) return;
    const message = Buffer.isBuffer(data) ? parseJson(data.toString(), messageSchema) : undefined;
    if (!message) return this.#reject('That is not a hello, a line or an ack in JSON.');
    if ((message.type === 'hello') === this.#hasSaidHello) return this.#reject('Send hello first, and only once.');
    this.#hasSaidHello = true;
    this.owner?.received(message);
  }

  #reject(reason: string): void {
    this.#hasMisbehaved = true;
    this.#socket.close(CLOSE_CODES.badMessage, reason);
  }
}
