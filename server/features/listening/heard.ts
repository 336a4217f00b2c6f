import type { World } from '../../engine/index.ts';
import type { Topic } from './topics.ts';

export const LINES_KEPT = 30;

interface Line {
  readonly order: number;
  readonly text: string;
}

/** What each player who is online was lately told. It is never stored, which would cost a write for every sentence. */
export class Heard {
  static readonly #byWorld = new WeakMap<World, Heard>();
  /** By player, then by topic, so that a long fight pushes out no tell. */
  readonly #lines = new Map<number, Map<Topic | undefined, Line[]>>();
  readonly #rooms = new Map<number, string>();
  #count = 0;

  static in(world: World): Heard {
    let heard = Heard.#byWorld.get(world);
    if (!heard) Heard.#byWorld.set(world, (heard = new Heard()));
    return heard;
  }

  start(player: number): void {
    this.#lines.set(player, new Map());
  }

  forget(player: number): void {
    this.#lines.delete(player);
    this.#rooms.delete(player);
  }

  note(players: readonly number[], topic: Topic | undefined, text: string): void {
    const line = { order: this.#count++, text };
    for (const player of players) {
      const topics = this.#lines.get(player);
      const lines = topics?.get(topic);
      if (!lines) topics?.set(topic, [line]);
      else if (lines.push(line) > LINES_KEPT) lines.shift();
    }
  }

  /** Notes the room that the player is being shown, and returns the one before. */
  swapRoom(player: number, room: string): string | undefined {
    const before = this.#rooms.get(player);
    if (this.#lines.has(player)) this.#rooms.set(player, room);
    return before;
  }

  /** Oldest first. With no topic, of every kind. */
  latest(player: number, topic: Topic | undefined, count: number): string[] {
    const topics = this.#lines.get(player);
    const lines = topic ? (topics?.get(topic) ?? []) : [...(topics?.values() ?? [])].flat();
    return lines
      .toSorted((a, b) => a.order - b.order)
      .slice(-count)
      .map(({ text }) => text);
  }
}
