import {
  areaIdOf,
  DEFAULT_REALM,
  here,
  type Call,
  type Direction,
  type DoorState,
  type Entity,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import { doorSlots, doorState, setDoorState } from '../doors/index.ts';
import { exitTowards, transport, wayBack } from '../movement/index.ts';
import { setPassage } from './passages.ts';

/** The bits of a lever's first value, lowest first. */
const BITS = `up unlock lock north south east west above below door container open close passage load-object
  load-creature teleport teleport-all teleport-plus death cast fake-blade shuffle-4 shuffle-6 trapdoor another-room dial
  absolute-vnum show-room spring-back`.split(/\s+/);

const WAYS: Readonly<Record<string, Direction>> = {
  north: 'north',
  south: 'south',
  east: 'east',
  west: 'west',
  above: 'up',
  below: 'down',
};
const TELEPORTS = ['teleport', 'teleport-all', 'teleport-plus'];
const DOOR_WORK = ['door', 'unlock', 'lock', 'open', 'close', 'passage'];

export const WORKING_BITS = [...Object.keys(WAYS), ...TELEPORTS, ...DOOR_WORK, 'up', 'show-room', 'spring-back'];

export const bitsOf = (value: number): string[] => BITS.filter((_, bit) => value & (1 << bit));

function roomNumbered(world: World, lever: Entity, vnum: number): RoomDef | undefined {
  const { rooms } = world.atlas;
  const room = rooms.get(`${areaIdOf(lever.def)}:${vnum}`) ?? rooms.resolve(String(vnum));
  return room && world.atlas.areaOf(room.id)?.realm === DEFAULT_REALM ? room : undefined;
}

function nextState(bits: readonly string[], now: DoorState): DoorState {
  if (bits.includes('unlock') && now === 'locked') return bits.includes('open') ? 'open' : 'closed';
  if (bits.includes('lock') && now === 'closed') return 'locked';
  if (bits.includes('open') && now !== 'open') return 'open';
  return bits.includes('close') && now === 'open' ? 'closed' : now;
}

function workDoor({ world, actor }: Call, lever: Entity, bits: readonly string[]): void {
  const room = roomNumbered(world, lever, lever.values[1]) ?? here(world, actor);
  const [direction] = bits.flatMap((bit) => WAYS[bit] ?? []);
  if (!direction) return;
  const exit = exitTowards(world, room, direction);
  const now = doorState(world, room, direction);
  if (!exit || !now) {
    const to = roomNumbered(world, lever, lever.values[2]);
    if (exit || !to || !bits.includes('passage')) return;
    world.tell('A way opens, leading {direction}.', { direction }, { to: world.contents(room) });
    return setPassage(world, room, direction, to);
  }
  const next = nextState(bits, now);
  if (next === now) return;
  const done = now === 'locked' && next === 'closed' ? 'unlocked' : next;
  world.tell('{Thing} {are} now {done}.', { ...doorSlots(exit), done }, { to: world.contents(room) });
  setDoorState(world, room, direction, next);
  const far = wayBack(world, room, exit);
  if (far) setDoorState(world, far.room, far.exit.direction, next);
}

/** Does what the lever's own values say. */
export function work(call: Call, lever: Entity): void {
  const { world, actor } = call;
  const bits = bitsOf(lever.values[0]);
  if (bits.includes('door')) workDoor(call, lever, bits);
  const to = TELEPORTS.some((bit) => bits.includes(bit)) && roomNumbered(world, lever, lever.values[1]);
  if (!to) return;
  for (const who of bits.includes('teleport') ? [actor] : world.playersIn(here(world, actor))) {
    transport(world, who, to, { leaves: '{Actor} {vanish}.', arrives: '{Actor} {appear}.' });
  }
}
