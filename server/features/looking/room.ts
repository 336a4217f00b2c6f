import {
  canSee,
  defOf,
  distinguishes,
  Hook,
  nameOf,
  refOf,
  type Entity,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import { capitalise, counted, joinText, plain, type Text } from '../../protocol/text.ts';
import type { RoomView, Sight } from '../../protocol/views.ts';
import { exitSights } from '../doors/index.ts';
import { entrancesOf } from '../movement/index.ts';
import { describedFor } from './describing.ts';
import { obscuring } from './hooks.ts';
import { stacksOf, type Stack } from './stacks.ts';

/** Answer the line that shows an entity in its room, in place of its own. An empty line leaves it unmentioned. */
export const roomLineOf = new Hook<{ readonly viewer: Entity; readonly entity: Entity }, Text>();

/** How many lines each kind of entity may take, and what the rest are called. */
const LIMITS = {
  object: { lines: 100, one: 'more thing', many: 'more things' },
  mobile: { lines: 50, one: 'more creature', many: 'more creatures' },
  player: { lines: 20, one: 'more player', many: 'more players' },
} as const;

function ownLine(world: World, entity: Entity, all: readonly Entity[]): Text {
  const line = defOf(world, entity)?.roomLine ?? joinText([capitalise(nameOf(world, entity)), ' is here.']);
  const mark = world.ask(distinguishes, { entity });
  const needsMark =
    mark !== undefined && line.length > 0 && all.some((other) => other !== entity && other.def === entity.def);
  return needsMark ? joinText([line, ` (${mark})`]) : line;
}

/** `entities` are all of one kind. */
function sightsOf(world: World, viewer: Entity, entities: readonly Entity[]): Sight[] {
  const [first] = entities;
  if (!first) return [];
  const { lines, one, many } = LIMITS[first.kind];
  const replaced = (entity: Entity): Text | undefined => world.ask(roomLineOf, { viewer, entity });
  // Players never stack, so nothing need be asked about those beyond the limit.
  const stacks: Stack[] =
    first.kind === 'player'
      ? entities.slice(0, lines + 1).map((player) => [player])
      : stacksOf(world, entities, (entity) => plain(replaced(entity) ?? ''));
  let unlisted = entities.length;
  const sights = stacks.slice(0, lines).map(({ 0: entity, length: count }): Sight => {
    unlisted -= count;
    const line = replaced(entity) ?? ownLine(world, entity, entities);
    return {
      ref: refOf(entity),
      name: nameOf(world, entity),
      ...(plain(line) && { line }),
      ...(count > 1 && { count }),
    };
  });
  const next = stacks[lines]?.[0];
  if (!next) return sights;
  const name = counted(unlisted, one, many);
  return [...sights, { ref: refOf(next), name, line: `${name} ${unlisted === 1 ? 'is' : 'are'} here too.` }];
}

/** The room as that viewer sees it. Its size is bounded, however great the crowd. */
export function roomView(world: World, viewer: Entity, room: RoomDef): RoomView {
  const seen: Record<Entity['kind'], Entity[]> = { object: [], mobile: [], player: [] };
  for (const entity of world.contents(room)) {
    if (entity !== viewer && canSee(world, viewer, entity)) seen[entity.kind].push(entity);
  }
  const gloom = world.ask(obscuring, { viewer, room });
  return {
    kind: 'room',
    topic: 'room',
    id: room.id,
    name: gloom?.name ?? room.name,
    description: gloom?.description ?? describedFor(world, viewer, room, room.description),
    exits: exitSights(world, viewer, room),
    entrances: entrancesOf(world, room).map(({ name }) => name),
    objects: sightsOf(world, viewer, seen.object),
    characters: [...sightsOf(world, viewer, seen.mobile), ...sightsOf(world, viewer, seen.player)],
  };
}
