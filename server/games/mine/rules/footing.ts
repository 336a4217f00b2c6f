import type { Spot } from '../../../protocol/mine-views.ts';
import { clamp } from '../../../protocol/numbers.ts';
import { WAYS, beside, type Way } from './directions.ts';
import { cellAt, isOpen, type Mine } from './mine.ts';

export function hasFloor(mine: Mine, at: Spot): boolean {
  return !isOpen(cellAt(mine, beside(at, 'down')));
}

/** The cells that an unhooked miner falls through from here, which are none if something holds them up. */
export function fallFrom(mine: Mine, from: Spot): Spot[] {
  const path: Spot[] = [];
  for (let at = from; cellAt(mine, at) === 'sky' && !hasFloor(mine, at); path.push(at)) at = beside(at, 'down');
  return path;
}

/** The cells of one move, before any fall: one, or two for a step up, or none if it cannot be made. */
export function stepFrom(mine: Mine, from: Spot, way: Way): Spot[] {
  const next = beside(from, way);
  const kind = cellAt(mine, next);
  if (way === 'up') return kind === 'cave' ? [next] : [];
  if (isOpen(kind)) return [next];
  if (way === 'down') return [];
  const over = [beside(from, 'up'), beside(next, 'up')];
  return over.every((spot) => isOpen(cellAt(mine, spot))) ? over : [];
}

/** Where a miner comes to rest at the top of a column, or of the nearest one that exists. */
export function topOf(mine: Mine, column: number): Spot {
  const top: Spot = [clamp(column, 0, mine.terrain.columns - 1), 0];
  return fallFrom(mine, top).at(-1) ?? top;
}

/** The cells on the way to the safe place that takes fewest moves, if there is one. */
export function escapeFrom(mine: Mine, from: Spot, isSafe: (spot: Spot) => boolean): Spot[] | undefined {
  const seen = new Set([from.join()]);
  const routes: Spot[][] = [[]];
  for (const route of routes) {
    for (const way of WAYS) {
      const step = stepFrom(mine, route.at(-1) ?? from, way);
      const reached = step.at(-1);
      if (reached === undefined) continue;
      const fall = fallFrom(mine, reached);
      const end = fall.at(-1) ?? reached;
      if (seen.has(end.join())) continue;
      seen.add(end.join());
      const longer = [...route, ...step, ...fall];
      if (isSafe(end)) return longer;
      routes.push(longer);
    }
  }
  return undefined;
}
