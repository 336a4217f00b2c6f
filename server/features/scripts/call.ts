import { z } from 'zod';
import { here, labelOf, nameOf, PULSE_MS, written, type Entity } from '../../engine/index.ts';
import { whyMuted } from '../speech/index.ts';
import { counted, plain } from '../../protocol/text.ts';
import {
  checkEffects,
  conditionSchema,
  effectSchema,
  flagOf,
  holds,
  perform,
  setFlag,
  type Occasion,
} from '../triggers/index.ts';
import { checked, Complaint, countEffects, readJson, withTextAsWritten } from './requests.ts';
import type { Answer } from './sandbox.ts';
import { save, savedFor, valuesSchema } from './saved.ts';

const LIMITS = {
  questions: [500, 'calls to the game'],
  effects: [50, 'effects'],
  characters: [10_000, 'characters of effects'],
} as const;
const LONGEST_QUESTION = 10_000;
const LONGEST_SAVED = 2000;

/** What scripts have used up, of each limit. */
export type Allowance = Record<keyof typeof LIMITS, number>;

export function freshAllowance(): Allowance {
  return { questions: 0, effects: 0, characters: 0 };
}

const givenSchema = z.array(z.unknown());
const flagValue = z.int32();
const rollRange = z
  .tuple([z.int(), z.int()])
  .refine(([least, most]) => least <= most && most - least < 2 ** 32, 'give the least number first, as in roll(1, 6).');

/** The game's side of one run. It answers at once, but keeps each change for when the script has ended well. */
export class Call {
  readonly #occasion: Occasion;
  readonly #used: Allowance;
  readonly #changes: (() => void)[] = [];
  readonly #flags = new Map<string, number>();

  constructor(occasion: Occasion, used: Allowance) {
    this.#occasion = occasion;
    this.#used = used;
  }

  answer(question: string, json: string): Answer {
    try {
      this.#spend('questions', 1);
      if (json.length > LONGEST_QUESTION)
        throw new Complaint(`that is more than ${counted(LONGEST_QUESTION, 'character')} at once.`);
      return { json: JSON.stringify(this.#reply(question, givenSchema.parse(readJson(json))) ?? null) };
    } catch (error) {
      if (error instanceof Complaint) return { complaint: error.message };
      throw error;
    }
  }

  carryOut(): void {
    for (const change of this.#changes) change();
  }

  #reply(question: string, [first, second]: readonly unknown[]): unknown {
    const occasion = this.#occasion;
    switch (question) {
      case 'occasion':
        return this.#describeOccasion();
      case 'roll':
        return occasion.world.dice.between(...checked('the roll', rollRange, [first, second]));
      case 'flag': {
        const name = this.#flagNamed(first);
        return this.#flags.get(name) ?? flagOf(occasion, name);
      }
      case 'setFlag':
        return this.#setFlag(this.#flagNamed(first), checked("the flag's value", flagValue, second));
      case 'holds': {
        const condition = checked('the condition', conditionSchema, first);
        this.#soundEffect({ if: first, do: [{ coins: 1 }] });
        return holds(occasion, condition);
      }
      case 'effect':
        return this.#addEffect(first);
      case 'save':
        return this.#save(first, second);
      default:
        throw new Complaint('the game does not know that call.');
    }
  }

  #describeOccasion(): object {
    const { world, actor, thing, target, words = '' } = this.#occasion;
    const named = (entity: Entity | undefined): object | undefined =>
      entity && { id: labelOf(entity.def), name: plain(nameOf(world, entity)) };
    const room = here(world, actor);
    return {
      player: named(actor),
      room: { id: labelOf(room.id), name: plain(room.name) },
      thing: named(thing),
      target: named(target),
      // A script may repeat them to the room.
      words: actor && whyMuted(world, actor) ? '' : words,
      now: world.now * PULSE_MS,
      saved: savedFor(this.#occasion),
    };
  }

  #soundEffect(given: unknown): z.output<typeof effectSchema> {
    const { world, area } = this.#occasion;
    const effect = checked('the effect', effectSchema, given);
    const [problem] = checkEffects([effect], area, world.atlas);
    if (problem !== undefined) throw new Complaint(problem);
    return effect;
  }

  #flagNamed(given: unknown): string {
    const name = checked("the flag's name", written.label, given);
    this.#soundEffect({ set: name });
    return name;
  }

  #setFlag(name: string, value: number): void {
    this.#spend('effects', 1);
    this.#flags.set(name, value);
    this.#changes.push(() => setFlag(this.#occasion, name, value));
  }

  #addEffect(given: unknown): void {
    this.#spend('effects', countEffects(given));
    this.#spend('characters', JSON.stringify(given ?? null).length);
    const effect = this.#soundEffect(withTextAsWritten(given));
    this.#changes.push(() => perform(this.#occasion, [effect]));
  }

  #save(player: unknown, area: unknown): void {
    const fitting = (what: string, values: unknown): Record<string, unknown> => {
      if (JSON.stringify(values ?? null).length > LONGEST_SAVED)
        throw new Complaint(`${what} holds more than ${counted(LONGEST_SAVED, 'character')}.`);
      return checked(what, valuesSchema, values);
    };
    const saved = { player: fitting('saved.player', player), area: fitting('saved.area', area) };
    // First, so that the scripts which this one sets off find them.
    this.#changes.unshift(() => save(this.#occasion, saved));
  }

  #spend(limit: keyof Allowance, amount: number): void {
    const [most, what] = LIMITS[limit];
    this.#used[limit] += amount;
    if (this.#used[limit] > most) throw new Complaint(`a script may have at most ${counted(most, what, what)}.`);
  }
}
