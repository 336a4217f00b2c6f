import type { ChildProcess } from 'node:child_process';
import { LARGEST_BATCH, type GatewayMessage, type WorldMessage } from '../protocol/link.ts';
import { unpack, type Packed } from '../protocol/packing.ts';
import type { Log } from './log.ts';

const ANSWERING_SECONDS = 3;
/** A program that the world started may keep its pipes open for ever. */
const PIPES_MS = 1000;
const COMPLAINT_LENGTH = 8000;
/** Each batch wakes three threads and costs a commit, so the busier the link is, the longer it rests between them. */
const MESSAGES_PER_MS_OF_REST = 4;
const LONGEST_REST_MS = 8;

/** What Node printed of an uncaught error: where it was thrown and what it says, without the stack. */
function gistOf(complaint: string): string[] {
  const place = /^(?:file:|\/|[a-z]:\\).*:\d+$/im.exec(complaint);
  const error = /^(?:\w*Error\b|FATAL ERROR).*/m.exec(complaint);
  return [place, error].flatMap((found) => found?.[0].trim() ?? []);
}

export interface WorldProcessSetup {
  readonly fork: () => ChildProcess;
  /** A running world that is silent for this long is killed. */
  readonly hangSeconds: number;
  /** The same for one that is loading, which sends nothing. */
  readonly startSeconds: number;
  readonly log: Log;
  readonly received: (batch: readonly WorldMessage[]) => void;
  /** Called once, after the last batch, with the cause in words. */
  readonly ended: (how: string) => void;
}

/** One life of the world's process, and the batched link to it. */
export class WorldProcess {
  readonly #child: ChildProcess;
  #batch: GatewayMessage[] = [];
  #rest: NodeJS.Timeout | undefined;
  #isLoading = true;
  #wasHung = false;
  /** The end of what it wrote to standard error while loading. */
  #complaint = '';
  /** Counted rather than read from a clock, so that a sleeping laptop is not taken for a hung world. */
  #silentSeconds = 0;

  constructor({ fork, hangSeconds, startSeconds, log, received, ended }: WorldProcessSetup) {
    const child = (this.#child = fork());
    const watchdog = setInterval(() => {
      if (++this.#silentSeconds <= (this.#isLoading ? startSeconds : hangSeconds)) return;
      clearInterval(watchdog);
      this.#wasHung = true;
      log.error({ seconds: this.#silentSeconds - 1 }, 'The world is not answering, so it is being killed.');
      this.kill();
    }, 1000);

    child.stdout?.setEncoding('utf8').on('data', (text: string) => log.info({ from: 'world' }, text.trimEnd()));
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      if (this.#isLoading) this.#complaint = (this.#complaint + text).slice(-COMPLAINT_LENGTH);
      log.error({ from: 'world' }, text.trimEnd());
    });
    child.on('message', (packed: readonly Packed[]) => {
      const batch = packed.map(unpack);
      this.#silentSeconds = 0;
      this.#isLoading &&= !batch.some((message) => message.type === 'ready');
      received(batch);
    });
    child.on('error', (error) => log.error({ reason: error.message }, "The world's process could not be run."));
    child.once('exit', () => {
      setTimeout(() => [child.stdout, child.stderr].forEach((pipe) => pipe?.destroy()), PIPES_MS).unref();
    });
    child.once('close', (code, signal) => {
      clearInterval(watchdog);
      const how = signal ? `signal ${signal}` : `exit status ${code}`;
      ended(this.#wasHung ? `killed after ${this.#silentSeconds - 1} seconds of silence` : how);
    });
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  get isAnswering(): boolean {
    return this.#silentSeconds <= ANSWERING_SECONDS;
  }

  get wasHung(): boolean {
    return this.#wasHung;
  }

  /** The error that ended it while it was loading, if one did. */
  get lastWords(): string[] {
    return gistOf(this.#complaint);
  }

  /** A message to a quiet world leaves in this turn of the event loop. To a busy one they leave together, in bursts. */
  send(message: GatewayMessage): void {
    const size = this.#batch.push(message);
    if (size >= LARGEST_BATCH) this.#flush();
    else if (size === 1 && !this.#rest) setImmediate(() => this.#flush());
  }

  #flush(): void {
    const batch = this.#batch;
    clearTimeout(this.#rest);
    this.#rest = undefined;
    if (batch.length === 0) return;
    this.#batch = [];
    // A write fails only when the world has died, which `ended` reports.
    if (this.#child.connected) this.#child.send(batch, () => {});
    this.#rest = setTimeout(() => this.#flush(), Math.min(1 + batch.length / MESSAGES_PER_MS_OF_REST, LONGEST_REST_MS));
  }

  kill(): void {
    this.#child.kill('SIGKILL');
  }
}
