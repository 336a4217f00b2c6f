import type { z } from 'zod';
import { DIRECTIONS } from '../../engine/definitions.ts';
import { parseDirection } from '../../engine/directions.ts';
import { didYouMean } from '../../engine/suggest.ts';
import { listInWords } from '../../protocol/text.ts';
import type { DefPath } from '../format.ts';
import { quoted } from '../problems.ts';
import { isMapping } from '../../engine/written.ts';

export interface Complaint {
  readonly path: DefPath;
  readonly message: string;
}

type Issue = z.core.$ZodIssue;

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'keys with values',
  record: 'keys with values',
  null: 'nothing',
};

/** What builders who know other MUDs are likely to write. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  desc: 'description',
  title: 'name',
  short: 'name',
  long: 'roomLine',
  items: 'objects',
  mobs: 'creatures',
  mobiles: 'creatures',
  npcs: 'creatures',
  vnum: 'id',
  label: 'id',
};

export function childOf(value: unknown, step: string | number): unknown {
  if (Array.isArray(value)) return value[Number(step)];
  return isMapping(value) ? value[step] : undefined;
}

function found(value: unknown): string {
  if (value === null) return 'it is empty';
  if (typeof value === 'object') return `it is ${Array.isArray(value) ? 'a list' : 'keys with values'}`;
  return `it is ${typeof value === 'string' ? quoted(value) : JSON.stringify(value)}`;
}

function subjectOf(path: DefPath): string {
  const last = path.at(-1);
  if (last === undefined) return 'the file';
  return typeof last === 'string' ? quoted(last) : `item ${last + 1} of ${subjectOf(path.slice(0, -1))}`;
}

/** The kinds of value that would have done, where the value is of none of them. */
function kindsWanted(issue: Issue): string[] | undefined {
  if (issue.path.length > 0) return undefined;
  if (issue.code === 'invalid_type') return [KINDS[issue.expected] ?? issue.expected];
  if (issue.code === 'invalid_value') return issue.values.map(String);
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) return undefined;
  const kinds = issue.errors.map(([first]) => first && kindsWanted(first));
  if (!kinds.every((kind) => kind !== undefined)) return undefined;
  const all = new Set(kinds.flat());
  if (all.has('text')) all.delete('a number');
  return [...all];
}

function unknownKey(key: string, value: unknown, known: readonly string[]): string {
  const other = known.includes(DIRECTIONS[0]) ? parseDirection(key) : OTHER_NAMES[key.toLowerCase()];
  const hint = other !== undefined && known.includes(other) ? ` Did you mean "${other}"?` : didYouMean(key, known);
  if (value === null && /\w:\w/.test(key)) return `${quoted(key)} needs a space after its colon.`;
  const cut = value === null ? ' If it is part of some text with a comma, put all of that text in quotes.' : '';
  return `${quoted(key)} is not a key that belongs here.${hint || cut || ` Use ${listInWords(known, 'or')}.`}`;
}

function fault(issue: Issue, value: unknown): string {
  const kinds = kindsWanted({ ...issue, path: [] });
  if (kinds) {
    const hint = typeof value === 'string' && issue.code === 'invalid_value' ? didYouMean(value, kinds) : '';
    const quote = kinds.includes('text') && value !== null ? ' If that is meant as text, put it in quotes.' : '';
    const isFragment =
      typeof value === 'string' && typeof issue.path.at(-1) === 'number' && kinds.includes('keys with values');
    const cut = isFragment ? ' If it is part of some text with a comma, put all of that text in quotes.' : '';
    return `must be ${listInWords(kinds, 'or')}, but ${found(value)}.${hint}${quote || cut}`;
  }
  if (issue.code === 'too_small' || issue.code === 'too_big') {
    const [bound, strictly, limit] =
      issue.code === 'too_small' ? ['at least', 'more than', issue.minimum] : ['at most', 'less than', issue.maximum];
    if (Array.isArray(value)) return `must have ${bound} ${limit} items, but it has ${value.length}.`;
    if (typeof value === 'number')
      return `must be ${issue.inclusive ? bound : strictly} ${limit}, but ${found(value)}.`;
  }
  return /^\p{Ll}/u.test(issue.message) ? issue.message : `is not right: ${issue.message}`;
}

/** Gives `complaintsOf` the keys and choices that a schema allows, which its issues do not carry. */
export const listAllowed: z.core.$ZodErrorMap = (issue) => {
  const def: unknown = issue.inst?._zod.def;
  if (issue.code === 'unrecognized_keys' && isMapping(def) && isMapping(def.shape)) {
    return Object.keys(def.shape).join(' ');
  }
  return issue.code === 'invalid_union' && Array.isArray(issue.options)
    ? `must be ${listInWords(issue.options.map(String), 'or')}.`
    : undefined;
};

/** Says what the schema found, in a builder's words. */
export function complaintsOf(issues: readonly Issue[], data: unknown, base: DefPath = []): Complaint[] {
  return issues.flatMap((issue): Complaint[] => {
    const path = [...base, ...issue.path.filter((step) => typeof step !== 'symbol')];
    const value = path.reduce<unknown>(childOf, data);
    if (issue.code === 'unrecognized_keys') {
      const known = issue.message.split(' ').filter((key) => !key.startsWith('$'));
      return issue.keys.map((key) => ({ path: [...path, key], message: unknownKey(key, childOf(value, key), known) }));
    }
    if (issue.code === 'invalid_union') {
      const meant = issue.errors.find(([first]) => first && !kindsWanted(first));
      if (meant) return complaintsOf(meant, data, path);
    }
    if (value !== undefined) return [{ path, message: `${subjectOf(path)} ${fault(issue, value)}` }];
    const isSplitId = path.at(-1) === 'object' || path.at(-1) === 'creature';
    const hint = isSplitId ? ' An id such as games:checkers has no space after its colon.' : '';
    return [{ path, message: `${subjectOf(path.slice(0, -1))} needs ${subjectOf(path)}.${hint}` }];
  });
}
