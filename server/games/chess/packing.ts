import { refuse, type Refusal, type Values } from '../../engine/index.ts';
import { faultOf } from './faults.ts';
import type { Position } from './position.ts';
import { numberOf, positionNumbered } from './ranking.ts';
import { canTakeEnPassant, NO_NOTES, stateOf, type Notes, type State } from './rules.ts';

const BITS = 32;

export function pack(position: Position): Values {
  const number = numberOf(position);
  const value = (index: number): number => Number(BigInt.asIntN(BITS, number >> BigInt(BITS * index)));
  return [value(0), value(1), value(2), value(3), value(4)];
}

export function notesOf({ quiet, moveNumber, seen }: State): Notes {
  return { quiet, moveNumber, seen };
}

function isCount(value: unknown): value is number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;
}

function readNotes(notes: unknown): Notes {
  if (typeof notes !== 'object' || !notes || !('quiet' in notes && 'moveNumber' in notes && 'seen' in notes))
    return NO_NOTES;
  const { quiet, moveNumber, seen } = notes;
  if (!isCount(quiet) || !isCount(moveNumber) || moveNumber === 0 || !Array.isArray(seen)) return NO_NOTES;
  return { quiet, moveNumber, seen: seen.filter((each) => typeof each === 'string') };
}

export function unpack(values: Values, notes?: unknown): State | Refusal {
  const number = values.reduceRight((sum, value) => (sum << BigInt(BITS)) | BigInt(value >>> 0), 0n);
  const position = positionNumbered(number);
  if (!position) return refuse('together they make a number that is too large');
  const fault = faultOf(position);
  if (fault !== undefined) return refuse('{fault}', { fault });
  if (numberOf(position) !== number)
    return refuse('two men are on one square, or the wrong pawn is marked for en passant');
  if (position.enPassant !== undefined && !canTakeEnPassant(position)) {
    return refuse('they promise an en passant capture that cannot be made');
  }
  return stateOf(position, readNotes(notes));
}
