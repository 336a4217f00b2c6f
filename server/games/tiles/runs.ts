import { z } from 'zod';
import {
  here,
  seconds,
  state,
  timer,
  type AreaDef,
  type Entity,
  type StateSlot,
  type World,
} from '../../engine/index.ts';
import { gridOf, type Tile } from './grid.ts';
import { beginning, NO_MARKS, restored, type Board, type Marks, type Position } from './rules.ts';
import { RETURN_SECONDS } from './settings.ts';
import { settingsOf } from './traits.ts';

const marksSchema: z.ZodType<Marks> = z.object({ gone: z.array(z.string()), wounds: z.record(z.string(), z.number()) });

const runSchema = z.object({
  life: z.number(),
  steps: z.number(),
  held: z.array(z.object({ text: z.string(), type: z.number(), id: z.string().optional() })),
});

/** A player's state with one value for each area, as pairs of its id and the value. */
export type AreaSlot<Value> = StateSlot<readonly (readonly [string, Value])[]>;

export function areaSlot<Value>(name: string, schema: z.ZodType<Value>): AreaSlot<Value> {
  return state(name, z.array(z.tuple([z.string(), schema])));
}

export function getIn<Value>(world: World, slot: AreaSlot<Value>, player: Entity, area: string): Value | undefined {
  return world.get(slot, player)?.find(([id]) => id === area)?.[1];
}

export function setIn<Value>(
  world: World,
  slot: AreaSlot<Value>,
  player: Entity,
  area: string,
  value: Value | undefined,
): void {
  if (getIn(world, slot, player, area) === value) return;
  const others = (world.get(slot, player) ?? []).filter(([id]) => id !== area);
  world.set(slot, player, value === undefined ? others : [...others, [area, value]]);
}

// Apart from each other, so that a step saves only what a step changes.
const runs = areaSlot('tiles.run', runSchema);
const ownMarks = areaSlot('tiles.marks', marksSchema);
const sharedMarks = state('tiles.shared-marks', marksSchema);

/** The room in which a player left a map. */
export const leftAt = areaSlot('tiles.left-at', z.string());

/** Its owner is the area's id and the thing's, on a line each. */
export const comingBack = timer('tiles.return', (world, owner) => {
  const [area = '', ...lines] = String(owner).split('\n');
  world.set(sharedMarks, area, restored(world.get(sharedMarks, area) ?? NO_MARKS, lines.join('\n')));
});

/** A player on a map, as things stand. */
export interface Play extends Board {
  readonly world: World;
  readonly actor: Entity;
  readonly area: AreaDef;
  readonly position: Position;
}

export function playOf(world: World, actor: Entity): Play | undefined {
  const room = here(world, actor);
  const area = world.atlas.areaOf(room.id);
  const tile: Tile | undefined = area && gridOf(area).of(room);
  if (!area || !tile) return undefined;
  const settings = settingsOf(area);
  const { life, steps, held } = getIn(world, runs, actor, area.id) ?? beginning(settings, tile);
  const marks =
    (settings.shared ? world.get(sharedMarks, area.id) : getIn(world, ownMarks, actor, area.id)) ?? NO_MARKS;
  const position = { tile, life: Math.min(life, settings.life.most), steps, held, marks };
  return { world, actor, area, grid: gridOf(area), settings, position };
}

/** Saves all but the tile, which is where the player stands. */
export function keep(
  { world, actor, area, settings, position: before }: Play,
  { life, steps, held, marks }: Position,
): void {
  setIn(world, runs, actor, area.id, { life, steps, held: [...held] });
  if (marks === before.marks) return;
  if (!settings.shared) return setIn(world, ownMarks, actor, area.id, marks);
  world.set(sharedMarks, area.id, marks);
  const wereGone = new Set(before.marks.gone);
  for (const id of marks.gone)
    if (!wereGone.has(id)) world.after(seconds(RETURN_SECONDS), comingBack, `${area.id}\n${id}`);
}

export function forgetRun({ world, actor, area }: Play): void {
  setIn(world, runs, actor, area.id, undefined);
  setIn(world, ownMarks, actor, area.id, undefined);
}
