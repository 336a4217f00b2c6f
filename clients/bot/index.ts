import { WebSocket } from 'ws';
import type { Panel, PanelKind } from '../../server/protocol/panels.ts';
import type { Prompt, View } from '../../server/protocol/views.ts';
import {
  WEB_PROTOCOL_VERSION,
  type ClientMessage,
  type ServerEvent,
  type ServerMessage,
} from '../../server/protocol/web.ts';
import { PLAIN_DISPLAY, renderView } from '../../server/render/index.ts';

export type { Panel, PanelKind, Prompt, ServerEvent, View };

const PATIENCE_MS = 15_000;
/** A bot that only listens must not grow for ever. */
const MOST_UNREAD = 1000;

export interface BotOptions {
  /** From an earlier bot's `token`: comes back as that character. */
  readonly token?: string;
  /** The panels to keep up to date. */
  readonly panels?: readonly PanelKind[];
  /** How long any one wait may last. 15 seconds unless given. */
  readonly timeoutMs?: number;
}

export interface Reply {
  /** All that was shown between the line and its prompt, other people's doings included. */
  readonly views: readonly View[];
  /** The same, as plain text. */
  readonly text: string;
  /** Absent if the line ended the session, as `quit` does. */
  readonly prompt?: Prompt;
}

/** A view as a terminal would show it, with no colour and no wrapping. */
export function textOf(view: View): string {
  return renderView(view, { ...PLAIN_DISPLAY, width: Infinity }).join('\n');
}

function textOfAll(views: readonly View[]): string {
  return views.map(textOf).filter(Boolean).join('\n');
}

function isServerMessage(value: unknown): value is ServerMessage {
  return typeof value === 'object' && value !== null && 'events' in value && Array.isArray(value.events);
}

function eventsIn(frame: string): readonly ServerEvent[] | undefined {
  try {
    const message: unknown = JSON.parse(frame);
    return isServerMessage(message) ? message.events : undefined;
  } catch {
    return undefined;
  }
}

/** One player, driven by a program. */
export class Bot {
  /** Resolves with the WebSocket's close code, however the connection ends. */
  readonly closed: Promise<number>;
  readonly #socket: WebSocket;
  readonly #timeoutMs: number;
  readonly #listeners = new Set<(event: ServerEvent) => void>();
  readonly #waits = new Set<() => void>();
  readonly #panels = new Map<PanelKind, Panel>();
  /** The replies that are owed, oldest first. One stays here after its wait has timed out, so none is mistaken. */
  readonly #owed: { views: View[]; prompt?: Prompt }[] = [];
  #unread: View[] = [];
  #login: { readonly name: string; readonly token?: string } | undefined;
  #hasHadGoodbye = false;
  #failure: Error | undefined;

  /** Resolves once the server has greeted it. `url` is such as `ws://localhost:4001/ws`. */
  static async connect(url: string | URL, { token, panels, timeoutMs = PATIENCE_MS }: BotOptions = {}): Promise<Bot> {
    const bot = new Bot(new WebSocket(url), timeoutMs);
    try {
      await bot.#waitFor(`a connection to ${String(url)}`, () => bot.#isOpen || undefined);
      const hello = { type: 'hello', version: WEB_PROTOCOL_VERSION, token, panels } as const;
      const greeting = await bot.#exchange(hello, 'the greeting');
      if (!greeting.prompt) throw new Error(`The server turned the bot away: ${greeting.text}`);
      return bot;
    } catch (error) {
      bot.#socket.terminate();
      throw error;
    }
  }

  private constructor(socket: WebSocket, timeoutMs: number) {
    this.#socket = socket;
    this.#timeoutMs = timeoutMs;
    this.closed = new Promise((resolve) => socket.once('close', resolve));
    socket.on('error', (error) => (this.#failure = error));
    socket.on('message', (data) => this.#receive(Buffer.isBuffer(data) ? data.toString() : ''));
    for (const change of ['open', 'message', 'close']) socket.on(change, () => this.#waits.forEach((check) => check()));
  }

  /** The character's name, once logged in. */
  get name(): string | undefined {
    return this.#login?.name;
  }

  /** Keep it as you would a password. */
  get token(): string | undefined {
    return this.#login?.token;
  }

  /** The latest panel of a kind that `panels` asked for. */
  panel<Kind extends PanelKind>(kind: Kind): Extract<Panel, { kind: Kind }> | undefined {
    const isOfKind = (panel?: Panel): panel is Extract<Panel, { kind: Kind }> => panel?.kind === kind;
    const panel = this.#panels.get(kind);
    return isOfKind(panel) ? panel : undefined;
  }

  /** Types a line, and resolves with its reply. Several may be under way at once. */
  ask(line: string): Promise<Reply> {
    // An error does not quote the line, which may hold a password.
    return this.#exchange({ type: 'line', text: line }, 'a reply');
  }

  /** Logs in to a character, or as a guest if there is no password. Rejects with the server's reason. */
  async logIn(name: string, password?: string): Promise<Reply> {
    if (this.#login) throw new Error(`The bot is logged in already, as ${this.#login.name}.`);
    const reply = await this.ask(password === undefined ? `guest ${name}` : `connect ${name} ${password}`);
    if (this.name === undefined) throw new Error(reply.text);
    return reply;
  }

  /** Resolves with the first view that matches, among those since the last match. It may have come already. */
  until(wanted: string | RegExp | ((view: View) => boolean)): Promise<View> {
    const matches = (view: View): boolean => {
      if (typeof wanted === 'function') return wanted(view);
      return typeof wanted === 'string' ? textOf(view).includes(wanted) : textOf(view).search(wanted) >= 0;
    };
    return this.#waitFor(typeof wanted === 'function' ? 'a view' : String(wanted), () => {
      const index = this.#unread.findIndex(matches);
      return this.#unread.splice(0, index + 1).at(-1);
    });
  }

  /** Hears every event from now on. Returns the way to stop. */
  listen(listener: (event: ServerEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Drops the link without quitting. */
  async close(): Promise<void> {
    this.#socket.close(1000);
    await this.closed;
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  async #exchange(message: ClientMessage, what: string): Promise<Reply> {
    if (!this.#isOpen) throw new Error('The connection is closed.');
    const reply: { views: View[]; prompt?: Prompt } = { views: [] };
    this.#owed.push(reply);
    this.#socket.send(JSON.stringify(message));
    await this.#waitFor(what, () => reply.prompt ?? (this.#hasHadGoodbye || undefined));
    return {
      ...reply,
      get text() {
        return textOfAll(reply.views);
      },
    };
  }

  #receive(frame: string): void {
    const events = eventsIn(frame);
    if (!events) {
      this.#failure = new Error('The server does not speak this protocol.');
      return this.#socket.terminate();
    }
    for (const event of events) {
      this.#note(event);
      for (const listener of this.#listeners) listener(event);
    }
  }

  #note(event: ServerEvent): void {
    if (event.type === 'view') {
      this.#owed[0]?.views.push(event.view);
      if (this.#unread.push(event.view) > MOST_UNREAD) this.#unread.shift();
    } else if (event.type === 'prompt') {
      const reply = this.#owed.shift();
      if (reply) reply.prompt = event.prompt;
    } else if (event.type === 'panel') this.#panels.set(event.panel.kind, event.panel);
    else if (event.type === 'loggedIn') this.#login = event;
    else if (event.type === 'goodbye') this.#hasHadGoodbye = true;
  }

  #waitFor<Found>(what: string, find: () => Found | undefined): Promise<Found> {
    return new Promise((resolve, reject) => {
      const stop = (): void => {
        clearTimeout(timer);
        this.#waits.delete(check);
      };
      const fail = (why: string): void => {
        stop();
        const detail = this.#failure?.message ?? textOfAll(this.#unread.slice(-5));
        reject(new Error(`${why} while waiting for ${what}.\n${detail}`.trim(), { cause: this.#failure }));
      };
      const check = (): void => {
        const found = find();
        if (found !== undefined) {
          stop();
          resolve(found);
        } else if (this.#socket.readyState === WebSocket.CLOSED) fail('The connection closed');
      };
      const timer = setTimeout(() => fail('Timed out'), this.#timeoutMs);
      this.#waits.add(check);
      check();
    });
  }
}
