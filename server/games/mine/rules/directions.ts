import type { Spot } from '../../../protocol/mine-views.ts';

/** In the order that a miner running from TNT tries them. */
export const WAYS = ['left', 'right', 'up', 'down'] as const;
export const DIRECTIONS = [...WAYS, 'up-left', 'up-right', 'down-left', 'down-right'] as const;

/** A way to move or drill. */
export type Way = (typeof WAYS)[number];
/** A way to swing the pickaxe. */
export type Direction = (typeof DIRECTIONS)[number];
/** A way to hook on. */
export type Side = Exclude<Way, 'down'>;

export const OFFSETS: Readonly<Record<Direction, Spot>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
  'up-left': [-1, -1],
  'up-right': [1, -1],
  'down-left': [-1, 1],
  'down-right': [1, 1],
};

export function beside([column, row]: Spot, direction: Direction): Spot {
  const [across, down] = OFFSETS[direction];
  return [column + across, row + down];
}

export function isWay(direction: Direction): direction is Way {
  return OFFSETS[direction].includes(0);
}
