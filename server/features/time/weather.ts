import { Dice, type World } from '../../engine/index.ts';
import { hoursPassed } from './calendar.ts';

export type Weather = 'clear' | 'cloudy' | 'rain' | 'storm';

const HOURS_A_FRONT = 6;
const FAIREST = 80;

/** A world begins with a fine morning. */
function front(index: number): number {
  return index <= 2 ? FAIREST - 20 : Dice.seeded(index).between(0, FAIREST);
}

/** Worked out from the hour, so that weather costs nothing and draws none of the world's dice. */
export function weatherAt(hour: number): Weather {
  const index = Math.floor(hour / HOURS_A_FRONT);
  const drift = ((front(index + 1) - front(index)) * (hour % HOURS_A_FRONT)) / HOURS_A_FRONT;
  const fairness = front(index) + drift;
  if (fairness >= 42) return 'clear';
  if (fairness >= 26) return 'cloudy';
  return fairness >= 12 ? 'rain' : 'storm';
}

export function weatherOf(world: World): Weather {
  return weatherAt(hoursPassed(world));
}
