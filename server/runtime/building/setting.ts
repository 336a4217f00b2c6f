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
} from '../../engine/index.ts';
import { YamlFile } from '../../formats/native/yaml.ts';
import type { PartKind } from '../../protocol/building.ts';
import type { Courier, Change, Step } from './courier.ts';
import { facingRoom } from './exits.ts';
import {
  addressOf,
  areaHere,
  forBuilding,
  kindOfLabel,
  onePartCalled,
  partToChange,
  THING_KINDS,
  WORDS,
} from './parts.ts';
import { say } from './reports.ts';

/** Keys whose value is for players to read, so that "No" or "[Closed]" is just that. */
const PROSE = /(?:^|\.)(?:name|description|roomLine|text|credits)$|^details\.[^\d]/;
/** What the two sides of a door must agree on. */
const DOOR_KEYS = new Set(['door', 'state', 'key', 'flags']);

/** With no `typed`, the key is removed. */
interface Assignment {
  readonly key: string;
  readonly typed?: string;
}

type Target = (key: string, value: unknown) => { readonly name: string; readonly steps: Step[] } | Refusal;

function valueOf({ key, typed }: Assignment): { readonly value: unknown } | Refusal {
  if (typed === undefined || PROSE.test(key)) return { value: typed };
  if (/^(?:yes|no|true|false)$/i.test(typed)) return { value: /^[yt]/i.test(typed) };
  if (/^-?[\d.]+$/.test(typed) && String(Number(typed)) === typed) return { value: Number(typed) };
  if (!/^[[{]/.test(typed)) return { value: typed };
  const loaded = new YamlFile(typed).load();
  if ('data' in loaded) return { value: loaded.data };
  return refuse('That value cannot be read. Write a list as {list}, and keys with their values as {keys}.', {
    list: '[one, two]',
    keys: '{ one: 1, two: 2 }',
  });
}

export function setting(kind: PartKind, id: DefId, key: string, value: unknown): Step {
  const { area, label } = addressOf(id);
  return [area, { op: 'set', kind, label, key, value }];
}

const room =
  ({ world, actor }: Call): Target =>
  (key, value) => {
    const { id } = here(world, actor);
    return { name: `the room ${id}`, steps: [setting('room', id, key, value)] };
  };

const thing =
  (call: Call, kind: PartKind, typed: string): Target =>
  (key, value) => {
    const part = partToChange(call, kind, typed);
    return isRefusal(part) ? part : { name: `the ${kind} ${part.id}`, steps: [setting(kind, part.id, key, value)] };
  };

const area =
  (call: Call): Target =>
  (key, value) => ({ name: `the area ${areaHere(call)}`, steps: [[areaHere(call), { op: 'setArea', key, value }]] });

const exit =
  (call: Call, direction: Direction): Target =>
  (key, given) => {
    const own = here(call.world, call.actor);
    if (!own.exits.some((each) => each.direction === direction)) {
      return refuse('This room has no exit {direction}. "dig" or "link" makes one.', { direction });
    }
    const isKey = key === 'key' && (typeof given === 'string' || typeof given === 'number');
    const found = isKey ? onePartCalled(call, ['object'], String(given)) : undefined;
    if (isRefusal(found)) return found;
    const side = (id: DefId, way: Direction): Step => {
      const object = found && addressOf(found.part.id);
      const value = object?.area === addressOf(id).area ? object.label : (found?.part.id ?? given);
      return setting('room', id, `exits.${way}.${key}`, value);
    };
    const other = DOOR_KEYS.has(key) ? facingRoom(call.world, own, direction) : undefined;
    return {
      name: `${other ? 'both sides of ' : ''}the exit ${direction} from ${own.id}`,
      steps: [side(own.id, direction), ...(other ? [side(other.id, OPPOSITE[direction])] : [])],
    };
  };

function assigning(target: Target, assignment: Assignment): Change | Refusal {
  const { key, typed } = assignment;
  const read = valueOf(assignment);
  const aim = isRefusal(read) ? read : target(key, read.value);
  if (isRefusal(aim)) return aim;
  const what = `"${key}" of ${aim.name}`;
  return {
    steps: aim.steps,
    summary: `${typed === undefined ? 'unset' : 'set'} ${what}`,
    done: typed === undefined ? `You unset ${what}.` : `You set ${what} to: ${typed}`,
  };
}

/** So that "set object lamp", with its key left out, is not taken for a key of the room. */
const isRoomKey = (_call: Call, typed: string): boolean =>
  !['area', 'exit', 'room', ...THING_KINDS.flatMap((kind) => WORDS[kind].split('|'))].includes(typed.toLowerCase());

/** "set lamp cost 20" has left out "object". A label may be a room's key too, so the hint waits for a refusal. */
function settingRoom(call: Call, key: string, typed: string): Change | Refusal {
  const change = assigning(room(call), { key, typed });
  const kind = kindOfLabel(call, key);
  if (kind === undefined || isRefusal(change)) return change;
  return { ...change, onFailed: () => say(call, `For the ${kind}, type "set ${kind} ${key} ${typed}".`) };
}

export function settingCommands(courier: Courier): Command[] {
  const assign = (call: Call & { key: string; value?: string }, target: Target): Refusal | void =>
    courier.change(call, assigning(target, { key: call.key, typed: call.value }));
  return [
    command({
      ...forBuilding,
      syntax: 'set [room] <key:word> <value:text>',
      freeText: 'speech',
      help:
        'Change any key of this room, of an exit, an object, a creature or the area. For example: "set name The Shed", ' +
        '"set flags dark indoors", "set details.sign Keep out.", "set object lamp cost 20", "set exit north door gate", ' +
        '"set area name The Farm". A door is set on both of its sides. "help building keys" lists the usual keys.',
      when: isRoomKey,
      run: (call) => courier.change(call, settingRoom(call, call.key, call.value)),
      also: [
        ...THING_KINDS.map((kind) =>
          form(`set ${WORDS[kind]} <id:word> <key:word> <value:text>`, (call) =>
            assign(call, thing(call, kind, call.id)),
          ),
        ),
        form('set exit <direction:direction> <key:word> <value:text>', (call) =>
          assign(call, exit(call, call.direction)),
        ),
        form('set area <key:word> <value:text>', (call) => assign(call, area(call))),
      ],
    }),
    command({
      ...forBuilding,
      syntax: 'unset [room] <key:word>',
      help: 'Remove a key that "set" can change, so that it is as usual again: "unset flags".',
      when: isRoomKey,
      run: (call) => assign(call, room(call)),
      also: [
        ...THING_KINDS.map((kind) =>
          form(`unset ${WORDS[kind]} <id:word> <key:word>`, (call) => assign(call, thing(call, kind, call.id))),
        ),
        form('unset exit <direction:direction> <key:word>', (call) => assign(call, exit(call, call.direction))),
        form('unset area <key:word>', (call) => assign(call, area(call))),
      ],
    }),
  ];
}
