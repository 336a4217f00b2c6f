import { areaIdOf, type Entity, type RoomDef, type World } from '../../engine/index.ts';
import type { ExploredPanel, LocationPanel } from '../../protocol/panels.ts';
import { obscuring } from '../looking/index.ts';
import { chartedName, chartRoom, exploredRooms, knownExits } from '../map/index.ts';

function areaName({ atlas }: World, room: RoomDef): string {
  const area = atlas.areaOf(room.id);
  return area ? chartedName(atlas, area) : areaIdOf(room.id);
}

export function locationPanel(world: World, viewer: Entity, room: RoomDef): LocationPanel {
  const charted = chartRoom(world.atlas, room, knownExits(world, viewer, room));
  const gloom = world.ask(obscuring, { viewer, room });
  return {
    kind: 'location',
    area: areaName(world, room),
    room: gloom ? { ...charted, name: gloom.name, environment: 'unknown' } : charted,
  };
}

/** For the area that the room is in. */
export function exploredPanel(world: World, player: Entity, room: RoomDef): ExploredPanel {
  const rooms = exploredRooms(world, player, areaIdOf(room.id));
  return {
    kind: 'explored',
    area: areaName(world, room),
    rooms: rooms.map((each) => chartRoom(world.atlas, each, knownExits(world, player, each))),
  };
}
