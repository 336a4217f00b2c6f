import { isTap, KEY_EXIT, MOST_WAITING_TAPS } from '../../protocol/keys.ts';
import type { GatewayMessage, SessionId } from '../../protocol/link.ts';
import type { PanelKind } from '../../protocol/panels.ts';
import type { Prompt } from '../../protocol/views.ts';
import type { Connection, ConnectionListener } from '../connection.ts';
import type { Limits } from '../limits.ts';
import { Gathering } from './gathering.ts';
import { notice, NOTICES } from './notices.ts';
import type { Outbox } from './outbox.ts';
import { TokenBucket } from './token-bucket.ts';

/** What all the sessions of a gateway share. */
export interface Exchange {
  readonly limits: Limits;
  readonly outbox: Outbox;
  isWorldReady(): boolean;
  nextNumber(): number;
  send(message: GatewayMessage): void;
  ended(session: Session): void;
}

/** Keeps an overlong line's place in the queue, so that replies come in the order of their lines. */
const TOO_LONG = Symbol('too long');

/** Taps have an allowance of their own, faster than a keyboard repeats. */
const TAPS_PER_SECOND = 60;
/** Each choice of panels has the world make them all afresh. */
const CHOICES_PER_SECOND = 5;
/** Lines that follow each other more closely than this are one paste. */
const PASTE_GAP_MS = 250;

/** One connection's side of the conversation with the world: a message in flight, and the lines behind it. */
export class Session implements ConnectionListener {
  readonly id: SessionId;
  readonly connection: Connection;
  /** Set once logged in. */
  name: string | undefined;
  /** Since connecting; once logged in, since the last line. The switchboard counts them. */
  waitedSeconds = 0;
  readonly #exchange: Exchange;
  readonly #bucket: TokenBucket;
  readonly #tapBucket: TokenBucket;
  /** `attached` means that the running world knows of this session. */
  #stage: 'new' | 'detached' | 'attached' | 'ended' = 'new';
  #token: string | undefined;
  #queue: (string | typeof TOO_LONG)[] = [];
  /** The number of the line in flight, or `attachment` for an `open` or `reattach`. */
  #inFlight: number | 'attachment' | undefined;
  #lastSent = '';
  #hasSpoken = false;
  /** When a line was last left out. Undefined once the queue has emptied. */
  #overflowedAt: number | undefined;
  #prompt: Prompt | undefined;
  #wanted: readonly PanelKind[] = [];
  #choiceBucket: TokenBucket | undefined;
  #choiceDelay: NodeJS.Timeout | undefined;
  #delay: NodeJS.Timeout | undefined;

  constructor(id: SessionId, open: (listener: ConnectionListener) => Connection, exchange: Exchange) {
    this.id = id;
    this.#exchange = exchange;
    this.#bucket = new TokenBucket(exchange.limits.commandsPerSecond);
    this.#tapBucket = new TokenBucket(Math.max(TAPS_PER_SECOND, exchange.limits.commandsPerSecond));
    this.connection = new Gathering(open(this));
  }

  get queuedLines(): number {
    return this.#queue.length;
  }

  /** The client is ready to be greeted. */
  begin(token?: string): void {
    if (this.#stage !== 'new') return;
    this.#stage = 'detached';
    this.#token = token;
    this.#advance();
  }

  line(text: string): void {
    this.stirred();
    if (this.#isTap(text) && this.#queue.filter((line) => this.#isTap(line)).length >= MOST_WAITING_TAPS) return;
    this.#enqueue(text);
  }

  lineTooLong(): void {
    this.stirred();
    this.#enqueue(TOO_LONG);
  }

  stirred(): void {
    if (this.name !== undefined) this.waitedSeconds = 0;
  }

  wants(kinds: readonly PanelKind[]): void {
    this.#wanted = [...new Set(kinds)];
    if (this.#stage !== 'attached' || this.#choiceDelay) return;
    const wait = (this.#choiceBucket ??= new TokenBucket(CHOICES_PER_SECOND)).take(performance.now());
    if (wait === 0) return this.#sendWants();
    this.#choiceDelay = setTimeout(() => {
      this.#choiceDelay = undefined;
      this.wants(this.#wanted);
    }, wait).unref();
  }

  openPrompt(): Prompt | undefined {
    const isIdle = this.#stage === 'attached' && this.#inFlight === undefined && this.#queue.length === 0;
    return isIdle ? this.#prompt : undefined;
  }

  closed(): void {
    if (this.#stage === 'ended') return;
    if (this.#stage === 'attached') this.#exchange.send({ type: 'close', session: this.id });
    this.#stage = 'ended';
    this.#queue = [];
    clearTimeout(this.#delay);
    this.#exchange.ended(this);
  }

  close(how: 'final' | 'retry'): void {
    this.connection.close(how);
    this.closed();
  }

  tell(text: string): void {
    this.connection.show(notice(text));
    this.#exchange.outbox.touched(this.connection);
  }

  done(prompt: Prompt): void {
    this.#inFlight = undefined;
    this.#endReply(prompt);
    this.#advance();
  }

  updatePrompt(prompt: Prompt): void {
    this.#prompt = prompt;
    this.connection.updatePrompt?.(prompt);
    this.#exchange.outbox.touched(this.connection);
  }

  worldLost(): void {
    if (this.#stage === 'attached') this.#stage = 'detached';
  }

  worldReady(committed: ReadonlySet<number>): void {
    if (this.name === undefined && this.#hasSpoken) {
      // The login starts afresh, and a waiting password must not be taken for a name.
      this.#queue = [];
      this.#hasSpoken = false;
      this.tell(NOTICES.logInAgain);
    } else if (typeof this.#inFlight === 'number' && this.#lastSent === KEY_EXIT) {
      // The terminal has left key mode already, and the world must learn of it.
      this.#queue.unshift(KEY_EXIT);
    } else if (typeof this.#inFlight === 'number') {
      this.tell(committed.has(this.#inFlight) ? NOTICES.tookEffect : NOTICES.hadNoEffect);
    }
    this.#inFlight = undefined;
    this.#advance();
  }

  #endReply(prompt: Prompt): void {
    this.#prompt = prompt;
    this.connection.prompt(prompt);
    this.#exchange.outbox.answered(this.connection);
  }

  #isTap(line: string | typeof TOO_LONG): boolean {
    return this.name !== undefined && line !== TOO_LONG && isTap(line);
  }

  #enqueue(line: string | typeof TOO_LONG): void {
    if (this.#stage === 'ended') return;
    if (this.#queue.length === 0) this.#overflowedAt = undefined;
    const mustGetThrough = line === KEY_EXIT && this.#queue.at(-1) !== KEY_EXIT;
    if (mustGetThrough || this.#hasRoom()) {
      this.#queue.push(line);
      this.#advance();
    } else if (!this.#isTap(line)) {
      const wasTold = this.#overflowedAt !== undefined;
      this.#overflowedAt = performance.now();
      if (wasTold) return;
      this.tell(NOTICES.queueFull);
      this.#exchange.outbox.send();
    }
  }

  /** A paste that overflows is cut off, not thinned: stray lines from the middle of it could do anything. */
  #hasRoom(): boolean {
    if (this.#queue.length >= this.#exchange.limits.queuedLines) return false;
    return this.#overflowedAt === undefined || performance.now() - this.#overflowedAt > PASTE_GAP_MS;
  }

  #advance(): void {
    if (this.#inFlight !== undefined || !this.#exchange.isWorldReady()) return;
    if (this.#stage === 'detached') this.#attach();
    else if (this.#stage === 'attached') this.#sendNextLine();
  }

  #attach(): void {
    const { address, client } = this.connection;
    const common = { number: this.#exchange.nextNumber(), peer: { session: this.id, address, client } };
    this.#stage = 'attached';
    this.#inFlight = 'attachment';
    this.#exchange.send(
      this.name === undefined
        ? { type: 'open', ...common, token: this.#token }
        : { type: 'reattach', ...common, name: this.name },
    );
    if (this.#wanted.length > 0) this.#sendWants();
  }

  #sendWants(): void {
    this.#exchange.send({ type: 'wants', session: this.id, kinds: this.#wanted });
  }

  #sendNextLine(): void {
    const text = this.#queue[0];
    if (text === undefined || this.#delay) return;
    const wait = (this.#isTap(text) ? this.#tapBucket : this.#bucket).take(performance.now());
    if (wait > 0) {
      this.#delay = setTimeout(() => {
        this.#delay = undefined;
        this.#advance();
      }, wait);
      return;
    }
    this.#queue.shift();
    if (text === TOO_LONG) return this.#refuseLongLine();
    this.#hasSpoken = true;
    this.#lastSent = text;
    this.#inFlight = this.#exchange.nextNumber();
    this.#exchange.send({ type: 'line', number: this.#inFlight, session: this.id, text });
  }

  #refuseLongLine(): void {
    this.tell(NOTICES.tooLong(this.#exchange.limits.lineLength));
    if (this.#prompt) this.#endReply(this.#prompt);
    this.#exchange.outbox.send();
    queueMicrotask(() => this.#advance());
  }
}
