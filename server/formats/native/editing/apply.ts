import { DIRECTIONS } from '../../../engine/definitions.ts';
import { didYouMean } from '../../../engine/suggest.ts';
import type { TraitKey } from '../../../engine/traits.ts';
import { isMapping, label as labelSchema, reference } from '../../../engine/written.ts';
import type { AreaEdit, PartKind } from '../../../protocol/building.ts';
import { quoted } from '../../problems.ts';
import { areaSchema } from '../schema.ts';
import { validate } from '../validate.ts';
import { listIn, Refusal, SECTIONS, wordOf, type Data, type Draft } from './draft.ts';
import { deletePart, dropDoorSteps, unplace } from './removal.ts';

const DEEPEST_KEY = 8;

function add(draft: Draft, kind: PartKind, label: string, name: string): void {
  if (!labelSchema.safeParse(label).success) {
    throw new Refusal(`${quoted(label)} cannot be a label, which may hold only letters, digits, "-" and "_".`);
  }
  if (draft.find(kind, label)) throw new Refusal(`The ${kind} ${quoted(label)} already exists in ${draft.id}.`);
  if (name.trim() === '') throw new Refusal(`The ${kind} needs a name.`);
  append(draft.area, SECTIONS[kind], { id: draft.written(label), name });
}

function append(owner: Data, key: string, item: unknown): void {
  if (!Array.isArray(owner[key] ?? [])) throw new Refusal(`${quoted(key)} must be a list. Mend it in the file first.`);
  owner[key] = [...listIn(owner[key]), item];
}

function directionOf(typed: string): string {
  const direction = DIRECTIONS.find((way) => way === wordOf(typed));
  if (!direction) throw new Refusal(`${quoted(typed)} is not a direction.${didYouMean(typed, DIRECTIONS)}`);
  return direction;
}

/** What another area holds is for the check of the whole world to find. */
function target(draft: Draft, kind: PartKind, ref: string): string | number {
  if (!reference.safeParse(ref).success) throw new Refusal(`${quoted(ref)} is not an id.`);
  if (!/:|^-?\d+$/.test(draft.local(ref))) draft.part(kind, ref);
  return draft.written(ref);
}

/** `owner` with a value set or removed somewhere below it. An exit's shorthand is spelt out when it gains a key. */
function put(owner: unknown, steps: readonly string[], value: unknown, above: readonly string[] = []): unknown {
  const [step, ...rest] = steps;
  if (step === undefined) return value;
  if (Array.isArray(owner)) {
    if (!/^\d+$/.test(step) || Number(step) > owner.length) {
      throw new Refusal(`${quoted(above.join('.'))} is a list, counted from 0, and has no item ${quoted(step)}.`);
    }
    const item = put(owner[Number(step)], rest, value, [...above, step]);
    return owner.toSpliced(Number(step), 1, ...(item === undefined ? [] : [item]));
  }
  if (!isMapping(owner)) {
    const isExit = above.length === 2 && above[0] === 'exits';
    if (value === undefined) return isExit && step === 'to' ? undefined : owner;
    if (owner === undefined || owner === null) return put({}, steps, value, above);
    if (isExit) return step === 'to' ? value : put({ to: owner }, steps, value, above);
    throw new Refusal(`${quoted(above.join('.'))} is a single value, so it has no ${quoted(step)}.`);
  }
  const had = Object.hasOwn(owner, step);
  const item = put(had ? owner[step] : undefined, rest, value, [...above, step]);
  if (item === undefined) delete owner[step];
  else owner[step] = item;
  // An empty lid is still a lid.
  return had && Object.keys(owner).length === 0 && above.at(-1) !== 'lid' ? undefined : owner;
}

function stepsOf(key: string): string[] {
  const steps = key.split('.');
  if (steps.length > DEEPEST_KEY || steps.some((step) => ['', '__proto__', '<<'].includes(step))) {
    throw new Refusal(`${quoted(key)} is not a key.`);
  }
  return steps;
}

/** Sets a key, and refuses what the reader would newly complain of in `sample`, an area that holds it. */
function set(owner: Data, key: string, value: unknown, sample: () => Data, traits?: readonly TraitKey[]): void {
  const complaints = (): string[] =>
    traits ? validate(areaSchema(traits), structuredClone(sample())).complaints.map(({ message }) => message) : [];
  const known = complaints();
  put(owner, stepsOf(key), value === undefined || value === null ? undefined : JSON.parse(JSON.stringify(value)));
  const fresh = complaints().find((message) => !known.includes(message));
  if (fresh) throw new Refusal(fresh.charAt(0).toUpperCase() + fresh.slice(1));
}

export function applyEdit(draft: Draft, edit: AreaEdit, traits?: readonly TraitKey[]): void {
  switch (edit.op) {
    case 'add':
      return add(draft, edit.kind, edit.label, edit.name);
    case 'delete':
      return deletePart(draft, edit.kind, edit.label);
    case 'set': {
      const part = draft.part(edit.kind, edit.label);
      if (edit.key === 'id') throw new Refusal('An id cannot be changed, because other things are tied to it.');
      return set(part, edit.key, edit.value, () => ({ [SECTIONS[edit.kind]]: [part] }), traits);
    }
    case 'setArea': {
      const [first = ''] = stepsOf(edit.key);
      if (Object.values<string>(SECTIONS).includes(first)) throw new Refusal(`Change the ${first} one at a time.`);
      const sample = (): Data => (first in draft.area ? { [first]: draft.area[first] } : {});
      return set(draft.area, edit.key, edit.value, sample, traits);
    }
    case 'link': {
      const room = draft.part('room', edit.room);
      const direction = directionOf(edit.direction);
      const exit = isMapping(room.exits) ? room.exits[direction] : undefined;
      put(room, ['exits', direction, ...(isMapping(exit) ? ['to'] : [])], target(draft, 'room', edit.to));
      return;
    }
    case 'unlink': {
      const room = draft.part('room', edit.room);
      const direction = directionOf(edit.direction);
      if (!isMapping(room.exits) || !(direction in room.exits)) {
        throw new Refusal(`The room ${quoted(edit.room)} has no exit ${direction}.`);
      }
      put(room, ['exits', direction], undefined);
      return dropDoorSteps(draft, wordOf(room.id), direction);
    }
    case 'place':
      return append(draft.part('room', edit.room), SECTIONS[edit.kind], target(draft, edit.kind, edit.what));
    case 'unplace':
      return unplace(draft, edit.kind, edit.what, edit.room);
  }
}
