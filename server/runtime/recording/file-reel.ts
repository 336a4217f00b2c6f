import { closeSync, fstatSync, openSync, writeFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { messageOf } from '../../protocol/errors.ts';
import { encode, type Entry } from './format.ts';
import type { Reel } from './recorder.ts';

export const RECORDING = 'recording.mwr';
export const EARLIER_RECORDING = 'recording-earlier.mwr';

/** A snapshot is written in stretches of this long, with play in between. */
const STRETCH_MS = 4;

/** The recording in a data folder. A full one takes the place of the one before. No failure here reaches the world. */
export class FileReel implements Reel {
  readonly #folder: string;
  readonly #mostBytes: number;
  readonly #onFailure: (why: string) => void;
  #file: number | undefined;
  #bytes = 0;
  /** What has come while a snapshot is being written. */
  #waiting: string[] | undefined;
  #beginning = Promise.resolve();
  #hasFailed = false;

  constructor(folder: string, mostBytes: number, onFailure: (why: string) => void) {
    this.#folder = folder;
    this.#mostBytes = mostBytes;
    this.#onFailure = onFailure;
  }

  get isFull(): boolean {
    return !this.#waiting && this.#bytes >= this.#mostBytes;
  }

  begin(snapshot: Iterable<Entry>): void {
    this.#waiting = [];
    this.#beginning = this.#writeSnapshot(snapshot).catch((error: unknown) => this.#fail(error));
  }

  write(entry: Entry): void {
    if (this.#hasFailed) return;
    try {
      if (this.#waiting) this.#waiting.push(encode(entry));
      else this.#append(encode(entry));
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Resolves when all so far is in the file. */
  settled(): Promise<void> {
    return this.#beginning;
  }

  close(): void {
    const file = this.#file;
    this.#file = undefined;
    if (file !== undefined) closeSync(file);
  }

  async #writeSnapshot(snapshot: Iterable<Entry>): Promise<void> {
    if (this.#file === undefined) this.#open();
    if (this.#bytes >= this.#mostBytes) {
      this.close();
      await rename(join(this.#folder, RECORDING), join(this.#folder, EARLIER_RECORDING));
      this.#open();
    }
    // A world that was killed may have left half a line.
    if (this.#bytes > 0) this.#append('\n');
    const start = this.#bytes;
    let pauseAt = performance.now() + STRETCH_MS;
    for (const entry of snapshot) {
      this.#append(encode(entry));
      if (this.#bytes - start > this.#mostBytes / 2)
        throw new Error('this world alone fills more than half of a recording. Raise the setting record.megabytes');
      if (performance.now() < pauseAt) continue;
      await setImmediate();
      pauseAt = performance.now() + STRETCH_MS;
    }
    this.#append(this.#waiting?.join('') ?? '');
    this.#waiting = undefined;
  }

  #open(): void {
    this.#file = openSync(join(this.#folder, RECORDING), 'a', 0o600);
    this.#bytes = fstatSync(this.#file).size;
  }

  /** At once, so that a killed world loses nothing. It waits for the system's cache and not for the disk. */
  #append(text: string): void {
    if (this.#file === undefined) return;
    writeFileSync(this.#file, text);
    this.#bytes += Buffer.byteLength(text);
  }

  #fail(error: unknown): void {
    if (this.#hasFailed) return;
    this.#hasFailed = true;
    this.#onFailure(messageOf(error));
  }
}
