import { z } from 'zod';
import { areaIdOf, minutes, state, timer, type AreaDef, type World } from '../../engine/index.ts';
import { resetDoors } from '../doors/index.ts';
import { Census } from './census.ts';
import { isOccupied } from './occupancy.ts';
import { Run } from './run.ts';
import { planResets, type Step } from './steps.ts';

/** How often an area that is waiting for its players to leave looks again. */
const LOOK_AGAIN = minutes(1);

/** The pulse at which an area's wait for its next reset began. An area without one is asleep. */
const awakeSince = state('resets.awake', z.number());

/** The other areas whose resets reach into an area's rooms. A visit wakes them too. */
const suppliers = state<readonly string[]>('resets.suppliers', z.array(z.string()));

export const resetTimer = timer('resets.area', (world, id) => {
  const area = world.atlas.areas.get(String(id));
  const waited = world.now - (world.get(awakeSince, id) ?? 0);
  if (!area?.resetMinutes) return world.set(awakeSince, id, undefined);
  const occupied = isOccupied(world, area);
  const left = minutes(occupied ? area.resetMinutes.occupied : area.resetMinutes.empty) - waited;
  if (left > 0) return world.after(Math.min(left, LOOK_AGAIN), resetTimer, id);
  if (occupied && area.resetsOnlyEmpty) return world.after(LOOK_AGAIN, resetTimer, id);

  if (!area.strictResets) for (const room of area.rooms) resetDoors(world, room);
  const { steps } = planResets(world.atlas, area);
  const run = new Run(world, area, { kind: 'timer' }, new Census(world));
  run.perform(steps.filter(({ late }) => !late));
  run.perform(steps.filter(({ late }) => late));
  world.set(awakeSince, id, undefined);
  if (occupied || areasReached(world, area, steps).some((other) => isOccupied(world, other))) wake(world, area.id);
});

function areasReached(world: World, area: AreaDef, steps: readonly Step[]): AreaDef[] {
  const ids = new Set(steps.map((step) => ('room' in step ? areaIdOf(step.room.id) : area.id)));
  ids.delete(area.id);
  return [...ids].flatMap((id) => world.atlas.areas.get(id) ?? []);
}

/** Starts the wait for the area's next reset, unless it has begun. */
export function wake(world: World, id: string): void {
  const every = world.atlas.areas.get(id)?.resetMinutes;
  if (!every || world.remaining(resetTimer, id) !== undefined) return;
  world.set(awakeSince, id, world.now);
  world.after(minutes(Math.min(every.empty, every.occupied)), resetTimer, id);
}

export function noteVisit(world: World, room: string): void {
  const id = areaIdOf(room);
  wake(world, id);
  for (const supplier of world.get(suppliers, id) ?? []) wake(world, supplier);
}

/** For an area that is new or has changed. */
export function schedule(world: World, area: AreaDef, steps: readonly Step[]): void {
  const reached = areasReached(world, area, steps);
  for (const { id } of reached) {
    const known = world.get(suppliers, id) ?? [];
    if (!known.includes(area.id)) world.set(suppliers, id, [...known, area.id]);
  }
  // A wait that has begun is measured again, by the new minutes.
  if (world.remaining(resetTimer, area.id) !== undefined) world.after(1, resetTimer, area.id);
  else if ([area, ...reached].some((each) => isOccupied(world, each))) wake(world, area.id);
}
