import type { World } from '../../engine/index.ts';
import { HOUR } from '../sheet/index.ts';

const FIRST_HOUR = 8;
const HOURS_A_DAY = 24;
const DAYS_A_MONTH = 35;
export const DAWN = 5;
export const DUSK = 19;

const MONTHS = `Thaw Buds Lambs Showers Blossom Bees Hay Sunshine Berries Barley Apples Mists Acorns Bonfires Frost
  Candles Snow`.split(/\s+/);

/** Whole hours since the midnight before the world began. */
export function hoursPassed(world: World): number {
  return FIRST_HOUR + Math.floor(world.now / HOUR);
}

/** From 0 to 23. */
export function hourOf(world: World): number {
  return hoursPassed(world) % HOURS_A_DAY;
}

export function isNight(world: World): boolean {
  const hour = hourOf(world);
  return hour >= DUSK || hour < DAWN;
}

export function clockInWords(hour: number): string {
  if (hour % 12 === 0) return hour === 0 ? 'midnight' : 'noon';
  const part =
    hour < 12 ? 'in the morning' : hour < 18 ? 'in the afternoon' : hour < 22 ? 'in the evening' : 'at night';
  return `${hour % 12} o'clock ${part}`;
}

export function dateInWords(world: World): string {
  const days = Math.floor(hoursPassed(world) / HOURS_A_DAY);
  const months = Math.floor(days / DAYS_A_MONTH);
  const year = Math.floor(months / MONTHS.length) + 1;
  return `day ${(days % DAYS_A_MONTH) + 1} of the month of ${MONTHS[months % MONTHS.length]}, in the year ${year}`;
}
