import type { ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Report, WorldRequest } from '../protocol/control.ts';
import {
  LINK_VERSION,
  NEEDS_NEW_GATEWAY,
  type GatewayMessage,
  type SessionId,
  type WorldMessage,
  type WorldOptions,
  type WorldSummary,
} from '../protocol/link.ts';
import type { Measures } from '../protocol/measures.ts';
import { fullDiskAdvice, isDiskFull } from './disk-space.ts';
import type { Log } from './log.ts';
import type { Receipts } from './sessions/interruption.ts';
import type { SessionMessage } from './sessions/switchboard.ts';
import { linkVersionOf } from './world-probe.ts';
import { WorldProcess, type WorldProcessSetup } from './world-process.ts';

/** The wait before each restart in a row. The last repeats. */
const BACK_OFF_MS = [0, 100, 250, 500, 1000, 2000, 5000];
/** A world that ran for this long is restarted at once. */
const STEADY_MS = 10_000;
const STOPPING_MS = 10_000;
/** A shorter gap between two worlds passes for lag. */
const OVERDUE_MS = 5000;
/** Nothing is known of a first world, and a large one takes a while to load. */
const LONGEST_START_SECONDS = 300;
/** Later ones get this many times as long as the last good start took, on top of `hangSeconds`. */
const START_ALLOWANCE = 5;

const RESTARTED = ['The world has restarted.', "Settings and the gateway's own code change only with a full stop."];
const KEEPS_TRYING = 'The world is not running. Players stay connected, and it will be tried until it starts.';
const STOPPING: Report = { ok: false, lines: ['The server is stopping.'] };

interface PendingRequest {
  readonly request: WorldRequest;
  readonly answer: (report: Report) => void;
  isSent: boolean;
}

export interface SupervisorOptions {
  readonly fork: WorldProcessSetup['fork'];
  readonly hangSeconds: number;
  readonly options: WorldOptions;
  readonly isDiskFull?: typeof isDiskFull;
}

interface SupervisorEvents {
  ready: [summary: WorldSummary, receipts: Receipts];
  message: [message: SessionMessage];
  batchEnded: [];
  measured: [measures: Measures];
  /** The process has gone, and all that it knew of sessions with it. */
  lost: [];
  failedToStart: [lines: readonly string[]];
  cannotSave: [];
  /** There has been no world for some seconds. */
  overdue: [];
  restartAsked: [by: SessionId];
  shutdown: [];
}

/** Keeps a world running until `stop`. */
export class Supervisor extends EventEmitter<SupervisorEvents> {
  readonly #setup: SupervisorOptions;
  readonly #log: Log;
  readonly #gateway = randomUUID();
  /** Requests wait here for their reports, and are sent once the world is ready. */
  readonly #requests = new Map<number, PendingRequest>();
  #awaitingRestart: ((report: Report) => void)[] = [];
  #process: WorldProcess | undefined;
  /** Forked for a restart, and loading its code while the old world plays on. */
  #successor: ChildProcess | undefined;
  #stage: 'down' | 'starting' | 'ready' | 'leaving' = 'down';
  #isStopped = false;
  #failure: readonly string[] | undefined;
  #startedAt = 0;
  #startSeconds = LONGEST_START_SECONDS;
  #readyAt = 0;
  #restartsInARow = 0;
  #lastRequest = 0;
  /** The wait before a restart, or the time that a leaving world has left. */
  #timer: NodeJS.Timeout | undefined;
  #overdue: NodeJS.Timeout | undefined;

  constructor(setup: SupervisorOptions, log: Log) {
    super();
    this.#setup = setup;
    this.#log = log;
  }

  get pid(): number | undefined {
    return this.#process?.pid;
  }

  get isReady(): boolean {
    return this.#stage === 'ready';
  }

  get isHealthy(): boolean {
    return this.isReady && this.#process?.isAnswering === true;
  }

  start(): void {
    if (this.#isStopped || this.#process) return;
    clearTimeout(this.#timer);
    const { fork, hangSeconds, options } = this.#setup;
    this.#stage = 'starting';
    if (this.#failure && (this.#setup.isDiskFull ?? isDiskFull)(options.dataFolder)) return this.#awaitSpace();
    const successor = this.#successor;
    this.#successor = undefined;
    this.#startedAt = performance.now();
    this.#failure = undefined;
    try {
      this.#process = new WorldProcess({
        fork: () => (successor?.connected ? successor : fork()),
        hangSeconds,
        startSeconds: this.#startSeconds,
        log: this.#log,
        received: (batch) => {
          for (const message of batch) this.#receive(message);
          this.emit('batchEnded');
        },
        ended: (how) => this.#ended(how),
      });
    } catch (error) {
      // The system can refuse a new process outright, as when it is short of memory.
      return this.#ended(String(error));
    }
    this.#process.send({ type: 'start', version: LINK_VERSION, gateway: this.#gateway, options });
  }

  send(message: GatewayMessage): void {
    if (this.isReady) this.#process?.send(message);
  }

  request(request: WorldRequest): Promise<Report> {
    return new Promise((answer) => {
      const id = ++this.#lastRequest;
      this.#requests.set(id, { request, answer, isSent: this.isReady });
      this.send({ type: 'request', id, request });
    });
  }

  /** Stops the world cleanly and starts another, on whatever code is there now. */
  restart(): Promise<Report> {
    return new Promise((answer) => {
      if (this.#isStopped) return answer(STOPPING);
      this.#awaitingRestart.push(answer);
      if (this.isReady) this.#handOver().catch((error: unknown) => this.#refuseRestart(String(error)));
      else if (this.#process) this.#dismiss();
      else this.start();
    });
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#overdue);
    this.#discardSuccessor();
    this.#answerRestart(STOPPING);
    if (!this.#process) return clearTimeout(this.#timer);
    this.#dismiss();
    await new Promise<void>((resolve) => this.once('lost', resolve));
  }

  /** Counts as a failed start, without the cost of loading a world that could not save. */
  #awaitSpace(): void {
    this.#failure = [fullDiskAdvice(this.#setup.options.dataFolder)];
    this.#ended('the disk is full');
  }

  /** Code that could never run behind this gateway is no reason to stop a world that does. */
  async #handOver(): Promise<void> {
    if (this.#successor) return;
    const successor = (this.#successor = this.#setup.fork());
    const version = await linkVersionOf(successor);
    if (this.#successor !== successor) return;
    if (version !== undefined && version !== LINK_VERSION) return this.#refuseRestart(NEEDS_NEW_GATEWAY);
    this.#log.info('The world is being restarted, as asked.');
    if (this.#process) this.#dismiss();
    else this.start();
  }

  #refuseRestart(why: string): void {
    this.#discardSuccessor();
    this.#answerRestart({ ok: false, lines: [why, 'The world was not restarted.'] });
  }

  #discardSuccessor(): void {
    this.#successor?.kill('SIGKILL');
    this.#successor = undefined;
  }

  #dismiss(): void {
    if (this.#stage === 'leaving') return;
    if (this.isReady) this.send({ type: 'stop' });
    else this.#process?.kill();
    this.#stage = 'leaving';
    this.#timer = setTimeout(() => {
      this.#log.error('The world did not stop when asked, so it is being killed.');
      this.#process?.kill();
    }, STOPPING_MS);
  }

  #receive(message: WorldMessage): void {
    switch (message.type) {
      case 'ready':
        if (this.#stage === 'starting') this.#becomeReady(message);
        break;
      case 'failed':
        this.#failure = message.lines;
        break;
      case 'cannotSave':
        this.#failure = [message.reason];
        this.#log.error({ reason: message.reason }, 'The world could not save, so it goes back to what is stored.');
        this.emit('cannotSave');
        break;
      case 'report':
        this.#requests.get(message.id)?.answer(message.report);
        this.#requests.delete(message.id);
        break;
      case 'log':
        this.#log[message.level](message.fields, message.message);
        break;
      case 'alive':
        if (message.measures) this.emit('measured', message.measures);
        break;
      case 'speaks':
        break;
      case 'restart':
        this.emit('restartAsked', message.askedBy);
        break;
      case 'shutdown':
        this.emit('shutdown');
        break;
      default:
        this.emit('message', message);
    }
  }

  #becomeReady({ summary, committed, unfinished }: Extract<WorldMessage, { type: 'ready' }>): void {
    this.#stage = 'ready';
    this.#readyAt = performance.now();
    const took = (this.#readyAt - this.#startedAt) / 1000;
    this.#startSeconds = this.#setup.hangSeconds + Math.ceil(START_ALLOWANCE * took);
    clearTimeout(this.#overdue);
    this.#overdue = undefined;
    this.emit('ready', summary, { committed: new Set(committed), unfinished: new Set(unfinished) });
    for (const [id, pending] of this.#requests) {
      if (!pending.isSent) this.send({ type: 'request', id, request: pending.request });
      pending.isSent = true;
    }
    this.#answerRestart({ ok: true, lines: RESTARTED });
  }

  #ended(how: string): void {
    const stage = this.#stage;
    const { lastWords = [], wasHung = false } = this.#process ?? {};
    clearTimeout(this.#timer);
    this.#process = undefined;
    this.#stage = 'down';
    // A request is never sent twice, since it may have been carried out.
    for (const [id, { answer, isSent }] of this.#requests) {
      if (!isSent && stage === 'leaving' && !this.#isStopped) continue;
      this.#requests.delete(id);
      answer({ ok: false, lines: ['The world stopped before it answered.', ...(this.#failure ?? [])] });
    }
    this.emit('lost');
    if (this.#isStopped) return;
    this.#overdue ??= setTimeout(() => this.emit('overdue'), OVERDUE_MS);

    if (stage === 'leaving') return this.start();
    if (stage === 'starting') {
      const lines = this.#failure ?? [`The world stopped while it was starting (${how}).`, ...lastWords];
      // It may have been slow rather than stuck, as a migration is.
      if (wasHung)
        this.#startSeconds = Math.max(this.#startSeconds, Math.min(2 * this.#startSeconds, LONGEST_START_SECONDS));
      this.#answerRestart({ ok: false, lines: [...lines, KEEPS_TRYING] });
      this.emit('failedToStart', lines);
    } else {
      if (performance.now() - this.#readyAt > STEADY_MS) this.#restartsInARow = 0;
      if (!this.#failure) this.#log.error({ how }, 'The world stopped unexpectedly, and is being restarted.');
    }
    const wait = BACK_OFF_MS[Math.min(this.#restartsInARow++, BACK_OFF_MS.length - 1)];
    this.#timer = setTimeout(() => this.start(), wait);
  }

  #answerRestart(report: Report): void {
    for (const answer of this.#awaitingRestart) answer(report);
    this.#awaitingRestart = [];
  }
}
