import type { Draft } from '../draft.ts';
import { flagNames, names } from '../names.ts';
import { roomsBy, type RoomLayout } from '../rom/rooms.ts';
import type { Section } from '../sections.ts';
import type { Tables } from './tables.ts';

/** Merc has locks 1 and 2, and Envy goes on to 8. One less than the number is this set of flags. */
const PROOFS = names('pickproof bashproof no-pass');
const LAST_LOCK = 8;
const DOOR_BITS = names('door closed locked bashed bashproof pickproof no-pass');

export const byLockNumber: RoomLayout['doorOf'] = (lock) =>
  lock >= 1 && lock <= LAST_LOCK ? { starts: 'open', flags: flagNames(lock - 1, PROOFS) } : undefined;

/** Online building writes the door's state too. */
export const byDoorBits: RoomLayout['doorOf'] = (bits) => {
  const flags = flagNames(Math.max(0, bits), DOOR_BITS);
  if (!flags.includes('door')) return undefined;
  const shut = flags.includes('locked') ? 'locked' : 'closed';
  return {
    starts: flags.includes('closed') ? shut : 'open',
    flags: flags.filter((flag) => PROOFS.includes(flag) || !DOOR_BITS.includes(flag)),
  };
};

/** A GodWars room can answer what is typed in it: four texts and three numbers. */
function keepRoomText(draft: Draft): boolean {
  const start = draft.scanner.start();
  const text = draft.scanner.match(/T\s((?:[^~]*~){4}\s*-?\d+\s+-?\d+\s+-?\d+)/y)?.[1];
  if (text !== undefined) draft.keep(start, 'room entries', 'T', text.trim());
  return text !== undefined;
}

export function mercRoomsBy({ roomFlags, sectors }: Tables, doorOf: RoomLayout['doorOf']): Section {
  return roomsBy({ flags: roomFlags, sectors, doorOf, ownEntry: keepRoomText });
}
