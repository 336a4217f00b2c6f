import {
  DIRECTIONS,
  type Direction,
  type EntranceDef,
  type ExitDef,
  type RoomDef,
} from '../../../engine/definitions.ts';
import { plain, type Text } from '../../../protocol/text.ts';
import type { Draft } from '../draft.ts';
import { keepUnused, type Line } from './fields.ts';

/** What both forms say of an exit, in our names. */
export interface WrittenExit {
  readonly position: number;
  /** Absent on an exit that leads "somewhere", and is taken by its keyword. */
  readonly direction: Direction | undefined;
  readonly description: Text;
  readonly keywords: readonly string[];
  readonly flags: readonly string[];
  readonly key: number;
  readonly to: number;
  readonly distance: number;
  readonly pull: readonly number[];
}

const DOOR_FLAGS = new Set(['pickproof', 'no-pass']);
const DOOR_STATE_FLAGS = new Set(['door', 'closed', 'locked']);
const PULSES_A_SECOND = 4;

function exitOf(draft: Draft, direction: Direction, written: WrittenExit): ExitDef {
  const { position, description, keywords, flags, key, to } = written;
  keepUnused(draft, position, 'distance', String(written.distance), /^[01]$/);
  keepUnused(draft, position, 'pull', written.pull.join(' '));
  const hasDoor = flags.includes('door') || flags.includes('closed');
  const shut = flags.includes('locked') ? 'locked' : 'closed';
  const others = hasDoor ? flags.filter((flag) => !DOOR_FLAGS.has(flag) && !DOOR_STATE_FLAGS.has(flag)) : flags;
  return {
    direction,
    ...(to > 0 && { to: String(to) }),
    ...(description !== '' && { description }),
    ...(keywords.length > 0 && { keywords }),
    ...(hasDoor && {
      door: {
        starts: flags.includes('closed') ? shut : 'open',
        ...(key > 0 && { key: String(key) }),
        flags: flags.filter((flag) => DOOR_FLAGS.has(flag)),
      },
    }),
    ...(others.length > 0 && { flags: others }),
  };
}

function summaryOf({ direction, to, keywords, flags, key, description }: WrittenExit): string {
  const parts = { keywords: keywords.join(' '), flags: flags.join(' '), key: key > 0 && key, text: plain(description) };
  const stated = Object.entries(parts).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
  return [`${direction ?? 'somewhere'} to ${to}`, ...stated].join('; ');
}

/** An exit with no direction, or a second one in the same direction, becomes a way that is entered by its keyword. */
export function waysOf(draft: Draft, written: readonly WrittenExit[]): Pick<RoomDef, 'exits' | 'entrances'> {
  const exits = new Map<Direction, ExitDef>();
  const entrances = new Map<string, EntranceDef>();
  for (const exit of written) {
    const { position, direction, keywords, to, flags } = exit;
    if (direction && !exits.has(direction)) {
      const def = draft.keeping(() => exitOf(draft, direction, exit));
      exits.set(direction, draft.from(position, def));
      continue;
    }
    draft.kept.push({ name: 'exit', text: summaryOf(exit) });
    const name = keywords.find((keyword) => !entrances.has(keyword));
    if (name !== undefined && to > 0 && !flags.includes('locked') && !flags.includes('window')) {
      entrances.set(name, draft.from(position, { name, to: String(to) }));
      draft.tally(position, 'exits with no direction of their own are taken with "enter"', name);
    } else draft.tally(position, 'exits with no direction of their own are kept, but cannot be taken', `to ${to}`);
  }
  return {
    exits: DIRECTIONS.flatMap((direction) => exits.get(direction) ?? []),
    ...(entrances.size > 0 && { entrances: [...entrances.values()] }),
  };
}

/** From the numbers that both forms give in the same order. */
export function readRoomStats(
  draft: Draft,
  line: Line,
  flags: readonly string[],
): Pick<RoomDef, 'teleport' | 'capacity'> {
  const [delay, to] = [line.number('the delay of the teleport'), line.number('the room of the teleport')];
  const capacity = line.number('the most that the room holds');
  keepUnused(draft, line.position, 'weight limit', String(line.number('the weight limit')));
  line.end('room');
  const teleports = flags.includes('teleport') && delay > 0 && to > 0;
  if (!teleports) keepUnused(draft, line.position, 'teleport', `${delay} ${to}`);
  return {
    ...(teleports && { teleport: { to: String(to), seconds: Math.ceil(delay / PULSES_A_SECOND) } }),
    ...(capacity > 0 && { capacity }),
  };
}
