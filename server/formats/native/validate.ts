import type { z } from 'zod';
import type { DefPath } from '../format.ts';
import { childOf, complaintsOf, listAllowed, type Complaint } from './complaints.ts';
import type { WrittenArea } from './schema.ts';
import { isMapping } from '../../engine/written.ts';

export interface Validation {
  readonly complaints: readonly Complaint[];
  /** What is left without the parts at fault, so that its references can be checked in the same run. */
  readonly written?: WrittenArea;
  /** The data that `written` was made from. */
  readonly data: unknown;
  /** Turns a path in `written` into one in the file. */
  readonly inFile: (path: DefPath) => DefPath;
}

const MOST_ROUNDS = 6;
const DROPPED = Symbol('dropped');

export function validate(schema: z.ZodType<WrittenArea>, data: unknown): Validation {
  const placesInFile = new Map<unknown, number[]>();

  function drop(paths: readonly DefPath[]): void {
    const lists = new Set<unknown[]>();
    const targets = paths.map((full) => {
      const missing = full.at(-1) !== 'name' && full.reduce<unknown>(childOf, data) === undefined;
      const path = missing ? full.slice(0, -1) : full;
      return { parent: path.slice(0, -1).reduce<unknown>(childOf, data), step: path.at(-1) ?? '' };
    });
    for (const { parent, step } of targets) {
      if (Array.isArray(parent)) {
        parent[Number(step)] = DROPPED;
        lists.add(parent);
      } else if (isMapping(parent)) {
        // A room with a bad name is still there for exits to lead to.
        if (step === 'name' && 'id' in parent && parent.name !== '?') parent.name = '?';
        else delete parent[step];
      }
    }
    for (const list of lists) {
      const places = placesInFile.get(list) ?? [...list.keys()];
      placesInFile.set(
        list,
        places.filter((_, index) => list[index] !== DROPPED),
      );
      for (const item of list.splice(0)) if (item !== DROPPED) list.push(item);
    }
  }

  function inFile(path: DefPath): DefPath {
    let value = data;
    return path.map((step) => {
      const place = placesInFile.get(value)?.[Number(step)] ?? step;
      value = childOf(value, step);
      return place;
    });
  }

  let complaints: Complaint[] | undefined;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const result = schema.safeParse(data, { error: listAllowed });
    if (result.success) return { complaints: complaints ?? [], written: result.data, data, inFile };
    const latest = complaintsOf(result.error.issues, data);
    complaints ??= latest;
    drop(latest.map(({ path }) => path));
  }
  return { complaints: complaints ?? [], data, inFile };
}
