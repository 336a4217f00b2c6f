import { z } from 'zod';
import { setting, wholeNumberSetting, type Setting, type World } from '../../engine/index.ts';

const MOST = 1_000_000_000;
/** A class of 40 can join at once and mistype twice each. */
const USUAL_LOGINS = 120;

/** For each address. */
export const loginsPerMinute = wholeNumberSetting('limits.loginsPerMinute', { min: 1, max: MOST, usual: USUAL_LOGINS });

/** For each account, and for each address: so many wrong passwords cost nothing, and each lot after doubles the wait. */
export const failedLogins = wholeNumberSetting('limits.failedLogins', { min: 1, max: MOST, usual: 5 });
export const failedLoginsPerAddress = wholeNumberSetting('limits.failedLoginsPerAddress', {
  min: 1,
  max: MOST,
  usual: 40,
});

export const passwordQueue = wholeNumberSetting('limits.passwordQueue', { min: 1, max: MOST, usual: 500 });

/** How long a guest who has dropped is kept. */
export const guestMinutes = wholeNumberSetting('limits.guestMinutes', { min: 1, max: MOST, usual: 24 * 60 });

const unlessChosen = (key: string): Setting<number | undefined> =>
  setting(key, `a whole number from 0 to ${MOST}`, z.int().min(0).max(MOST).optional());

const guests = unlessChosen('limits.guests');
const newAccountsPerHour = unlessChosen('limits.newAccountsPerHour');

/** Whoever raises the limit on logins means to let more people in, and should not then meet a second limit. */
function inStepWithLogins(world: World, usual: number): number {
  return Math.ceil(usual * Math.max(1, world.setting(loginsPerMinute) / USUAL_LOGINS));
}

/** Connected or not. */
export function mostGuests(world: World): number {
  return world.setting(guests) ?? inStepWithLogins(world, 10_000);
}

/** For each address, in an hour. */
export function mostNewAccounts(world: World): number {
  return world.setting(newAccountsPerHour) ?? inStepWithLogins(world, 200);
}

export const loginSettings: readonly Setting[] = [
  loginsPerMinute,
  failedLogins,
  failedLoginsPerAddress,
  passwordQueue,
  guests,
  guestMinutes,
  newAccountsPerHour,
];
