import { z } from 'zod';
import { state, type Entity, type World } from '../../engine/index.ts';
import { Census } from './census.ts';
import { origin, withdraw } from './placed.ts';
import { Run } from './run.ts';
import { schedule } from './schedule.ts';
import { planResets, type Tally } from './steps.ts';

/** The version of an area that was last filled, and the tally of its steps. */
const filled = state(
  'resets.filled',
  z.object({ fingerprint: z.string(), steps: z.array(z.tuple([z.string(), z.number()])) }),
);

function isStale(world: World, id: string): boolean {
  return world.get(filled, id)?.fingerprint !== world.atlas.areas.get(id)?.source.fingerprint;
}

/** A step's key begins with the id of what it places, and an id may have spaces in it. */
function placedBy(world: World, key: string): Entity[] {
  return [...key.matchAll(/ /g)].flatMap(({ index }) => [...world.entities.instances(key.slice(0, index))]);
}

function withdrawUnlisted(world: World, tallies: ReadonlyMap<string, Tally>): void {
  const shrunk = [...tallies].flatMap(([area, tally]) =>
    (world.get(filled, area)?.steps ?? []).filter(([key, copies]) => copies > (tally.get(key) ?? 0)),
  );
  const suspects = new Set(shrunk.flatMap(([key]) => placedBy(world, key)));
  for (const entity of [...suspects].toSorted((a, b) => a.id - b.id)) {
    const from = world.entity(entity.id) && world.get(origin, entity);
    const tally = from && tallies.get(from.area);
    if (tally && from.copy > (tally.get(from.step) ?? 0)) withdraw(world, entity);
  }
}

/**
 * Brings what has been placed into line with the areas. Resets reach across files, so the first changed area to be
 * announced has them all done together: what has gone is taken back, then what is new is placed, and last of all
 * what goes into other areas' containers.
 */
export function followAreas(world: World, announced: string): void {
  if (!isStale(world, announced)) return;
  const { atlas } = world;
  const changed = [...atlas.areas.values()].filter(({ id }) => isStale(world, id));
  const gone = world
    .ownersOf(filled)
    .map(String)
    .filter((id) => !atlas.areas.has(id));
  const plans = changed.map((area) => ({ area, ...planResets(atlas, area) }));

  const tallies = new Map<string, Tally>(plans.map(({ area, tally }) => [area.id, tally]));
  for (const id of gone) tallies.set(id, new Map());
  withdrawUnlisted(world, tallies);
  for (const id of gone) world.set(filled, id, undefined);

  const census = new Census(world);
  const runs = plans.map(({ area, steps, tally }) => {
    const done = new Map(world.get(filled, area.id)?.steps);
    world.set(filled, area.id, { fingerprint: area.source.fingerprint, steps: [...tally] });
    schedule(world, area, steps);
    return { steps, run: new Run(world, area, { kind: 'load', done }, census) };
  });
  for (const { steps, run } of runs) run.perform(steps.filter(({ late }) => !late));
  for (const { steps, run } of runs) run.perform(steps.filter(({ late }) => late));
}
