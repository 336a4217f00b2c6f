import { z } from 'zod';
import {
  canSee,
  defOf,
  nameOf,
  pronounsOf,
  state,
  type Entity,
  type Pronouns,
  type World,
} from '../../engine/index.ts';
import { plain } from '../../protocol/text.ts';
import type { Run } from './run.ts';
import { standingFor } from './stand-in.ts';

/** The character that a creature keeps in mind, for `$q`. */
export const remembered = state('programs.target', z.int());

export function targetOf(world: World, creature: Entity): Entity | undefined {
  const id = world.get(remembered, creature);
  return id === undefined ? undefined : world.entity(id);
}

const SUBJECTS = new Map<string, (run: Run) => Entity | undefined>([
  ['i', ({ self }) => self],
  ['n', ({ actor }) => actor],
  ['t', ({ second }) => second],
  ['r', ({ bystander }) => bystander()],
  ['q', ({ world, self }) => targetOf(world, self)],
  ['o', ({ item }) => item],
  ['p', ({ otherItem }) => otherItem],
]);

/** The letters for he, him and his, by whom they stand for. */
const PRONOUN_LETTERS = { i: 'jkl', n: 'ems', t: 'EMS', r: 'JKL', q: 'XYZ' };
const PRONOUN_WORDS: Readonly<Record<Pronouns, readonly string[]>> = {
  he: ['he', 'him', 'his'],
  she: ['she', 'her', 'her'],
  it: ['it', 'it', 'its'],
  they: ['they', 'them', 'their'],
};

export function isVariable(word: string): boolean {
  return /^\$[intrqop]$/i.test(word);
}

/** What a variable such as `$n` stands for, if it is still in the creature's realm. */
export function subjectOf(run: Run, variable: string): Entity | undefined {
  const { world, self } = run;
  const subject = SUBJECTS.get(variable.slice(1).toLowerCase())?.(run);
  if (!subject || !world.entity(subject.id)) return undefined;
  if (subject.kind !== 'player') return subject;
  return world.entities.online.has(subject) && world.realmOf(subject) === world.realmOf(self) ? subject : undefined;
}

function wordsFor(run: Run, letter: string): string {
  const { world, self } = run;
  const pronoun = Object.entries(PRONOUN_LETTERS).find(([, letters]) => letters.includes(letter));
  if (!pronoun && !isVariable(`$${letter}`)) return letter === '$' ? '$' : `$${letter}`;
  const found = subjectOf(run, `$${pronoun?.[0] ?? letter}`);
  const seen = found && canSee(world, self, found) ? found : undefined;
  if (pronoun) return PRONOUN_WORDS[seen ? pronounsOf(world, seen) : 'they'][pronoun[1].indexOf(letter)] ?? '';
  if (!seen) return /[op]/i.test(letter) ? 'something' : 'someone';
  const keyword = letter === letter.toLowerCase() ? defOf(world, seen)?.keywords[0] : undefined;
  return keyword ?? world.get(standingFor, seen) ?? plain(nameOf(world, seen));
}

function withoutColours(text: string): string {
  return text.replace(/\{(.?)/g, (_code, letter) => (letter === '{' ? '{' : letter === '/' ? ' ' : ''));
}

function withoutSmaugColours(text: string): string {
  return text.replace(/&([&a-zA-Z])/g, (_code, letter) => (letter === '&' ? '&' : ''));
}

/** Fills in the variables, once: what they stand for is never read again. */
export function expand(run: Run, text: string): string {
  const isOld = run.world.atlas.areas.get(run.areaId)?.numbered;
  const bare = run.dialect ? withoutSmaugColours(text) : isOld ? withoutColours(text) : text;
  return bare.replace(/\$(.)/g, (_whole, letter: string) => wordsFor(run, letter));
}
