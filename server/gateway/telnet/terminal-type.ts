import type { Display } from '../../render/index.ts';
import type { Bytes } from './codes.ts';

const [IS, SEND] = ['\0', '\x01'];
/** TinyFugue and KBtin give four different answers. */
const MOST_QUESTIONS = 4;
const MTTS = { ansi: 1, utf8: 4, colours256: 8, screenReader: 64, trueColour: 256 } as const;
const MUD_CLIENT =
  /^(?:mudlet|tintin|wintin|tinyfugue|kbtin|mushclient|[cz]mud|blowtorch|blightmud|beip|potato|atlantis)/;

export type Abilities = Partial<Pick<Display, 'colour' | 'depth' | 'charset' | 'reader'>>;

function fromMtts(bits: number): Abilities {
  const has = (bit: number): boolean => (bits & bit) !== 0;
  return {
    colour: has(MTTS.ansi | MTTS.colours256 | MTTS.trueColour),
    depth: has(MTTS.trueColour) ? 'true' : has(MTTS.colours256) ? '256' : '16',
    charset: has(MTTS.utf8) ? 'utf-8' : 'ascii',
    reader: has(MTTS.screenReader),
  };
}

function fromName(name: string): Abilities {
  if (/truecolor|24bit|-direct/.test(name)) return { colour: true, depth: 'true' };
  if (name.includes('256col')) return { colour: true, depth: '256' };
  if (/^(?:ansi|linux|vt\d|screen$)|-(?:16)?color$/.test(name)) return { colour: true, depth: '16' };
  return name === 'dumb' ? { colour: false } : {};
}

/** Asks a client what it is (RFC 1091, with MTTS). */
export class TerminalType {
  abilities: Abilities = {};
  /** A MUD client keeps its own scrollback. */
  isMudClient = false;
  isAsking = false;
  readonly #names: string[] = [];

  /** The first question. */
  begin(): Bytes {
    this.#names.length = 0;
    this.isAsking = true;
    return SEND;
  }

  /** The next question, if there is more to learn. */
  receive(answer: Bytes): Bytes | undefined {
    if (!answer.startsWith(IS)) return undefined;
    const name = answer.slice(1).trim().toLowerCase();
    const bits = /^mtts (\d{1,9})$/.exec(name)?.[1];
    this.abilities = bits === undefined ? { ...fromName(name), ...this.abilities } : fromMtts(Number(bits));
    this.isMudClient ||= bits !== undefined || MUD_CLIENT.test(name);
    this.isAsking &&= bits === undefined && !this.#names.includes(name) && this.#names.push(name) < MOST_QUESTIONS;
    return this.isAsking ? SEND : undefined;
  }
}
