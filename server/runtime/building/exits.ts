import {
  command,
  form,
  here,
  isRefusal,
  OPPOSITE,
  refuse,
  type Call,
  type Command,
  type DefId,
  type Direction,
  type Refusal,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import { editorOf, mayChange } from '../workshop/grants.ts';
import type { Courier, Change, Step } from './courier.ts';
import { addressOf, forBuilding, idHere, nameFor, onePartCalled, whyNoLabel } from './parts.ts';

type Ways = 'one-way' | 'two-way';

function linking(from: DefId, direction: Direction, to: DefId): Step {
  const { area, label } = addressOf(from);
  return [area, { op: 'link', room: label, direction, to }];
}

export function unlinking(from: DefId, direction: Direction): Step {
  const { area, label } = addressOf(from);
  return [area, { op: 'unlink', room: label, direction }];
}

/** As the file has it, whatever a maze or a lever has since done. It need not be loaded. */
function leadsTo({ atlas }: World, room: RoomDef, direction: Direction): string | undefined {
  const to = room.exits.find((exit) => exit.direction === direction)?.to;
  return to === undefined ? undefined : (atlas.rooms.resolve(to)?.id ?? to);
}

/** The room that way, if its opposite exit leads back. */
export function facingRoom(world: World, room: RoomDef, direction: Direction): RoomDef | undefined {
  const other = world.atlas.rooms.get(leadsTo(world, room, direction) ?? '');
  return other && leadsTo(world, other, OPPOSITE[direction]) === room.id ? other : undefined;
}

function taken(direction: Direction, to: string): Refusal {
  return refuse('The way {direction} already leads to {to}. Type "unlink {direction}" first.', { direction, to });
}

/** The builder may change this side of the exit, but the way back is in somebody else's area. */
function whyOnlyOneWay({ world, actor }: Call, room: RoomDef, other: RoomDef, line: string): Refusal | undefined {
  const [editor, { area }] = [editorOf(world, actor), addressOf(other.id)];
  if (mayChange(world, editor, area) || !mayChange(world, editor, addressOf(room.id).area)) return undefined;
  return refuse(
    'The way back is in {area}, which has not been granted to you. To change only this side, type "{line} oneway".',
    { area, line },
  );
}

function digging(call: Call, direction: Direction, typed: string, name: string | undefined): Change | Refusal {
  const refusal = whyNoLabel(`dig ${direction}`, typed, name);
  if (refusal) return refusal;
  const { world, actor } = call;
  const [room, id] = [here(world, actor), idHere(call, typed)];
  const { area, label } = addressOf(id);
  const present = leadsTo(world, room, direction);
  if (present !== undefined) return taken(direction, present);
  if (world.atlas.rooms.get(id)) {
    return refuse('The room {id} exists already. To join it to this one, type "link {direction} {typed}".', {
      id,
      direction,
      typed,
    });
  }
  return {
    steps: [
      [area, { op: 'add', kind: 'room', label, name: name ?? nameFor('room', label) }],
      linking(room.id, direction, id),
      linking(id, OPPOSITE[direction], room.id),
    ],
    summary: `dig ${direction} from ${room.id} to ${id}`,
    done: `You dig ${direction} to a new room, ${id}. Its way back is ${OPPOSITE[direction]}.`,
  };
}

function roomCalled(call: Call, typed: string): RoomDef | Refusal {
  const { atlas } = call.world;
  const area = atlas.rooms.get(idHere(call, typed)) ? undefined : atlas.areas.get(typed.toLowerCase());
  const start = area && atlas.startOf(area);
  if (start) return start;
  const found = onePartCalled(call, ['room'], typed);
  if (isRefusal(found)) return found;
  return 'exits' in found.part ? found.part : refuse('{typed} is not a room.', { typed });
}

function joining(call: Call, direction: Direction, typed: string, ways: Ways): Change | Refusal {
  const { world, actor } = call;
  const [room, other, back] = [here(world, actor), roomCalled(call, typed), OPPOSITE[direction]];
  if (isRefusal(other)) return other;
  const [there, hither] = [leadsTo(world, room, direction), leadsTo(world, other, back)];
  if (there !== undefined && there !== other.id) return taken(direction, there);
  if (ways === 'two-way' && hither !== undefined && hither !== room.id) {
    return refuse(
      'The way {back} from {id} already leads to {hither}. For an exit with no way back, type "link {direction} {typed} oneway".',
      { back, id: other.id, hither, direction, typed },
    );
  }
  const needsWayBack = ways === 'two-way' && hither === undefined;
  const refusal = needsWayBack && whyOnlyOneWay(call, room, other, `link ${direction} ${typed}`);
  if (refusal) return refusal;
  const steps = [
    ...(there === undefined ? [linking(room.id, direction, other.id)] : []),
    ...(needsWayBack ? [linking(other.id, back, room.id)] : []),
  ];
  if (steps.length === 0) return refuse('The way {direction} leads there already.', { direction });
  return {
    steps,
    summary: `link ${direction} from ${room.id} to ${other.id}`,
    done: `The way ${direction} now leads to ${other.id}${ways === 'two-way' ? `, and ${back} leads back` : ''}.`,
  };
}

function parting(call: Call, direction: Direction, ways: Ways): Change | Refusal {
  const { world, actor } = call;
  const room = here(world, actor);
  if (!room.exits.some((exit) => exit.direction === direction)) {
    return refuse('This room has no exit {direction}.', { direction });
  }
  const other = ways === 'two-way' ? facingRoom(world, room, direction) : undefined;
  const refusal = other && whyOnlyOneWay(call, room, other, `unlink ${direction}`);
  if (refusal) return refusal;
  return {
    steps: [unlinking(room.id, direction), ...(other ? [unlinking(other.id, OPPOSITE[direction])] : [])],
    summary: `unlink ${direction} from ${room.id}`,
    done: `The exit ${direction} is gone${other ? `, and so is the way back from ${other.id}` : ''}.`,
  };
}

export function exitCommands(courier: Courier): Command[] {
  return [
    command({
      ...forBuilding,
      syntax: 'dig <direction:direction> <label:word> <name:text?>',
      help: 'Make a new room next to this one, with exits both ways. The label is one word, by which other commands know the room: "dig north shed", or with a name for players to see, "dig north shed The Potting Shed".',
      run: (call) => courier.change(call, digging(call, call.direction, call.label, call.name)),
    }),
    command({
      ...forBuilding,
      syntax: 'link <direction:direction> <room:word>',
      help: 'Join this room to one that exists, both ways: "link east shed", or in another area, "link east harbour:pier". With "oneway", no way back is made and the other room is not changed.',
      run: (call) => courier.change(call, joining(call, call.direction, call.room, 'two-way')),
      also: [
        form('link <direction:direction> <room:word> oneway|one-way', (call) =>
          courier.change(call, joining(call, call.direction, call.room, 'one-way')),
        ),
      ],
    }),
    command({
      ...forBuilding,
      syntax: 'unlink <direction:direction>',
      help: 'Remove an exit of this room, and the one that leads back. With "oneway", the way back stays. No room is deleted.',
      run: (call) => courier.change(call, parting(call, call.direction, 'two-way')),
      also: [
        form('unlink <direction:direction> oneway|one-way', (call) =>
          courier.change(call, parting(call, call.direction, 'one-way')),
        ),
      ],
    }),
  ];
}
