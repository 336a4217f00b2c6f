import type { StateSlot, World } from '../../engine/index.ts';
import { CONSOLE } from '../../protocol/building.ts';
import { refused, type Report, type Role } from '../../protocol/control.ts';

/** The world's state, or the stored rows of a world that is not running. */
export type Ledger = Pick<World, 'get' | 'set' | 'ownersOf'>;

/** Who is acting. The owner, at the command line, outranks everyone. */
export interface Moderator {
  readonly name: string;
  readonly role: Role | 'owner';
}

export const OWNER: Moderator = { name: CONSOLE.name, role: 'owner' };

const RANKS: readonly Moderator['role'][] = ['player', 'builder', 'admin', 'owner'];

export function outranks({ role }: Moderator, other: Role): boolean {
  return RANKS.indexOf(role) > RANKS.indexOf(other);
}

export function entriesOf<Value>(ledger: Ledger, slot: StateSlot<Value>): [owner: string | number, value: Value][] {
  return ledger.ownersOf(slot).flatMap((owner): [string | number, Value][] => {
    const value = ledger.get(slot, owner);
    return value === undefined ? [] : [[owner, value]];
  });
}

export const done = (...lines: string[]): Report => ({ ok: true, lines });

export const LONGEST_REASON = 200;
export const REASON_TOO_LONG = refused(`A reason holds ${LONGEST_REASON} characters at most.`);

/** Follows a sentence. */
export function because(reason: string): string {
  return reason === '' ? '' : ` Reason: ${reason}${/[.?!]$/.test(reason) ? '' : '.'}`;
}
