import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Report, WorldRequest } from '../protocol/control.ts';
import {
  LINK_VERSION,
  type GatewayMessage,
  type WorldMessage,
  type WorldOptions,
  type WorldSummary,
} from '../protocol/link.ts';
import type { Measures } from '../protocol/measures.ts';
import type { Log } from './log.ts';
import type { SessionMessage } from './sessions/switchboard.ts';
import { WorldProcess, type WorldProcessSetup } from './world-process.ts';

/** The wait before each restart in a row. The last repeats. */
const BACK_OFF_MS = [0, 100, 250, 500, 1000, 2000, 5000];
/** A world that ran for this long is restarted at once. */
const STEADY_MS = 10_000;
const STOPPING_MS = 10_000;

export interface SupervisorOptions {
  readonly fork: WorldProcessSetup['fork'];
  readonly hangSeconds: number;
  readonly options: WorldOptions;
}

interface SupervisorEvents {
  ready: [summary: WorldSummary, committed: readonly number[]];
  message: [message: SessionMessage];
  batchEnded: [];
  measured: [measures: Measures];
  /** The process has gone, and all that it knew of sessions with it. */
  lost: [];
  failedToStart: [lines: readonly string[]];
  shutdown: [];
}

/** Keeps a world running until `stop`. */
export class Supervisor extends EventEmitter<SupervisorEvents> {
  readonly #setup: SupervisorOptions;
  readonly #log: Log;
  readonly #gateway = randomUUID();
  /** Requests wait here for their reports, and are sent once the world is ready. */
  readonly #requests = new Map<number, { request: WorldRequest; answer: (report: Report) => void }>();
  #awaitingRestart: ((report: Report) => void)[] = [];
  #process: WorldProcess | undefined;
  #stage: 'down' | 'starting' | 'ready' | 'leaving' = 'down';
  #isStopped = false;
  #failure: readonly string[] | undefined;
  #readyAt = 0;
  #restartsInARow = 0;
  #lastRequest = 0;
  /** The wait before a restart, or the time that a leaving world has left. */
  #timer: NodeJS.Timeout | undefined;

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
    this.#failure = undefined;
    try {
      this.#process = new WorldProcess({
        fork,
        hangSeconds,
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
      this.#requests.set(id, { request, answer });
      this.send({ type: 'request', id, request });
    });
  }

  /** Stops the world cleanly and starts another, on whatever code is there now. */
  restart(): Promise<Report> {
    return new Promise((answer) => {
      this.#awaitingRestart.push(answer);
      if (this.#process) this.#dismiss();
      else this.start();
    });
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    if (!this.#process) return clearTimeout(this.#timer);
    this.#dismiss();
    await new Promise<void>((resolve) => this.once('lost', resolve));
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
        if (this.#stage === 'starting') this.#becomeReady(message.summary, message.committed);
        break;
      case 'failed':
        this.#failure = message.lines;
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
      case 'shutdown':
        this.emit('shutdown');
        break;
      default:
        this.emit('message', message);
    }
  }

  #becomeReady(summary: WorldSummary, committed: readonly number[]): void {
    this.#stage = 'ready';
    this.#readyAt = performance.now();
    this.emit('ready', summary, committed);
    for (const [id, { request }] of this.#requests) this.send({ type: 'request', id, request });
    this.#answerRestart({ ok: true, lines: ['The world has restarted.'] });
  }

  #ended(how: string): void {
    const stage = this.#stage;
    clearTimeout(this.#timer);
    this.#process = undefined;
    this.#stage = 'down';
    // A request is never sent twice, since it may have been carried out.
    for (const { answer } of this.#requests.values()) {
      answer({ ok: false, lines: ['The world stopped before it answered.', ...(this.#failure ?? [])] });
    }
    this.#requests.clear();
    this.emit('lost');

    if (stage === 'leaving') return this.start();
    if (stage === 'starting') {
      const lines = this.#failure ?? [`The world stopped while it was starting (${how}).`];
      this.#answerRestart({ ok: false, lines });
      this.emit('failedToStart', lines);
    } else {
      if (performance.now() - this.#readyAt > STEADY_MS) this.#restartsInARow = 0;
      this.#log.error({ how }, 'The world stopped unexpectedly, and is being restarted.');
    }
    if (this.#isStopped) return;
    const wait = BACK_OFF_MS[Math.min(this.#restartsInARow++, BACK_OFF_MS.length - 1)];
    this.#timer = setTimeout(() => this.start(), wait);
  }

  #answerRestart(report: Report): void {
    for (const answer of this.#awaitingRestart) answer(report);
    this.#awaitingRestart = [];
  }
}
