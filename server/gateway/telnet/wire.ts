import type { Duplex } from 'node:stream';
import { constants, createDeflate, type Deflate } from 'node:zlib';
import { FELL_BEHIND } from '../limit-log.ts';
import { OPTION, payload, type Bytes } from './codes.ts';

/** zlib's usual buffers would double what a compressed connection costs. */
const SMALL_BUFFERS = { windowBits: 12, memLevel: 5, chunkSize: 1024, flush: constants.Z_SYNC_FLUSH };

/** The only way out, so that bytes stay in order, compressed (MCCP2) or not, and all that is unread is counted. */
export class Wire {
  readonly #stream: Duplex;
  readonly #backlog: number;
  #deflate: Deflate | undefined;
  /** Plain bytes that wait for the compressed stream to finish. */
  #afterwards: Bytes = '';
  #hasEnded = false;

  constructor(stream: Duplex, backlog: number) {
    this.#stream = stream;
    this.#backlog = backlog;
  }

  get isOpen(): boolean {
    return !this.#hasEnded && this.#stream.writable;
  }

  write(bytes: Bytes): void {
    if (bytes === '' || !this.isOpen) return;
    if (this.#deflate?.writableEnded) this.#afterwards += bytes;
    else (this.#deflate ?? this.#stream).write(bytes, 'latin1');
    this.#dropIfBehind();
  }

  /** To be called once at most. */
  startCompressing(): void {
    if (!this.isOpen) return;
    this.write(payload(OPTION.compression, ''));
    const deflate = (this.#deflate = createDeflate(SMALL_BUFFERS));
    this.#stream.once('close', () => deflate.destroy());
    deflate.on('error', () => this.#stream.destroy());
    deflate.on('data', (chunk: Buffer) => {
      if (this.#stream.writable) this.#stream.write(chunk);
      this.#dropIfBehind();
    });
    deflate.on('end', () => {
      this.#deflate = undefined;
      if (this.#afterwards !== '' && this.#stream.writable) this.#stream.write(this.#afterwards, 'latin1');
      this.#afterwards = '';
      if (this.#hasEnded) this.#stream.end();
    });
  }

  stopCompressing(): void {
    this.#deflate?.end();
  }

  end(): void {
    this.#hasEnded = true;
    (this.#deflate ?? this.#stream).end();
  }

  #dropIfBehind(): void {
    const unread = this.#stream.writableLength + (this.#deflate?.writableLength ?? 0) + this.#afterwards.length;
    if (unread > this.#backlog) {
      this.#stream.emit(FELL_BEHIND);
      this.#stream.destroy();
    }
  }
}
