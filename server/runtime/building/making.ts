import {
  command,
  form,
  here,
  isRefusal,
  refuse,
  type Call,
  type Command,
  type DefId,
  type Form,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import type { PartKind } from '../../protocol/building.ts';
import { plain } from '../../protocol/text.ts';
import type { Courier, Change, Step } from './courier.ts';
import { unlinking } from './exits.ts';
import {
  addressOf,
  forBuilding,
  idHere,
  nameFor,
  onePartCalled,
  partToChange,
  THING_KINDS,
  whyNoLabel,
  WORDS,
  type ThingKind,
} from './parts.ts';

function creating(call: Call, kind: PartKind, typed: string, given: string | undefined): Change | Refusal {
  const refusal = whyNoLabel(`create ${kind}`, typed, given);
  if (refusal) return refusal;
  const id = idHere(call, typed);
  const { area, label } = addressOf(id);
  const name = given ?? nameFor(kind, label);
  const [reference, way] = [typed.toLowerCase(), kind === 'room' ? 'No exit leads there yet' : 'It is nowhere yet'];
  const next = kind === 'room' ? `use "link", or "goto ${id}"` : `"place ${reference}" puts one here`;
  return {
    steps: [[area, { op: 'add', kind, label, name }]],
    summary: `create ${kind} ${id}`,
    done: `You create the ${kind} ${id}, called "${name}". ${way}: ${next}.`,
  };
}

function placing(call: Call, op: 'place' | 'unplace', kinds: readonly ThingKind[], typed: string): Change | Refusal {
  const found = onePartCalled(call, kinds, typed);
  if (isRefusal(found)) return found;
  const { kind, part } = found;
  const room = here(call.world, call.actor).id;
  const { area, label } = addressOf(room);
  const name = plain(part.name);
  return {
    steps: [[area, { op, kind, what: part.id, room: label }]],
    summary: `${op} ${kind} ${part.id} in ${room}`,
    done:
      op === 'place'
        ? `You place ${name} here. Each reset of the area puts it back.`
        : `Resets no longer put ${name} here. "purge" clears away what is here now.`,
  };
}

/** The room's own area drops its exits by itself. */
function exitsFromAbroad({ atlas }: World, id: DefId): Step[] {
  const { area: own, label } = addressOf(id);
  const steps: Step[] = [];
  for (const area of atlas.areas.values()) {
    for (const room of area.id === own ? [] : area.rooms) {
      for (const { to, direction } of room.exits) {
        if (to === id || (to === label && atlas.rooms.resolve(to)?.id === id))
          steps.push(unlinking(room.id, direction));
      }
    }
  }
  return steps;
}

function deleting(call: Call, kind: PartKind, typed: string): Change | Refusal {
  const part = partToChange(call, kind, typed);
  if (isRefusal(part)) return part;
  const { id } = part;
  const { area, label } = addressOf(id);
  const { atlas } = call.world;
  const home = kind === 'room' ? atlas.areaOf(id) : undefined;
  if (home?.rooms.length === 1) {
    return refuse('{id} is the only room of its area, so it must stay.', { id });
  }
  const abroad = kind === 'room' ? exitsFromAbroad(call.world, id) : [];
  const wasStart = home !== undefined && atlas.startOf(home)?.id === id;
  const undos = [...new Set(abroad.map(([other]) => `, then "area undo ${other}"`))].join('');
  return {
    steps: [[area, { op: 'delete', kind, label }], ...abroad],
    summary: `delete ${kind} ${id}`,
    done:
      `You delete the ${kind} ${id}, with the ${kind === 'room' ? 'exits that led to' : 'resets that placed'} it. ` +
      (wasStart ? `The area began there, and now begins in its first room: "set area start" chooses another. ` : '') +
      `To bring it back, type "area undo ${area}"${undos}.`,
  };
}

export function makingCommands(courier: Courier): Command[] {
  const placings = (op: 'place' | 'unplace'): Form[] =>
    THING_KINDS.map((kind) =>
      form(`${op} ${WORDS[kind]} <id:word>`, (call) => courier.change(call, placing(call, op, [kind], call.id))),
    );
  return [
    command({
      ...forBuilding,
      syntax: 'create room <label:word> <name:text?>',
      help: 'Add a room, or a kind of object or creature, to this area. The label is one word, and the name is what players see: "create object lamp a brass lamp". Then "describe", "set" and "place" it.',
      run: (call) => courier.change(call, creating(call, 'room', call.label, call.name)),
      also: THING_KINDS.map((kind) =>
        form(`create ${WORDS[kind]} <label:word> <name:text?>`, (call) =>
          courier.change(call, creating(call, kind, call.label, call.name)),
        ),
      ),
    }),
    command({
      ...forBuilding,
      syntax: 'place <id:word>',
      help: 'Put an object or a creature in this room for good, so that each reset of the area brings it back. It may be of any area: "place lamp", "place games:chess". For one that does not come back, use "load".',
      run: (call) => courier.change(call, placing(call, 'place', THING_KINDS, call.id)),
      also: placings('place'),
    }),
    command({
      ...forBuilding,
      syntax: 'unplace <id:word>',
      help: 'Stop resets from putting an object or a creature in this room.',
      run: (call) => courier.change(call, placing(call, 'unplace', THING_KINDS, call.id)),
      also: placings('unplace'),
    }),
    command({
      ...forBuilding,
      syntax: 'delete room <id:word>',
      help: 'Take a room, an object or a creature out of its area, with the exits and resets that lead to it. Anyone in a deleted room is moved somewhere safe, and players keep what they carry. "area undo" brings it back.',
      run: (call) => courier.change(call, deleting(call, 'room', call.id)),
      also: THING_KINDS.map((kind) =>
        form(`delete ${WORDS[kind]} <id:word>`, (call) => courier.change(call, deleting(call, kind, call.id))),
      ),
    }),
  ];
}
