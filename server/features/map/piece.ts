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
  ties: Link[];
  /** On no loop of sure links, nor between two. */
  isDeadEnd: boolean;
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
const WIDEST_MISS = 12;
const LONGEST_CORRIDOR = 40;
/** How far from a cell the end of a corridor through it is looked for. */
const LONGEST_LOOK = 8;
const SHOVES = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

export const cellOf = (x: number, y: number): number => x * 2 ** 24 + y;
const reversed = ({ x, y }: Step): Step => ({ x: -x, y: -y });
const isSlanted = ({ x, y }: Step): boolean => x !== 0 && y !== 0;
const plus = (a: Step, b: Step): Step => ({ x: a.x + b.x, y: a.y + b.y });
const dot = (a: Step, b: Step): number => a.x * b.x + a.y * b.y;
const lengthOf = (from: Node, { to }: Link): number => Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));

/** By how many cells the corridors would grow in sum. */
function growthOf(moving: ReadonlySet<Node>, shove: Step): number {
  let growth = 0;
  for (const { ties } of moving) for (const { to, step } of ties) if (!moving.has(to)) growth -= dot(step, shove);
  return growth;
}

/** The cells that a tie runs through, between its rooms. */
function cellsUnder(from: Node, tie: Link): Step[] {
  const [length, step] = [lengthOf(from, tie), tie.step];
  const cells: Step[] = [];
  for (let reach = 1; reach < length; reach++) cells.push({ x: from.x + step.x * reach, y: from.y + step.y * reach });
  return cells;
}

/** Rooms of one level that sure exits join. Rows and columns are pushed apart to make room and to close loops. */
export class Piece {
  nodes: Node[] = [];
  /** Its rooms' cells and those of the corridors between them. */
  readonly footprint: Step[];
  readonly #cells = new Map<number, Node>();
  readonly #effort: Effort;
  /** On a plain grid all neighbours touch, and there are none to look for. */
  #hasCorridors = false;

  /** Loops are closed first, while rooms may still overlap. Dead ends then fit into whatever space that leaves. */
  constructor(root: Node, effort: Effort) {
    this.#effort = effort;
    this.#add(root, { x: 0, y: 0 });
    this.#follow(
      (node) => !node.isDeadEnd,
      (from, link) => this.#sketch(from, link),
    );
    this.#tighten();
    this.nodes = this.nodes.filter((node) => this.#settle(node));
    for (const [from, tie] of this.#corridors()) this.#clearCorridor(from, tie);
    this.#follow(
      (node) => !node.piece && node.isDeadEnd,
      (from, link) => this.#extend(from, link),
    );
    this.#tighten();
    this.footprint = [...this.nodes];
    for (const [from, tie] of this.#corridors()) this.footprint.push(...cellsUnder(from, tie));
  }

  /** The ties between rooms that do not touch, once from each end. */
  *#corridors(): Iterable<[Node, Link]> {
    if (!this.#hasCorridors) return;
    for (const from of this.nodes) for (const tie of from.ties) if (lengthOf(from, tie) > 1) yield [from, tie];
  }

  /** Ties each sure link that can be laid straight, from the rooms that this adds as well. */
  #follow(isWanted: (node: Node) => boolean, lay: (from: Node, link: Link) => boolean): void {
    for (const from of this.nodes) {
      for (const link of from.links) {
        if (!link.sure || !isWanted(link.to) || from.ties.some(({ to }) => to === link.to)) continue;
        if (!lay(from, link)) continue;
        from.ties.push(link);
        link.to.ties.push({ to: from, step: { x: -link.step.x, y: -link.step.y, z: 0 }, sure: true });
      }
    }
  }

  #add(node: Node, { x, y }: Step): void {
    node.piece = this;
    node.x = x;
    node.y = y;
    this.nodes.push(node);
  }

  #sketch(from: Node, link: Link): boolean {
    if (link.to.piece) return link.to.piece === this && this.#align(from, link);
    this.#add(link.to, plus(from, link.step));
    return true;
  }

  /** Gives a sketched room its cell. If that cannot be had, the room is taken out, to be tried as a dead end. */
  #settle(node: Node): boolean {
    const occupant = this.#at(node);
    if (occupant) {
      const onwards = node.ties.filter(({ step }) => !isSlanted(step)).map(({ step }) => reversed(step));
      [...onwards, ...SHOVES].some((shove) => this.#push(occupant, shove, node));
    }
    if (!this.#at(node)) {
      this.#cells.set(cellOf(node.x, node.y), node);
      return true;
    }
    for (const { to } of node.ties) to.ties = to.ties.filter((tie) => tie.to !== node);
    node.ties = [];
    node.piece = undefined;
    node.isDeadEnd = true;
    return false;
  }

  #extend(from: Node, { to, step }: Link): boolean {
    const cell = plus(from, step);
    const shove = step.x === 0 ? step : { x: step.x, y: 0 };
    const occupant = this.#at(cell) ?? this.#corridorAcross(cell, shove);
    if (occupant) this.#push(occupant, shove, from);
    if (this.#at(cell)) return false;
    this.#add(to, cell);
    this.#cells.set(cellOf(cell.x, cell.y), to);
    return true;
  }

  /** Brings a room that is already placed into line with an exit, or else changes nothing. */
  #align(from: Node, link: Link): boolean {
    const { to, step } = link;
    if (to.x === from.x + step.x && to.y === from.y + step.y) return true;
    if (lengthOf(from, link) > LONGEST_CORRIDOR) return false;
    this.#hasCorridors = true;
    const miss = { x: from.x + step.x - to.x, y: from.y + step.y - to.y };
    if (!isSlanted(step)) {
      // Further off in the right direction is only a longer corridor.
      if (miss.x * step.x < 0) miss.x = 0;
      if (miss.y * step.y < 0) miss.y = 0;
    }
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
      const intruder = this.#at({ x, y });
      const aside = intruder?.ties.find(({ step }) => dot(step, tie.step) === 0)?.step;
      if (intruder) this.#push(intruder, aside ?? { x: tie.step.y, y: tie.step.x }, from);
    }
  }

  /** Takes up the slack that pushing has left, wherever that shortens the corridors in sum. */
  #tighten(): void {
    let hasMoved = false;
    for (const [from, tie] of this.#corridors()) {
      const shove = reversed(tie.step);
      while (lengthOf(from, tie) > 1) {
        const moving = this.#train(tie.to, shove, from, 'corridors');
        if (!moving || growthOf(moving, shove) >= 0) break;
        this.#move(moving, shove);
        hasMoved = true;
      }
    }
    if (!hasMoved) return;
    this.#effort.left -= this.nodes.length;
    this.#tighten();
  }

  /** Moves a room by one cell, with all that must go along. Corridors cross only if there is no other way. */
  #push(first: Node, shove: Step, fixed: Node): Set<Node> | undefined {
    const tidy = this.#cells.size > 0 ? this.#train(first, shove, fixed, 'corridors') : undefined;
    const moving = tidy ?? this.#train(first, shove, fixed, 'rooms');
    if (moving) this.#move(moving, shove);
    return moving;
  }

  /** All that must move if a room does, unless that would include `fixed`. */
  #train(first: Node, shove: Step, fixed: Node, solid: 'rooms' | 'corridors'): Set<Node> | undefined {
    const mindsCorridors = solid === 'corridors' && this.#cells.size > 0;
    const moving = new Set([first]);
    for (const node of moving) {
      if (moving.has(fixed) || this.#effort.left-- <= 0) return undefined;
      const next = plus(node, shove);
      const ahead = this.#at(next) ?? (mindsCorridors ? this.#corridorAcross(next, shove) : undefined);
      if (ahead) moving.add(ahead);
      for (const tie of node.ties) {
        const canStretch = !isSlanted(tie.step) && dot(tie.step, shove) !== 0;
        const isInTheWay = tie.to.x === next.x && tie.to.y === next.y;
        if (!canStretch || isInTheWay || (tie.to.links.length === 1 && tie.to !== fixed)) moving.add(tie.to);
        if (canStretch || !mindsCorridors) continue;
        this.#effort.left -= lengthOf(node, tie) / 4;
        for (const cell of cellsUnder(node, tie)) {
          const swept = this.#at(plus(cell, shove));
          if (swept) moving.add(swept);
        }
      }
    }
    return moving;
  }

  /** An end of the corridor, if there is one, that runs through an empty cell at right angles to a step. */
  #corridorAcross({ x, y }: Step, step: Step): Node | undefined {
    if (!this.#hasCorridors || this.#effort.left-- <= 0) return undefined;
    for (let reach = 1; reach <= LONGEST_LOOK; reach++) {
      const end = this.#at({ x: x + step.y * reach, y: y + step.x * reach });
      if (!end) continue;
      const runsHere = (tie: Link): boolean => tie.step.x === -step.y && tie.step.y === -step.x;
      return end.ties.some(runsHere) ? end : undefined;
    }
    return undefined;
  }

  #at({ x, y }: Step): Node | undefined {
    return this.#cells.get(cellOf(x, y));
  }

  #move(nodes: ReadonlySet<Node>, { x, y }: Step): void {
    this.#hasCorridors = true;
    const settled = this.#cells.size > 0 ? [...nodes].filter((node) => this.#at(node) === node) : [];
    for (const node of settled) this.#cells.delete(cellOf(node.x, node.y));
    for (const node of nodes) {
      node.x += x;
      node.y += y;
    }
    for (const node of settled) this.#cells.set(cellOf(node.x, node.y), node);
  }
}

/** Peels dead ends away, room by room, until only loops are left. */
function markDeadEnds(nodes: readonly Node[]): void {
  const suspects = [...nodes];
  for (const node of suspects) {
    const waysOn = node.links.filter(({ sure, to }) => sure && !to.isDeadEnd);
    if (node.isDeadEnd || waysOn.length > 1) continue;
    node.isDeadEnd = true;
    for (const { to } of waysOn) suspects.push(to);
  }
}

/** In the order of their first rooms. */
export function piecesOf(nodes: readonly Node[], effort: Effort): Set<Piece> {
  markDeadEnds(nodes);
  const pieceOf = (node: Node): Piece => node.piece ?? new Piece(node, effort);
  for (const node of nodes) if (!node.isDeadEnd) pieceOf(node);
  return new Set(nodes.map(pieceOf));
}
