import { didYouMean } from '../../../engine/suggest.ts';
import { isMapping } from '../../../engine/written.ts';
import type { PartKind } from '../../../protocol/building.ts';
import { quoted } from '../../problems.ts';
import { bare } from '../fields.ts';

export type Data = Record<string, unknown>;

export const SECTIONS = { room: 'rooms', object: 'objects', creature: 'creatures' } as const;

/** Why an edit cannot be made, in words for the builder. */
export class Refusal extends Error {}

export const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const mappingsIn = (value: unknown): Data[] => listIn(value).filter(isMapping);

/** An id or a reference as the reader takes it. */
export function wordOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim().toLowerCase() : '';
}

/** Takes items out of a list or a mapping, and the key with them if none is left. Says whether any went. */
export function prune(owner: Data, key: string, goes: (item: unknown) => boolean): boolean {
  const held = owner[key];
  if (!Array.isArray(held) && !isMapping(held)) return false;
  const entries = Object.entries<unknown>(held);
  const left = entries.filter(([, item]) => !goes(item));
  if (left.length === entries.length) return false;
  if (left.length === 0) delete owner[key];
  else owner[key] = Array.isArray(held) ? left.map(([, item]) => item) : Object.fromEntries(left);
  return true;
}

/** A copy of an area's data to change, in which nothing is shared through an alias. */
export class Draft {
  readonly id: string;
  readonly area: Data;
  /** What each mapping was copied from, by which a changed item of a list is told from a new one. */
  readonly origins = new Map<unknown, unknown>();

  constructor(id: string, data: Data) {
    this.id = id;
    this.area = this.#copyMapping(data);
  }

  parts(kind: PartKind): Data[] {
    return mappingsIn(this.area[SECTIONS[kind]]);
  }

  find(kind: PartKind, ref: string): Data | undefined {
    const label = this.local(ref);
    return this.parts(kind).find(({ id }) => wordOf(id) === label);
  }

  part(kind: PartKind, ref: string): Data {
    const part = this.find(kind, ref);
    if (part) return part;
    const labels = this.parts(kind).map(({ id }) => wordOf(id));
    throw new Refusal(`There is no ${kind} ${quoted(ref)} in ${this.id}.${didYouMean(this.local(ref), labels)}`);
  }

  /** A reference without this area's own id before it. */
  local(ref: unknown): string {
    const word = wordOf(ref);
    return word.startsWith(`${this.id}:`) ? word.slice(this.id.length + 1) : word;
  }

  /** A reference as the file should spell it. */
  written(ref: string): string | number {
    return bare(this.local(ref));
  }

  #copyMapping(data: Data): Data {
    const copy = Object.fromEntries(Object.entries(data).map(([key, item]) => [key, this.#copy(item)]));
    this.origins.set(copy, data);
    return copy;
  }

  #copy(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => this.#copy(item));
    return isMapping(value) ? this.#copyMapping(value) : value;
  }
}
