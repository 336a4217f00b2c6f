import { countMoves, legalMoves, play } from './moves.ts';
import type { Position } from './position.ts';

/** Counts the ways to play that many moves, at least one. The published counts check the move generator. */
export function perft(position: Position, depth: number): number {
  if (depth <= 1) return countMoves(position);
  let leaves = 0;
  for (const move of legalMoves(position)) leaves += perft(play(position, move), depth - 1);
  return leaves;
}
