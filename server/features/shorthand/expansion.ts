import { findCommand, refuse, type Call, type Command, type Refusal } from '../../engine/index.ts';
import { aliasOf, fillIn, PLACEHOLDER } from './aliases.ts';
import { parseRoute, walk, type Leg } from './routes.ts';

export interface Step {
  readonly line: string;
  /** If it fails, all that follows would happen in the wrong place. */
  readonly isOnRoute?: true;
}

export const MOST_STEPS = 100;
const MOST_EXPANSIONS = 200;
const LONGEST_EXPANSION = 4000;

// A semicolon that no command follows, as in ";)", is text.
const SEPARATOR = /(?<!\\);+\s*(?=[\p{L}\p{N}'":.$/?]|$)/u;
const END_OF_SPEECH = /;;\s*(?=[\p{L}\p{N}])/u;

function firstWord(text: string): string {
  return /^(?:[^\p{L}\p{N}\s]|[^\s;]+)/u.exec(text)?.[0] ?? '';
}

/** An alias for speech keeps the semicolons in its words, as the speech itself would. */
function freeTextOf(call: Call, word: string, seen: Set<string>): Command['freeText'] {
  const body = seen.has(word) ? undefined : aliasOf(call.world, call.actor, word);
  if (body === undefined) return findCommand(call.world, call.actor, word)?.freeText;
  seen.add(word);
  const verbs = new Set(body.split(';').map((part) => firstWord(part.trim()).toLowerCase()));
  return [...verbs].map((verb) => (verb === '' ? undefined : freeTextOf(call, verb, seen))).find(Boolean);
}

/** Whether it is complete without any words of the player's own, as the start of "chat off;look" is. */
function isWordless({ world, actor }: Call, head: string): boolean {
  if (/^\p{L}[\p{L}\p{N}-]*$/u.test(head)) return true;
  const [verb = '', ...words] = head.trim().toLowerCase().split(/\s+/);
  return (findCommand(world, actor, verb)?.forms ?? []).some(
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
function* commandsIn(call: Call, line: string, within: readonly string[]): Generator<string> {
  let rest = line.trim();
  while (rest.includes(';')) {
    const freeText = freeTextOf(call, firstWord(rest).toLowerCase(), new Set(within));
    const isCut = !freeText || isWordless(call, rest.slice(0, rest.indexOf(';')));
    const end = isCut ? SEPARATOR.exec(rest) : freeText === 'speech' ? END_OF_SPEECH.exec(rest) : null;
    const first = rest.slice(0, end?.index).trim();
    if (first !== '') yield isCut ? first.replaceAll('\\;', ';') : first;
    rest = end ? rest.slice(end.index + end[0].length) : '';
  }
  if (rest !== '') yield rest;
}

function routeIn({ world, actor }: Call, line: string, word: string): Leg[] | undefined {
  const isWalk = (word === walk.verb || walk.aliases?.includes(word)) && findCommand(world, actor, word) === walk;
  if (isWalk) return parseRoute(line.slice(word.length).trim());
  // A digit or a leading stop tells a route from a word such as "news".
  const isBare = /^\.?[\dnsewud]+$/i.test(line) && /[\d.]/.test(line) && !findCommand(world, actor, word);
  return isBare ? parseRoute(line.replace('.', '')) : undefined;
}

/** All the plain commands that a line stands for. Inside an alias its own name is a plain word, so none can loop. */
export function expand(call: Call, typed: string): Step[] | Refusal {
  const steps: Step[] = [];
  let expansions = 0;

  function addRoute(route: readonly Leg[]): boolean {
    return route.every(({ direction, count }) => {
      if (steps.length + count > MOST_STEPS) return false;
      for (let taken = 0; taken < count; taken++) steps.push({ line: direction, isOnRoute: true });
      return true;
    });
  }

  function addAlias(body: string, words: string, within: readonly string[]): boolean {
    // Cut first and filled in after, so that the words can never become further commands.
    const parts = [...commandsIn(call, body, within)];
    const placesWords = [...body.matchAll(PLACEHOLDER)].some(([, mark]) => mark !== '$');
    return parts.every((part, index) => {
      const line = fillIn(placesWords || index < parts.length - 1 ? part : `${part} $*`, words).trim();
      return ++expansions <= MOST_EXPANSIONS && line.length <= LONGEST_EXPANSION && add(line, within);
    });
  }

  function add(line: string, within: readonly string[]): boolean {
    const { length } = firstWord(line);
    const word = line.slice(0, length).toLowerCase();
    const body = within.includes(word) ? undefined : aliasOf(call.world, call.actor, word);
    if (body !== undefined) return addAlias(body, line.slice(length).trim(), [...within, word]);
    const route = routeIn(call, line, word);
    return route ? addRoute(route) : steps.push({ line }) <= MOST_STEPS;
  }

  for (const line of commandsIn(call, typed, [])) {
    if (!add(line, [])) {
      return refuse('That is too much for one line, which holds {most} commands at most. None of it was done.', {
        most: MOST_STEPS,
      });
    }
  }
  return steps;
}
