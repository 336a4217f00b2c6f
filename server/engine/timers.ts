import { z } from 'zod';
import type { OwnerKey } from './saved.ts';
import { state, type States, type StateSlot } from './state.ts';
import type { World } from './world.ts';

export const PULSE_MS = 250;

export function seconds(count: number): number {
  return Math.ceil((count * 1000) / PULSE_MS);
}

export function minutes(count: number): number {
  return seconds(count * 60);
}

/** Something that happens later. An owner has at most one timer of a kind; it is state, so it outlives a restart. */
export interface Timer {
  readonly name: string;
  /** Holds the pulse at which it is due. */
  readonly slot: StateSlot<number>;
  readonly fire: (world: World, owner: OwnerKey) => void;
}

/** List it in the feature's `timers`. Whatever else it needs to know belongs in the owner's state. */
export function timer(name: string, fire: Timer['fire']): Timer {
  return { name, slot: state(`timer:${name}`, z.number()), fire };
}

export interface DueTimer {
  readonly timer: Timer;
  readonly owner: OwnerKey;
}

/** Finds the timers of one pulse without looking at the others. */
export class TimerQueue {
  // Only an index: an entry that was cancelled, moved or rolled back stays until its pulse, and is then ignored.
  readonly #byPulse = new Map<number, DueTimer[]>();

  constructor(timers: readonly Timer[], states: States, now: number) {
    for (const kind of timers) {
      for (const owner of states.owners(kind.slot)) {
        this.add(Math.max(now + 1, states.get(kind.slot, owner) ?? now), { timer: kind, owner });
      }
    }
  }

  add(pulse: number, entry: DueTimer): void {
    const entries = this.#byPulse.get(pulse);
    if (entries) entries.push(entry);
    else this.#byPulse.set(pulse, [entry]);
  }

  countAt(pulse: number): number {
    return this.#byPulse.get(pulse)?.length ?? 0;
  }

  /** Sorted, so that the order is the same after a restart. */
  take(pulse: number): DueTimer[] {
    const entries = this.#byPulse.get(pulse) ?? [];
    this.#byPulse.delete(pulse);
    return entries
      .map((entry) => ({ entry, key: `${entry.timer.name} ${entry.owner}` }))
      .toSorted((a, b) => (a.key < b.key ? -1 : 1))
      .map(({ entry }) => entry);
  }
}
