import type { Charset } from '../../protocol/views.ts';
import type { Bytes } from './codes.ts';

const [REQUEST, ACCEPTED, REJECTED] = ['\x01', '\x02', '\x03'];

/** Best first. Clients know the same set by different names. */
const NAMES: ReadonlyMap<string, Charset> = new Map([
  ['UTF-8', 'utf-8'],
  ['CP437', 'cp437'],
  ['IBM437', 'cp437'],
  ['ISO-8859-1', 'latin-1'],
  ['ISO 8859-1', 'latin-1'],
  ['LATIN1', 'latin-1'],
  ['US-ASCII', 'ascii'],
  ['ASCII', 'ascii'],
]);

/** Agrees on a character set (RFC 2066). */
export class CharsetChoice {
  charset: Charset | undefined;
  #isAsking = false;

  /** Our request. */
  begin(): Bytes {
    this.#isAsking = true;
    return `${REQUEST};${[...NAMES.keys()].join(';')}`;
  }

  /** The answer, if the client's message calls for one. */
  receive(message: Bytes): Bytes | undefined {
    const [kind, rest] = [message.charAt(0), message.slice(1)];
    if (kind === REQUEST) return this.#answer(rest.replace(/^\[TTABLE\]./s, ''));
    if (kind === ACCEPTED) this.charset = NAMES.get(rest.trim().toUpperCase()) ?? this.charset;
    else if (kind === REJECTED) this.charset ??= 'ascii';
    this.#isAsking = false;
    return undefined;
  }

  #answer(list: string): Bytes {
    // When two requests cross, the server's stands.
    if (this.#isAsking) return REJECTED;
    const offered = list.slice(1).split(list.charAt(0));
    for (const [known, charset] of NAMES) {
      const name = offered.find((each) => each.toUpperCase() === known);
      if (name === undefined) continue;
      this.charset = charset;
      return ACCEPTED + name;
    }
    return REJECTED;
  }
}
