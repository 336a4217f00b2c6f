/** x grows to the east, y to the north and z upwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

type Step = Pick<Point, 'x' | 'y'>;

export interface Link {
  readonly to: Node;
  readonly step: Point;
  /** Level, and it leads back the opposite way. Such exits say where a room truly is. */
  readonly sure: boolean;
}

export interface Node {
  readonly id: string;
  readonly links: Link[];
  /** The links that lie straight, and that every later move keeps straight. */
  readonly ties: Link[];
  piece?: Piece;
  /** Within its piece. */
  x: number;
  y: number;
}

/** The steps that are left for making an area tidy. When they run out, it is only less tidy. */
export interface Effort {
  left: number;
}

/** A loop whose ends miss each other by more cells than this is left bent. */
const WIDEST_MISS = 8;

export const cellOf = (x: number, y: number): number => x * 2 ** 24 + y;
const reversed = ({ x, y }: Step): Step => ({ x: -x, y: -y });
const isSlanted = ({ x, y }: Step): boolean => x !== 0 && y !== 0;

/** The cells that a tie runs through, between its rooms. */
function cellsUnder(from: Node, { to, step }: Link): Step[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const cells: Step[] = [];
  for (let reach = 1; reach < length; reach++) cells.push({ x: from.x + step.x * reach, y: from.y + step.y * reach });
  return cells;
}

/** Rooms of one level that sure exits join. Rows and columns are pushed apart to make room and to close loops. */
export class Piece {
  readonly nodes: Node[] = [];
  /** Its rooms' cells and those of the corridors between them. */
  readonly footprint: readonly Step[];
  readonly #cells = new Map<number, Node>();
  readonly #effort: Effort;

  constructor(root: Node, effort: Effort) {
    this.#effort = effort;
    this.#add(root, 0, 0);
    for (const from of this.nodes) {
      for (const link of from.links) {
        if (!link.sure || from.ties.some(({ to }) => to === link.to)) continue;
        const isStraight = link.to.piece ? link.to.piece === this && this.#align(from, link) : this.#extend(from, link);
        if (!isStraight) continue;
        from.ties.push(link);
        link.to.ties.push({ to: from, step: { x: -link.step.x, y: -link.step.y, z: 0 }, sure: true });
      }
    }
    for (const from of this.nodes) for (const tie of from.ties) this.#clearCorridor(from, tie);
    this.footprint = [
      ...this.nodes,
      ...this.nodes.flatMap((from) => from.ties.flatMap((tie) => cellsUnder(from, tie))),
    ];
  }

  #add(node: Node, x: number, y: number): void {
    node.piece = this;
    node.x = x;
    node.y = y;
    this.nodes.push(node);
    this.#cells.set(cellOf(x, y), node);
  }

  #extend(from: Node, { to, step }: Link): boolean {
    const [x, y] = [from.x + step.x, from.y + step.y];
    const occupant = this.#cells.get(cellOf(x, y));
    if (occupant && !this.#push(occupant, step.x === 0 ? step : { x: step.x, y: 0 }, from)) return false;
    if (this.#cells.has(cellOf(x, y))) return false;
    this.#add(to, x, y);
    return true;
  }

  /** Brings a room that is already placed into line with an exit, or else changes nothing. */
  #align(from: Node, { to, step }: Link): boolean {
    const miss = { x: from.x + step.x - to.x, y: from.y + step.y - to.y };
    if (!isSlanted(step)) {
      // Further off in the right direction is only a longer corridor.
      if (miss.x * step.x < 0) miss.x = 0;
      if (miss.y * step.y < 0) miss.y = 0;
    }
    if (miss.x === 0 && miss.y === 0) return true;
    if (Math.abs(miss.x) + Math.abs(miss.y) > WIDEST_MISS) return false;
    const across = Array.from({ length: Math.abs(miss.x) }, () => ({ x: Math.sign(miss.x), y: 0 }));
    const along = Array.from({ length: Math.abs(miss.y) }, () => ({ x: 0, y: Math.sign(miss.y) }));
    const done: [Set<Node>, Step][] = [];
    for (const shove of step.x === 0 ? [...along, ...across] : [...across, ...along]) {
      const moved = this.#push(to, shove, from);
      if (!moved) {
        for (const [nodes, earlier] of done.toReversed()) this.#move(nodes, reversed(earlier));
        return false;
      }
      done.push([moved, shove]);
    }
    return true;
  }

  /** A room that lies in a corridor steps aside, towards the room that it hangs from. One that it crosses stays. */
  #clearCorridor(from: Node, tie: Link): void {
    for (const { x, y } of cellsUnder(from, tie)) {
      const intruder = this.#cells.get(cellOf(x, y));
      const aside = intruder?.ties.find(({ step }) => step.x * tie.step.x + step.y * tie.step.y === 0)?.step;
      if (intruder) this.#push(intruder, aside ?? { x: tie.step.y, y: tie.step.x }, from);
    }
  }

  /** Moves a room by one cell, with all that must go along. Nothing moves if that would include `fixed`. */
  #push(first: Node, shove: Step, fixed: Node): Set<Node> | undefined {
    const moving = new Set([first]);
    for (const { x, y, ties } of moving) {
      if (moving.has(fixed) || this.#effort.left-- <= 0) return undefined;
      const ahead = this.#cells.get(cellOf(x + shove.x, y + shove.y));
      if (ahead) moving.add(ahead);
      for (const { to, step } of ties) {
        const canStretch = !isSlanted(step) && step.x * shove.x + step.y * shove.y !== 0;
        if (!canStretch || (to.links.length === 1 && to !== fixed)) moving.add(to);
      }
    }
    this.#move(moving, shove);
    return moving;
  }

  #move(nodes: ReadonlySet<Node>, { x, y }: Step): void {
    for (const node of nodes) this.#cells.delete(cellOf(node.x, node.y));
    for (const node of nodes) {
      node.x += x;
      node.y += y;
      this.#cells.set(cellOf(node.x, node.y), node);
    }
  }
}
