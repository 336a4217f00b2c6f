import { StringDecoder } from 'node:string_decoder';
import { KeyDecoder, type KeyEvents } from '../../render/keys/decoder.ts';

/** Something, then one line end. */
const WHOLE_LINE = /^([^\r\n]+)(?:\r\n|\r\0|\r|\n)$/;
const KEYS_ALONE = /^.$|[\x1b\x03\x04\x11]/u;

/** Reads a telnet client's bytes in key mode. Each method returns the bytes that are for the line editor instead. */
export class KeyInput {
  readonly #text = new StringDecoder('utf8');
  readonly #keys: KeyDecoder;

  constructor(events: KeyEvents) {
    this.#keys = new KeyDecoder(events);
  }

  read(bytes: Buffer): Buffer {
    return Buffer.from(this.#keys.read(this.#text.write(bytes)));
  }

  /** For a client that may send nothing until Enter. That Enter is then no key, and a line of words is a command. */
  readLinewise(bytes: Buffer): Buffer {
    const text = this.#text.write(bytes);
    const line = WHOLE_LINE.exec(text)?.[1];
    if (line === undefined) return Buffer.from(this.#keys.read(text));
    if (!KEYS_ALONE.test(line)) return bytes;
    this.#keys.read(line);
    return Buffer.alloc(0);
  }

  reset(): void {
    this.#text.end();
    this.#keys.reset();
  }
}
