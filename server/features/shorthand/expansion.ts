import { findCommand, refuse, wholeNumberSetting, type Call, type Command, type Refusal } from '../../engine/index.ts';
import type { Step } from '../../protocol/link.ts';
import { aliasOf, fillIn, PLACEHOLDER } from './aliases.ts';
import { parseRoute, walk, type Leg } from './routes.ts';

/** Whatever the setting. */
export const MOST_STEPS = 1000;
export const commandsInLine = wholeNumberSetting('limits.commandsInLine', { min: 10, max: MOST_STEPS, usual: 100 });

// For each command that a line may hold.
const EXPANSIONS_EACH = 2;
const WORK_EACH = 20;
/** Finding a word among the commands is that much more work than finding it among the aliases. */
const WORK_OF_FINDING = 10;
const LONGEST_EXPANSION = 4000;

// A semicolon that no command follows, as in ";)", is text.
const SEPARATOR = /(?<!\\);+\s*(?=[\p{L}\p{N}'":.$/?]|$)/u;
/** Most lines are like this, and need no more reading unless their word is an alias. */
const ONE_COMMAND = /^([a-z]+)(?: [^;]*[^\s;])?$/;
const END_OF_SPEECH = /;;\s*(?=[\p{L}\p{N}])/u;

/** Looks a line's words up, and counts the work: aliases that name each other could take minutes just to read. */
class Reading {
  readonly #call: Call;
  readonly #found = new Map<string, Command | undefined>();
  #workLeft: number;

  constructor(call: Call, work: number) {
    this.#call = call;
    this.#workLeft = work;
  }

  get isSpent(): boolean {
    return this.#workLeft < 0;
  }

  alias(word: string): string | undefined {
    this.#workLeft -= 1;
    return aliasOf(this.#call.world, this.#call.actor, word);
  }

  command(word: string): Command | undefined {
    if (!this.#found.has(word)) {
      this.#workLeft -= WORK_OF_FINDING;
      this.#found.set(word, findCommand(this.#call.world, this.#call.actor, word));
    }
    return this.#found.get(word);
  }
}

function firstWord(text: string): string {
  return /^(?:[^\p{L}\p{N}\s]|[^\s;]+)/u.exec(text)?.[0] ?? '';
}

/** An alias for speech keeps the semicolons in its words, as the speech itself would. */
function freeTextOf(reading: Reading, word: string, seen: Set<string>): Command['freeText'] {
  if (reading.isSpent) return undefined;
  const body = seen.has(word) ? undefined : reading.alias(word);
  if (body === undefined) return reading.command(word)?.freeText;
  seen.add(word);
  const verbs = new Set(body.split(';').map((part) => firstWord(part.trim()).toLowerCase()));
  return [...verbs].map((verb) => (verb === '' ? undefined : freeTextOf(reading, verb, seen))).find(Boolean);
}

/** Whether it is complete without any words of the player's own, as the start of "chat off;look" is. */
function isWordless(reading: Reading, head: string): boolean {
  if (/^\p{L}[\p{L}\p{N}-]*$/u.test(head)) return true;
  const [verb = '', ...words] = head.trim().toLowerCase().split(/\s+/);
  return (reading.command(verb)?.forms ?? []).some(
    ({ parts }) =>
      words.length <= parts.length &&
      parts.every((part, index) => {
        const word = words[index];
        if (word === undefined) return part.optional;
        return part.kind === 'literal' ? part.words.includes(word) : part.type === 'number' && /^\d+$/.test(word);
      }),
  );
}

/** The commands of a line, one at a time. `within` holds the aliases that are being expanded. */
function* commandsIn(reading: Reading, line: string, within: readonly string[]): Generator<string> {
  let rest = line.trim();
  while (rest.includes(';')) {
    const freeText = freeTextOf(reading, firstWord(rest).toLowerCase(), new Set(within));
    const isCut = !freeText || isWordless(reading, rest.slice(0, rest.indexOf(';')));
    const end = isCut ? SEPARATOR.exec(rest) : freeText === 'speech' ? END_OF_SPEECH.exec(rest) : null;
    const first = rest.slice(0, end?.index).trim();
    if (first !== '') yield isCut ? first.replaceAll('\\;', ';') : first;
    rest = end ? rest.slice(end.index + end[0].length) : '';
  }
  if (rest !== '') yield rest;
}

const mayBeWalk = (word: string): boolean => word === walk.verb || walk.aliases?.includes(word) === true;

function routeIn(reading: Reading, line: string, word: string): Leg[] | undefined {
  if (mayBeWalk(word) && reading.command(word) === walk) return parseRoute(line.slice(word.length).trim());
  // A digit or a leading stop tells a route from a word such as "news".
  const isBare = /^\.?[\dnsewud]+$/i.test(line) && /[\d.]/.test(line) && !reading.command(word);
  return isBare ? parseRoute(line.replace('.', '')) : undefined;
}

/** All the plain commands that a line stands for. Inside an alias its own name is a plain word, so none can loop. */
export function expand(call: Call, typed: string): Step[] | Refusal {
  const verb = ONE_COMMAND.exec(typed)?.[1];
  if (verb && !mayBeWalk(verb) && aliasOf(call.world, call.actor, verb) === undefined) return [{ line: typed }];
  const most = call.world.setting(commandsInLine);
  const reading = new Reading(call, most * WORK_EACH);
  const steps: Step[] = [];
  let expansions = 0;

  function addRoute(route: readonly Leg[]): boolean {
    return route.every(({ direction, count }) => {
      if (steps.length + count > most) return false;
      for (let taken = 0; taken < count; taken++) steps.push({ line: direction, isOnRoute: true });
      return true;
    });
  }

  function addAlias(body: string, words: string, within: readonly string[]): boolean {
    // Cut first and filled in after, so that the words can never become further commands.
    const parts = [...commandsIn(reading, body, within)];
    const placesWords = [...body.matchAll(PLACEHOLDER)].some(([, mark]) => mark !== '$');
    return parts.every((part, index) => {
      const line = fillIn(placesWords || index < parts.length - 1 ? part : `${part} $*`, words).trim();
      return ++expansions <= most * EXPANSIONS_EACH && line.length <= LONGEST_EXPANSION && add(line, within);
    });
  }

  function add(line: string, within: readonly string[]): boolean {
    const { length } = firstWord(line);
    const word = line.slice(0, length).toLowerCase();
    const body = within.includes(word) ? undefined : reading.alias(word);
    if (body !== undefined) return addAlias(body, line.slice(length).trim(), [...within, word]);
    const route = routeIn(reading, line, word);
    return route ? addRoute(route) : steps.push({ line }) <= most;
  }

  for (const line of commandsIn(reading, typed, [])) {
    if (!add(line, []) || reading.isSpent) {
      return refuse('That is too much for one line, which holds {most} commands at most. None of it was done.', {
        most,
      });
    }
  }
  return steps;
}
