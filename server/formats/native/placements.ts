import { isDeepStrictEqual } from 'node:util';
import { labelOf, type AreaDef, type DefId, type DefKind, type Ref, type ResetDef } from '../../engine/definitions.ts';
import { resetsOf, type Qualify } from './resets.ts';
import type { WrittenRoom } from './schema.ts';

export type Placements = Pick<WrittenRoom, 'objects' | 'creatures'>;
/** Makes a reference of the definitions into one as it is written. */
export type Shorten = (kind: DefKind | 'program', ref: Ref) => string;

type Placed = { object: string; count?: number };

/** Reads steps from `from` on as what one room holds. It is a guess, for the caller to check. */
function guess(resets: readonly ResetDef[], from: number, room: DefId, shorten: Shorten): Placements & { end: number } {
  const objects: (Placed & { contains?: Placed[] })[] = [];
  const creatures: { creature: string; carries?: string[]; wears?: Record<string, string> }[] = [];
  const totals = new Map<Ref, number>();
  let end = from;
  for (let step = resets[end]; step; step = resets[++end]) {
    const [holder, wearer] = [objects.at(-1), creatures.at(-1)];
    if (step.kind === 'object' && step.room === room && !wearer) {
      const count = step.count - (totals.get(step.object) ?? 0);
      totals.set(step.object, step.count);
      objects.push({ object: shorten('object', step.object), ...(count > 1 && { count }) });
    } else if (step.kind === 'contents' && holder && !wearer) {
      const count = step.count;
      (holder.contains ??= []).push({ object: shorten('object', step.object), ...(count > 1 && { count }) });
    } else if (step.kind === 'mobile' && step.room === room) {
      creatures.push({ creature: shorten('mobile', step.mobile) });
    } else if (step.kind === 'give' && wearer) {
      if (step.slot === undefined) (wearer.carries ??= []).push(shorten('object', step.object));
      else (wearer.wears ??= {})[step.slot] = shorten('object', step.object);
    } else break;
  }
  const isBare = (placed: object): boolean => Object.keys(placed).length === 1;
  return {
    end,
    objects: objects.map((placed) => (isBare(placed) ? placed.object : placed)),
    creatures: creatures.map((placed) => (isBare(placed) ? placed.creature : placed)),
  };
}

/**
 * Moves steps from the head of an area's resets into its rooms, as far as that gives the very same steps in the same
 * order. An old area's steps have limits that a room cannot state, so they stay together in their list.
 */
export function placementsOf(
  { rooms, resets, numbered }: AreaDef,
  shorten: Shorten,
  qualify: Qualify,
): { inRooms: Map<DefId, Placements>; listed: readonly ResetDef[] } {
  const inRooms = new Map<DefId, Placements>();
  let done = 0;
  for (const { id } of numbered ? [] : rooms) {
    const { end, ...placements } = guess(resets, done, id, shorten);
    if (end === done) continue;
    const steps = resetsOf({ rooms: [{ id: labelOf(id), name: '', ...placements }] }, qualify).map(
      ({ reset }) => reset,
    );
    if (!isDeepStrictEqual(steps, resets.slice(done, end))) break;
    inRooms.set(id, placements);
    done = end;
  }
  const listed = resets.slice(done);
  const needsEarlierStep = listed.find(({ kind }) => kind === 'give' || kind === 'mobile')?.kind === 'give';
  return needsEarlierStep ? { inRooms: new Map(), listed: resets } : { inRooms, listed };
}
