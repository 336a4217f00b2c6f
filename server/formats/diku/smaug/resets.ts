import { DIRECTIONS, DOOR_STATES, type ResetDef } from '../../../engine/definitions.ts';
import { clamp } from '../../../protocol/numbers.ts';
import type { Draft } from '../draft.ts';
import { nameOf } from '../names.ts';
import { Misreading } from '../scanner.ts';
import { Line } from './fields.ts';
import { SLOTS } from './tables.ts';

const NUMBERS_NEEDED: Readonly<Record<string, number>> = { M: 4, O: 4, P: 4, E: 4, D: 4, G: 2, R: 3 };
const DEEPEST = 100;

/** Reads resets in their order, since one that puts an object inside another may name it only by its depth. */
export class ResetReader {
  readonly #draft: Draft;
  /** The last object at each depth, outermost first. */
  #nest: string[] = [];
  /** The last mobile's line was left out, so the mobile before it would get what was meant for that one. */
  #lacksMobile = false;

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  /** Nothing for a reset that is only kept, such as a trap. */
  read(position: number, written: string): ResetDef[] {
    const isMobile = /^\s*M/.test(written);
    if (isMobile) this.#lacksMobile = this.#draft.lenient;
    const [, letter, numbers] = /^\s*([A-Za-z])((?:\s*[+-]?\d+(?!\d))+)/.exec(written.slice(0, 200)) ?? [];
    if (!letter || !numbers) throw new Misreading('expected a reset: a letter such as M or O, and numbers.', position);
    const count = numbers.match(/\d+/g)?.length ?? 0;
    const needed = NUMBERS_NEEDED[letter] ?? 0;
    if (count < needed) throw new Misreading(`${letter} resets need ${needed} numbers, not ${count}.`, position);
    const line = new Line(this.#draft, position, numbers);
    const values = line.numbers(4, 'the reset');
    if (isMobile) this.#lacksMobile = false;
    if (this.#lacksMobile && 'GE'.includes(letter))
      throw new Misreading("its mobile's line could not be read.", position);
    const reset = this.#resetOf(letter, values);
    if ('GR'.includes(letter) && values[3])
      this.#draft.keep(position, 'values at the end of a line', 'reset values', String(values[3]));
    if (reset) line.end('reset values');
    else {
      this.#draft.kept.push({ name: 'reset', text: written.trim() });
      this.#draft.unknown(position, 'resets', `${letter}${numbers}`.trim());
    }
    return reset ? [this.#draft.from(position, reset)] : [];
  }

  #resetOf(letter: string, [depth = 0, vnum = 0, second = 0, third = 0]: readonly number[]): ResetDef | undefined {
    const subject = String(vnum);
    if ('OGE'.includes(letter)) this.#nest = [subject];
    switch (letter) {
      case 'M': {
        const limit = Math.max(0, second);
        return { kind: 'mobile', mobile: subject, worldLimit: limit, room: String(third), roomLimit: limit };
      }
      case 'O':
        return { kind: 'object', object: subject, room: String(third), count: 1 };
      case 'G':
        return { kind: 'give', object: subject };
      case 'E':
        return { kind: 'give', object: subject, slot: nameOf(third, SLOTS, 'slot') };
      case 'P': {
        const outer = this.#nest.slice(0, clamp(depth, 0, DEEPEST) + 1);
        const container = third > 0 ? String(third) : outer.at(-1);
        this.#nest = [...outer, subject];
        return container === undefined ? undefined : { kind: 'contents', object: subject, container, count: 1 };
      }
      case 'D': {
        const [direction, state] = [DIRECTIONS[second], DOOR_STATES[third]];
        return direction && state && { kind: 'door', room: subject, direction, state };
      }
      case 'R':
        return { kind: 'shuffle', room: subject, directions: clamp(second, 0, DIRECTIONS.length) };
      default:
        return undefined;
    }
  }
}
