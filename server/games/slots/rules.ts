import { isRefusal, refuse, type Dice, type Refusal, type Values } from '../../engine/index.ts';
import { clamp } from '../../protocol/numbers.ts';
import { counted } from '../../protocol/text.ts';

export const SYMBOLS = ['acorn', 'bell', 'cherry', 'crown', 'fish', 'gem', 'key', 'leaf', 'moon', 'star'] as const;

/** A jackpot grows no further, though a dear machine's may start higher. */
export const JACKPOT_LIMIT = 31_000;
/** Keeps a restarted jackpot well within a 32-bit value. */
const HIGHEST_COST = 1_000_000;
const RESTART_TIMES = { 3: 75, 5: 125 } as const;

/** An object's five values, in their order. */
export interface Machine {
  readonly cost: number;
  readonly jackpot: number;
  readonly reels: 3 | 5;
  readonly paysPartly: boolean;
  /** The jackpot does not grow. */
  readonly isFrozen: boolean;
}

export interface Spin {
  readonly isJackpot: boolean;
  readonly prize: number;
  /** The jackpot after it. */
  readonly jackpot: number;
}

function outOfOrder(what: string, value: number, wanted: string): Refusal {
  const template =
    'That slot machine is out of order: its {what} is {value}, but must be {wanted}. A builder can mend it.';
  return refuse(template, { what, value, wanted });
}

function readSwitch(what: string, value: number): boolean | Refusal {
  return value === 0 || value === 1 ? value === 1 : outOfOrder(what, value, '0 or 1');
}

export function readMachine([cost, jackpot, reels, partial, frozen]: Values): Machine | Refusal {
  if (cost < 1 || cost > HIGHEST_COST) return outOfOrder('cost', cost, `from 1 to ${counted(HIGHEST_COST, 'coin')}`);
  if (jackpot < 0) return outOfOrder('jackpot', jackpot, '0 or more');
  if (reels !== 3 && reels !== 5) return outOfOrder('number of reels', reels, '3 or 5');
  const paysPartly = readSwitch('switch for partial wins', partial);
  if (isRefusal(paysPartly)) return paysPartly;
  const isFrozen = readSwitch('switch for a frozen jackpot', frozen);
  return isRefusal(isFrozen) ? isFrozen : { cost, jackpot, reels, paysPartly, isFrozen };
}

export function valuesOf({ cost, jackpot, reels, paysPartly, isFrozen }: Machine): Values {
  return [cost, jackpot, reels, Number(paysPartly), Number(isFrozen)];
}

export function spinReels({ reels }: Machine, dice: Dice): string[] {
  return Array.from({ length: reels }).flatMap(() => dice.pick(SYMBOLS) ?? []);
}

/** What each lesser win pays, by how many reels show a symbol that another reel shows too. */
export function partialWins({ cost, reels, paysPartly }: Machine): { matched: number; name: string; prize: number }[] {
  if (!paysPartly) return [];
  const half = Math.floor(cost / 2);
  if (reels === 3) return [{ matched: 2, name: 'a pair', prize: half }];
  return [
    { matched: 5, name: 'three alike with a pair', prize: 7 * cost },
    { matched: 4, name: 'four alike or two pairs', prize: 5 * cost },
    { matched: 3, name: 'three alike', prize: half },
    { matched: 2, name: 'a pair', prize: 1 },
  ];
}

export function restartingJackpot({ cost, reels }: Machine): number {
  return cost * RESTART_TIMES[reels];
}

/** What a miss would add to the jackpot now. */
export function growthOf({ cost, jackpot, isFrozen }: Machine): number {
  return isFrozen ? 0 : clamp(Math.floor(cost / 10), 0, JACKPOT_LIMIT - jackpot);
}

export function settle(machine: Machine, shown: readonly string[]): Spin {
  if (new Set(shown).size === 1)
    return { isJackpot: true, prize: machine.jackpot, jackpot: restartingJackpot(machine) };
  const matched = shown.filter((symbol) => shown.indexOf(symbol) !== shown.lastIndexOf(symbol)).length;
  const prize = partialWins(machine).find((win) => win.matched === matched)?.prize ?? 0;
  return { isJackpot: false, prize, jackpot: machine.jackpot + growthOf(machine) };
}
