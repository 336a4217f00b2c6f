import { isTap, KEY_EXIT, MOST_WAITING_TAPS } from '../../protocol/keys.ts';
import type { GatewayMessage, SessionId, Step } from '../../protocol/link.ts';
import type { PanelKind } from '../../protocol/panels.ts';
import { isSamePrompt, type Prompt } from '../../protocol/views.ts';
import type { Connection, ConnectionListener } from '../connection.ts';
import type { Limits } from '../limits.ts';
import { Gathering } from './gathering.ts';
import { fateOf, leadsToPasswords, PRESS_ENTER, type Receipts } from './interruption.ts';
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

/** A line on its way to the world for the second time. */
interface Returned {
  readonly text: string;
  readonly rest: readonly Step[] | undefined;
}

type Queued = string | Returned | typeof TOO_LONG;

/** Taps have an allowance of their own, faster than a keyboard repeats. */
const TAPS_PER_SECOND = 60;
/** Each choice of panels has the world make them all afresh. */
const CHOICES_PER_SECOND = 5;
/** Lines that follow each other more closely than this are one paste. */
const PASTE_GAP_MS = 250;

function textOf(line: string | Returned): string {
  return typeof line === 'string' ? line : line.text;
}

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
  #tapBucket: TokenBucket | undefined;
  /** `attached` means that the running world knows of this session. */
  #stage: 'new' | 'detached' | 'attached' | 'ended' = 'new';
  #token: string | undefined;
  #queue: Queued[] = [];
  /** The number of the line in flight, or `attachment` for an `open` or `reattach`. */
  #inFlight: number | 'attachment' | undefined;
  #lastSent: string | Returned = '';
  /** A restart has taken away the question, so the next line may be a password that nothing is waiting for. */
  #dropsNextLine = false;
  #hasSpoken = false;
  #isGreeted = false;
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
    return isIdle && !this.#dropsNextLine ? this.#prompt : undefined;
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
    this.#isGreeted = true;
    this.#inFlight = undefined;
    this.#endReply(prompt);
    this.#advance();
  }

  takeBack(rest: readonly Step[] | undefined): void {
    this.#inFlight = undefined;
    this.#queue.unshift({ text: textOf(this.#lastSent), rest });
  }

  updatePrompt(prompt: Prompt): void {
    this.#prompt = prompt;
    if (this.#dropsNextLine) return;
    this.connection.updatePrompt?.(prompt);
    this.#exchange.outbox.touched(this.connection);
  }

  worldLost(): void {
    if (this.#stage === 'attached') this.#stage = 'detached';
  }

  worldReady(receipts: Receipts): void {
    const unanswered = typeof this.#inFlight === 'number' ? this.#inFlight : undefined;
    const isLoggingIn = this.name === undefined && this.#hasSpoken;
    const wasAsked = this.#prompt?.secret === true;
    const mayBeTyping = wasAsked && unanswered === undefined && this.#queue.length === 0;
    const tookEffect = unanswered !== undefined && receipts.committed.has(unanswered);
    this.#inFlight = this.#prompt = undefined;
    if (isLoggingIn) this.#forgetQuestion(NOTICES.logInAgain, mayBeTyping);
    else if (wasAsked || (unanswered !== undefined && leadsToPasswords(textOf(this.#lastSent)))) {
      this.#forgetQuestion(tookEffect && wasAsked ? NOTICES.tookEffect : NOTICES.passwordLost, mayBeTyping);
    } else if (unanswered !== undefined) this.#accountFor(unanswered, receipts);
    this.#advance();
  }

  /** The new world has asked nothing, so it would take a password for a name or a command, and repeat it. */
  #forgetQuestion(why: string, mayBeTyping: boolean): void {
    this.#queue = [];
    this.#hasSpoken = this.#isGreeted = false;
    this.tell(why);
    if (!mayBeTyping) return;
    this.#dropsNextLine = true;
    // A player gets this prompt as the answer to coming back. Until then, it only replaces the old question.
    if (this.name !== undefined) return this.connection.updatePrompt?.(PRESS_ENTER);
    this.connection.prompt(PRESS_ENTER);
    this.#exchange.outbox.answered(this.connection);
  }

  #dropLine(): void {
    this.#dropsNextLine = false;
    const prompt = this.openPrompt();
    if (!prompt) return this.#advance();
    this.#endReply(prompt);
    this.#exchange.outbox.send();
  }

  #accountFor(number: number, receipts: Receipts): void {
    const line = this.#lastSent;
    // The terminal has left key mode already, and the world must learn of it. Only once, in case that is what killed it.
    if (line === KEY_EXIT) this.#queue.unshift({ text: line, rest: undefined });
    else this.tell(fateOf(number, receipts, typeof line !== 'string' && line.rest !== undefined));
  }

  #endReply(latest: Prompt): void {
    // Keeping the old one spares the collector an object for every reply.
    const prompt = (this.#prompt = this.#prompt && isSamePrompt(this.#prompt, latest) ? this.#prompt : latest);
    this.connection.prompt(this.#dropsNextLine ? PRESS_ENTER : prompt);
    this.#exchange.outbox.answered(this.connection);
  }

  #isTap(line: Queued): boolean {
    return this.name !== undefined && typeof line === 'string' && isTap(line);
  }

  #enqueue(line: string | typeof TOO_LONG): void {
    if (this.#stage === 'ended') return;
    if (this.#dropsNextLine) return this.#dropLine();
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
    // The greeting would ask for a name that is then dropped.
    if (this.#dropsNextLine && this.name === undefined) return;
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
        ? { type: 'open', ...common, token: this.#token, ...(this.#isGreeted && { isGreeted: true }) }
        : { type: 'reattach', ...common, name: this.name },
    );
    if (this.#wanted.length > 0) this.#sendWants();
  }

  #sendWants(): void {
    this.#exchange.send({ type: 'wants', session: this.id, kinds: this.#wanted });
  }

  #sendNextLine(): void {
    const line = this.#queue[0];
    if (line === undefined || this.#delay) return;
    const wait = this.#bucketFor(line).take(performance.now());
    if (wait > 0) {
      this.#delay = setTimeout(() => {
        this.#delay = undefined;
        this.#advance();
      }, wait);
      return;
    }
    this.#queue.shift();
    if (line === TOO_LONG) return this.#refuseLongLine();
    this.#hasSpoken = true;
    this.#lastSent = line;
    this.#inFlight = this.#exchange.nextNumber();
    const typed = typeof line === 'string' ? { text: line } : line;
    this.#exchange.send({ type: 'line', number: this.#inFlight, session: this.id, ...typed });
  }

  #bucketFor(line: Queued): TokenBucket {
    if (!this.#isTap(line)) return this.#bucket;
    return (this.#tapBucket ??= new TokenBucket(Math.max(TAPS_PER_SECOND, this.#exchange.limits.commandsPerSecond)));
  }

  #refuseLongLine(): void {
    this.tell(NOTICES.tooLong(this.#exchange.limits.lineLength));
    if (this.#prompt) this.#endReply(this.#prompt);
    this.#exchange.outbox.send();
    queueMicrotask(() => this.#advance());
  }
}
