import type { DefKind, Ref, ResetDef } from '../../engine/definitions.ts';
import type { DefPath } from '../format.ts';
import type { WrittenArea, WrittenRoom } from './schema.ts';

/** Makes a reference as written into one for the definitions. */
export type Qualify = (kind: DefKind | 'program', ref: string) => Ref;

export interface PlacedReset {
  readonly reset: ResetDef;
  /** Where it was written. */
  readonly path: DefPath;
}

export const MOST_RESETS = 200_000;

type Placement = NonNullable<WrittenRoom['objects']>[number];
type CreaturePlacement = NonNullable<WrittenRoom['creatures']>[number];

/** A count is how many there should be by then, so `[coin, coin]` is one step that makes two. */
function objectSteps(
  placements: readonly Placement[],
  base: DefPath,
  qualify: Qualify,
  step: (object: Ref, count: number) => ResetDef,
): PlacedReset[] {
  const totals = new Map<Ref, number>();
  const steps: PlacedReset[] = [];
  let plainRun: Ref | undefined;
  for (const [index, placement] of placements.entries()) {
    const { object, count = 1, contains } = typeof placement === 'string' ? { object: placement } : placement;
    const id = qualify('object', object);
    const path = [...base, index];
    const before = totals.get(id) ?? 0;
    totals.set(id, before + count);
    if (contains) {
      const inside = objectSteps(contains, [...path, 'contains'], qualify, (item, total) => ({
        kind: 'contents',
        object: item,
        container: id,
        count: total,
      }));
      for (let made = 1; made <= count; made++) {
        steps.push({ reset: step(id, before + made), path });
        for (const filling of inside) steps.push(filling);
      }
    } else {
      if (plainRun === id) steps.pop();
      steps.push({ reset: step(id, before + count), path });
    }
    plainRun = contains ? undefined : id;
  }
  return steps;
}

function creatureSteps(written: WrittenRoom, base: DefPath, qualify: Qualify): PlacedReset[] {
  const room = qualify('room', written.id);
  const placed = (written.creatures ?? []).map((placement) => {
    const full = typeof placement === 'string' ? { creature: placement } : placement;
    return { count: 1, carries: [], wears: {}, ...full, mobile: qualify('mobile', full.creature) };
  });
  const totals = new Map<Ref, number>();
  for (const { mobile, count } of placed) totals.set(mobile, (totals.get(mobile) ?? 0) + count);
  return placed.flatMap(({ mobile, count, carries, wears }, index) => {
    const path = [...base, index];
    const gifts = [
      ...carries.map((object, at): PlacedReset => ({
        reset: { kind: 'give', object: qualify('object', object) },
        path: [...path, 'carries', at],
      })),
      ...Object.entries(wears).map(([slot, object]): PlacedReset => ({
        reset: { kind: 'give', object: qualify('object', object), slot },
        path: [...path, 'wears', slot],
      })),
    ];
    return Array.from({ length: count }, (): PlacedReset[] => [
      { reset: { kind: 'mobile', mobile, room, roomLimit: totals.get(mobile) ?? count }, path },
      ...gifts,
    ]).flat();
  });
}

function listedStep(step: NonNullable<WrittenArea['resets']>[number], qualify: Qualify): ResetDef {
  switch (step.kind) {
    case 'creature': {
      const { creature, room, ...limits } = step;
      return { ...limits, kind: 'mobile', mobile: qualify('mobile', creature), room: qualify('room', room) };
    }
    case 'object':
    case 'remove':
      return { ...step, object: qualify('object', step.object), room: qualify('room', step.room) };
    case 'contents':
      return { ...step, object: qualify('object', step.object), container: qualify('object', step.container) };
    case 'give':
      return { ...step, object: qualify('object', step.object) };
    case 'kept':
      return step;
    default:
      return { ...step, room: qualify('room', step.room) };
  }
}

/** How many things the rooms hold. Counts multiply, so a short file could ask for more than memory has room for. */
export function resetCount({ rooms = [] }: WrittenArea): number {
  const total = (placements: readonly (Placement | CreaturePlacement)[] = []): number =>
    placements.reduce((sum: number, placement) => {
      if (typeof placement === 'string') return sum + 1;
      const held =
        'creature' in placement
          ? [...(placement.carries ?? []), ...Object.values(placement.wears ?? {})]
          : placement.contains;
      return sum + (placement.count ?? 1) * (1 + total(held));
    }, 0);
  return rooms.reduce((sum, room) => sum + total(room.objects) + total(room.creatures), 0);
}

/** What the rooms hold, and then the area's own list. */
export function resetsOf({ rooms = [], resets = [] }: WrittenArea, qualify: Qualify): PlacedReset[] {
  const inRooms = rooms.flatMap((room, index) => [
    ...objectSteps(room.objects ?? [], ['rooms', index, 'objects'], qualify, (object, count) => ({
      kind: 'object',
      object,
      room: qualify('room', room.id),
      count,
    })),
    ...creatureSteps(room, ['rooms', index, 'creatures'], qualify),
  ]);
  return [...inRooms, ...resets.map((step, index) => ({ reset: listedStep(step, qualify), path: ['resets', index] }))];
}
