import type { World } from '../../engine/index.ts';
import type { Topic } from './topics.ts';

export const LINES_KEPT = 30;

/** A line for more players than this is kept once, with its audience, and not once for each. */
const CROWD = 50;
/** Of each topic. Several crowds share them. */
const CROWD_LINES_KEPT = 4 * LINES_KEPT;

type Wanted = Topic | readonly Topic[] | undefined;

interface Line {
  readonly order: number;
  readonly text: string;
}

interface CrowdLine extends Line {
  readonly players: readonly number[];
}

interface Hearer {
  /** By topic, so that a long fight pushes out no tell. */
  readonly lines: Map<Topic | undefined, Line[]>;
  room: string | undefined;
}

function append<Kept>(
  topics: Map<Topic | undefined, Kept[]>,
  topic: Topic | undefined,
  line: Kept,
  most: number,
): void {
  const lines = topics.get(topic);
  if (!lines) topics.set(topic, [line]);
  else if (lines.push(line) > most) lines.shift();
}

function linesOf<Kept>(topics: Map<Topic | undefined, Kept[]>, wanted: Wanted): Kept[] {
  return wanted ? [wanted].flat().flatMap((topic) => topics.get(topic) ?? []) : [...topics.values()].flat();
}

/** What each player who is online was lately told. It is never stored, which would cost a write for every sentence. */
export class Heard {
  static readonly #byWorld = new WeakMap<World, Heard>();
  readonly #hearers = new Map<number, Hearer>();
  readonly #crowdLines = new Map<Topic | undefined, CrowdLine[]>();
  #count = 0;

  static in(world: World): Heard {
    let heard = Heard.#byWorld.get(world);
    if (!heard) Heard.#byWorld.set(world, (heard = new Heard()));
    return heard;
  }

  start(player: number): void {
    this.#hearers.set(player, { lines: new Map(), room: undefined });
  }

  forget(player: number): void {
    this.#hearers.delete(player);
  }

  note(players: readonly number[], topic: Topic | undefined, text: string): void {
    const line = { order: this.#count++, text };
    if (players.length > CROWD) return append(this.#crowdLines, topic, { players, ...line }, CROWD_LINES_KEPT);
    for (const player of players) {
      const topics = this.#hearers.get(player)?.lines;
      if (topics) append(topics, topic, line, LINES_KEPT);
    }
  }

  /** Notes the room that the player is being shown, and returns the one before. */
  swapRoom(player: number, room: string): string | undefined {
    const hearer = this.#hearers.get(player);
    const before = hearer?.room;
    if (hearer) hearer.room = room;
    return before;
  }

  /** Oldest first. With no topic, of every kind. */
  latest(player: number, topic: Wanted, count: number): string[] {
    const topics = this.#hearers.get(player)?.lines;
    const inCrowds = linesOf(this.#crowdLines, topic).filter(({ players }) => players.includes(player));
    return [...(topics ? linesOf(topics, topic) : []), ...inCrowds]
      .toSorted((a, b) => a.order - b.order)
      .slice(-count)
      .map(({ text }) => text);
  }
}
