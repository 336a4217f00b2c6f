import {
  here,
  keywordsOf,
  mobileDefOf,
  nameOf,
  objectDefOf,
  refOf,
  roleOf,
  type Call,
  type Entity,
  type ExitDef,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import { plain, type Text } from '../../protocol/text.ts';
import { doorState, lidState } from '../doors/index.ts';
import { exitsOf, targetOf } from '../movement/index.ts';

/** A fact without a value is left out. */
type Fact = readonly [name: string, value: string | number | undefined];

const MOST_CONTENTS = 30;

function showFacts({ world, actor }: Call, title: Text, facts: readonly Fact[]): void {
  const lines = facts.flatMap(([name, value]) => (value === undefined || value === '' ? [] : `${name}: ${value}`));
  world.show(actor, { kind: 'page', topic: 'staff', title, text: lines.join('\n') });
}

function label(world: World, entity: Entity | undefined): string | undefined {
  return entity && `${plain(nameOf(world, entity))} (${refOf(entity)})`;
}

function contentsFact(world: World, holder: Entity | RoomDef): Fact {
  const held = world.contents(holder);
  const labels = held.slice(0, MOST_CONTENTS).map((entity) => label(world, entity));
  if (held.length > MOST_CONTENTS) labels.push(`and ${held.length - MOST_CONTENTS} more`);
  return ['holds', labels.join(', ')];
}

function ownFacts(world: World, entity: Entity): Fact[] {
  const [object, mobile] = [objectDefOf(world, entity), mobileDefOf(world, entity)];
  const def = object ?? mobile;
  if (!def) return [['role', roleOf(world, entity)]];
  return [
    ['id', def.id],
    ['keywords', [...new Set(keywordsOf(world, entity))].join(' ')],
    ['type', object?.type],
    ['values', object && entity.values.join(' ')],
    ['portable', object && (object.portable ? 'yes' : 'no')],
    ['lid', lidState(world, entity)],
    ['key', object?.lid?.key],
    ['race', mobile?.race],
    ['sex', mobile?.sex],
    ['level', def.level],
    ['flags', def.flags?.join(' ')],
    ['private to', entity.privateTo === undefined ? undefined : label(world, world.entity(entity.privateTo))],
  ];
}

export function statEntity(call: Call, entity: Entity): void {
  const { world } = call;
  showFacts(call, nameOf(world, entity), [
    [entity.kind, refOf(entity)],
    ...ownFacts(world, entity),
    ['place', label(world, world.entity(entity.place)) ?? entity.place],
    contentsFact(world, entity),
  ]);
}

function exitFact(world: World, room: RoomDef, exit: ExitDef): Fact {
  const door = doorState(world, room, exit.direction);
  const parts = [
    targetOf(world, exit)?.id ?? (exit.to === undefined ? 'nowhere' : `${exit.to} (not loaded)`),
    door && `door ${door}`,
    exit.door?.key && `key ${exit.door.key}`,
    ...(exit.door?.flags ?? []),
  ];
  return [exit.direction, parts.filter(Boolean).join(', ')];
}

export function statRoom(call: Call): void {
  const { world, actor } = call;
  const room = here(world, actor);
  showFacts(call, room.name, [
    ['room', room.id],
    ['file', world.atlas.areaOf(room.id)?.source.file],
    ['realm', world.realmOf(actor).name],
    ['terrain', room.terrain],
    ['flags', room.flags?.join(' ')],
    ...exitsOf(world, room).map((exit) => exitFact(world, room, exit)),
    ...(room.entrances ?? []).map(({ name, to }): Fact => [`enter ${name}`, to]),
    ['details', room.details?.map(({ keywords }) => keywords.join(' ')).join(', ')],
    contentsFact(world, room),
  ]);
}
