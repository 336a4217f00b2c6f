import { z } from 'zod';
import { Dice, state, WHOLE_WORLD, type World } from '../../engine/index.ts';
import { clamp } from '../../protocol/numbers.ts';
import { hoursPassed } from './calendar.ts';

export type Weather = 'clear' | 'cloudy' | 'rain' | 'storm';

const HOURS_A_FRONT = 6;
const FAIREST = 80;
const FADES_EACH_HOUR = 2;

const nudge = state('time.nudge', z.object({ by: z.number(), hour: z.number() }));

/** A world begins with a fine morning. */
function front(index: number): number {
  return index <= 2 ? FAIREST - 20 : Dice.seeded(index).between(0, FAIREST);
}

function nudgeAt(world: World, hour: number): number {
  const { by, hour: since } = world.get(nudge, WHOLE_WORLD) ?? { by: 0, hour };
  return Math.sign(by) * Math.max(0, Math.abs(by) - FADES_EACH_HOUR * Math.max(0, hour - since));
}

/** Worked out from the hour, so that weather costs nothing and draws none of the world's dice. */
export function weatherAt(world: World, hour: number): Weather {
  const index = Math.floor(hour / HOURS_A_FRONT);
  const drift = ((front(index + 1) - front(index)) * (hour % HOURS_A_FRONT)) / HOURS_A_FRONT;
  const fairness = front(index) + drift + nudgeAt(world, hour);
  if (fairness >= 42) return 'clear';
  if (fairness >= 26) return 'cloudy';
  return fairness >= 12 ? 'rain' : 'storm';
}

export function weatherOf(world: World): Weather {
  return weatherAt(world, hoursPassed(world));
}

export function addNudge(world: World, by: number): void {
  const hour = hoursPassed(world);
  world.set(nudge, WHOLE_WORLD, { by: clamp(nudgeAt(world, hour) + by, -FAIREST, FAIREST), hour });
}
