import type { BoardMove } from '../../../../server/protocol/board-view.ts';

/** Where a move that is being picked out cell by cell can go from here. */
export interface Options {
  readonly next: ReadonlySet<number>;
  /** The moves that the picked cells already spell in full. */
  readonly whole: readonly BoardMove[];
}

export function optionsAfter(moves: readonly BoardMove[], picked: readonly number[]): Options {
  const fitting = moves.filter(({ path }) => picked.every((cell, step) => path[step] === cell));
  return {
    next: new Set(fitting.flatMap(({ path }) => path[picked.length] ?? [])),
    whole: fitting.filter(({ path }) => path.length === picked.length),
  };
}

/** A cell carries the move on if it can. Otherwise it takes a step back, starts another move or clears the picks. */
export function pick(moves: readonly BoardMove[], picked: readonly number[], cell: number): readonly number[] {
  if (optionsAfter(moves, picked).next.has(cell)) return [...picked, cell];
  if (cell === picked.at(-1)) return picked.slice(0, -1);
  return optionsAfter(moves, []).next.has(cell) ? [cell] : [];
}

/** The move to play, once the picks leave no other. */
export function settledMove(moves: readonly BoardMove[], picked: readonly number[]): BoardMove | undefined {
  const { next, whole } = optionsAfter(moves, picked);
  return picked.length > 0 && next.size === 0 && whole.length === 1 ? whole[0] : undefined;
}
