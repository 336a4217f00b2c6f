import type { Direction } from '../../engine/index.ts';
import { STEPS } from '../../features/map/index.ts';
import type { Cell, End, Line } from './lines.ts';
import type { Spot } from './svg.ts';

export const BOX_WIDTH = 148;
export const STREET = 52;

const SHIFT = 15;
/** From the middle of a street. */
const LANES = [0, 7, -7];
const CORNER_CUT = 12;

/** A street runs between two columns or two rows. It has the number of the one after it. */
interface Street {
  readonly isUpright: boolean;
  readonly number: number;
}

/** The streets that a bent line takes. One that runs the other way joins two that never meet. */
function streetsOf({ from, to }: Line): Street[] {
  const [first, last] = [streetAt(from), streetAt(to)];
  if (first.isUpright !== last.isUpright) return [first, last];
  if (first.number === last.number) return [first];
  const [here, there] = first.isUpright ? [from.cell.row, to.cell.row] : [from.cell.column, to.cell.column];
  return [first, { isUpright: !first.isUpright, number: there > here ? here + 1 : here }, last];
}

function streetAt({ cell, side }: End): Street {
  const { x, y } = STEPS[side];
  if (x === 0) return { isUpright: false, number: cell.row + (y < 0 ? 1 : 0) };
  return { isUpright: true, number: cell.column + (x > 0 ? 1 : 0) };
}

export function degreesOf(side: Direction): number {
  return Math.round((Math.atan2(-STEPS[side].y, STEPS[side].x) * 180) / Math.PI);
}

/** Where the boxes of one level stand. Bent lines keep to lanes in the streets between them, so none crosses a box. */
export class Streets {
  readonly #heights: readonly number[];
  readonly #tops: number[] = [STREET];

  constructor(rowHeights: readonly number[]) {
    this.#heights = rowHeights;
    for (const height of rowHeights) this.#tops.push(this.height + height + STREET);
  }

  get height(): number {
    return this.#tops.at(-1) ?? 0;
  }

  box({ column, row }: Cell): Record<'x' | 'y' | 'width' | 'height', number> {
    const x = STREET + column * (BOX_WIDTH + STREET);
    return { x, y: this.#tops[row] ?? 0, width: BOX_WIDTH, height: this.#heights[row] ?? 0 };
  }

  port({ cell, side, shift }: Omit<End, 'room'>): Spot {
    const { x, y, width, height } = this.box(cell);
    const step = STEPS[side];
    const [across, down] = step.x === 0 ? [2 * SHIFT * shift, 0] : [0, SHIFT * shift];
    return [x + (width * (1 + step.x)) / 2 + across, y + (height * (1 - step.y)) / 2 + down];
  }

  /** The corners of a bent line, in the lanes that `reserveLanes` gave it. */
  route(line: Line, lanes: readonly number[]): Spot[] {
    const streets = streetsOf(line);
    const [start, end] = [this.#doorstep(line.from), this.#doorstep(line.to)];
    let [x, y] = start;
    const corners = streets.map(({ isUpright, number }, index): Spot => {
      const box = this.box({ column: number, row: number });
      const offset = (lanes[index] ?? 0) - STREET / 2;
      if (isUpright) x = box.x + offset;
      else y = box.y + offset;
      return [x, y];
    });
    const last: Spot = streets.at(-1)?.isUpright ? [x, end[1]] : [end[0], y];
    return [this.port(line.from), start, ...corners, last, end, this.port(line.to)];
  }

  /** A line leaves a corner on the slant. */
  #doorstep(end: End): Spot {
    const [x, y] = this.port(end);
    const step = STEPS[end.side];
    return [x + step.x * CORNER_CUT, y - step.y * CORNER_CUT];
  }
}

/** A free lane in each street of a bent line, if there is one in all of them. */
export function reserveLanes(line: Line, inUse: Set<string>): number[] | undefined {
  const { from, to } = line;
  // Two lines that left facing walls would run into each other, and look like one.
  const doorsteps = [from, to].map(({ cell, side, shift }) => {
    const { x, y } = STEPS[side];
    return `${2 * cell.column + x} ${2 * cell.row - y} ${shift}`;
  });
  if (doorsteps.some((key) => inUse.has(key))) return undefined;
  const claims = streetsOf(line).map(({ isUpright, number }) => {
    const ends = isUpright ? [from.cell.row, to.cell.row] : [from.cell.column, to.cell.column];
    const first = Math.min(...ends);
    const blocks = Array.from({ length: Math.max(...ends) - first + 1 }, (_, index) => first + index);
    const options = LANES.map((lane) => ({ lane, keys: blocks.map((at) => `${isUpright} ${number} ${lane} ${at}`) }));
    return options.find(({ keys }) => !keys.some((key) => inUse.has(key)));
  });
  if (!claims.every((claim) => claim !== undefined)) return undefined;
  for (const key of [...doorsteps, ...claims.flatMap(({ keys }) => keys)]) inUse.add(key);
  return claims.map(({ lane }) => lane);
}
