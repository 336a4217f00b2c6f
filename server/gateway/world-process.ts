import type { ChildProcess } from 'node:child_process';
import type { GatewayMessage, WorldMessage } from '../protocol/link.ts';
import type { Log } from './log.ts';

/** A world that is loading sends nothing, and a large one takes a while. */
const LOADING_SECONDS = 300;
const ANSWERING_SECONDS = 3;

export interface WorldProcessSetup {
  readonly fork: () => ChildProcess;
  /** A running world that is silent for this long is killed. */
  readonly hangSeconds: number;
  readonly log: Log;
  readonly received: (batch: readonly WorldMessage[]) => void;
  /** Called once, after the last batch, with the exit status or signal in words. */
  readonly ended: (how: string) => void;
}

/** One life of the world's process, and the batched link to it. */
export class WorldProcess {
  readonly #child: ChildProcess;
  #batch: GatewayMessage[] = [];
  #isLoading = true;
  /** Counted rather than read from a clock, so that a sleeping laptop is not taken for a hung world. */
  #silentSeconds = 0;

  constructor({ fork, hangSeconds, log, received, ended }: WorldProcessSetup) {
    const child = (this.#child = fork());
    const watchdog = setInterval(() => {
      if (++this.#silentSeconds <= (this.#isLoading ? LOADING_SECONDS : hangSeconds)) return;
      log.error({ seconds: this.#silentSeconds - 1 }, 'The world is not answering, so it is being killed.');
      this.kill();
    }, 1000);

    child.stdout?.setEncoding('utf8').on('data', (text: string) => log.info({ from: 'world' }, text.trimEnd()));
    child.stderr?.setEncoding('utf8').on('data', (text: string) => log.error({ from: 'world' }, text.trimEnd()));
    child.on('message', (batch: readonly WorldMessage[]) => {
      this.#silentSeconds = 0;
      this.#isLoading &&= !batch.some((message) => message.type === 'ready');
      received(batch);
    });
    child.on('error', (error) => log.error({ reason: error.message }, "The world's process could not be run."));
    child.once('close', (code, signal) => {
      clearInterval(watchdog);
      ended(signal ? `signal ${signal}` : `exit status ${code}`);
    });
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  get isAnswering(): boolean {
    return this.#silentSeconds <= ANSWERING_SECONDS;
  }

  /** All that is sent in one turn of the event loop crosses together. */
  send(message: GatewayMessage): void {
    if (this.#batch.push(message) > 1) return;
    setImmediate(() => {
      const batch = this.#batch;
      this.#batch = [];
      // A write fails only when the world has died, which `ended` reports.
      if (this.#child.connected) this.#child.send(batch, () => {});
    });
  }

  kill(): void {
    this.#child.kill('SIGKILL');
  }
}
