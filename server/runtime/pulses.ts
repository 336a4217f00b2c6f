import { PULSE_MS, type DueTimer, type Place, type World } from '../engine/index.ts';

/** A pulse with more timers than this is run in slices. */
const MOST_AT_ONCE = 12;
const SLICE_MS = 1;
/** Between slices, for the commands that have come meanwhile. Late in a pulse there is no time for it. */
const REST_MS = 3;
const RESTS_END_MS = PULSE_MS * 0.8;

export interface PulseParts {
  readonly world: World;
  /** Without it, no pulse is cut up, so nothing depends on how long anything took. */
  readonly maySlice: boolean;
  /** Some timers have fired, and the others wait for a later turn of the loop. */
  readonly onSlice: () => void;
  /** All have fired. `earlierMs` went into them. */
  readonly onPulse: (earlierMs: number) => void;
}

/** What happens in one room stays together, so that a round is read, or spoken, in one piece. */
function byRoom(world: World, due: readonly DueTimer[]): DueTimer[][] {
  const rooms = new Map<Place, DueTimer[]>();
  for (const each of due) {
    const entity = world.entity(each.owner);
    const place = (entity && world.roomOf(entity)?.id) ?? each.owner;
    const others = rooms.get(place);
    if (others) others.push(each);
    else rooms.set(place, [each]);
  }
  return [...rooms.values()];
}

/** Runs pulses. Every fight in the world has its round in the same one, so commands are let in between the rooms. */
export class Pulses {
  readonly #parts: PulseParts;
  /** The next is last. */
  #roomsLeft: DueTimer[][] = [];
  #spentMs = 0;
  #begunAt = 0;

  constructor(parts: PulseParts) {
    this.#parts = parts;
  }

  next(): void {
    this.finish();
    const { world, maySlice } = this.#parts;
    this.#begunAt = performance.now();
    if (maySlice && world.timersComing > MOST_AT_ONCE) this.#roomsLeft = byRoom(world, world.advance()).toReversed();
    else world.pulse();
    this.#spentMs = performance.now() - this.#begunAt;
    this.#run(SLICE_MS);
  }

  /** Runs what is left of the pulse under way, if there is one. */
  finish(): void {
    if (this.#roomsLeft.length > 0) this.#run(Infinity);
  }

  #run(mostMs: number): void {
    const { world, onSlice, onPulse } = this.#parts;
    const start = performance.now();
    do {
      const timers = this.#roomsLeft.pop();
      if (timers) world.fire(timers);
      if (this.#roomsLeft.length === 0) return onPulse(this.#spentMs + performance.now() - start);
    } while (performance.now() - start < mostMs);
    const rooms = this.#roomsLeft;
    const goOn = (): void => {
      // `finish` may have got there first.
      if (rooms.length > 0) this.#run(SLICE_MS);
    };
    if (start - this.#begunAt < RESTS_END_MS) setTimeout(goOn, REST_MS);
    else setImmediate(goOn);
    onSlice();
    this.#spentMs += performance.now() - start;
  }
}
