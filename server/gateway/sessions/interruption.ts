import type { Prompt } from '../../protocol/views.ts';
import { NOTICES } from './notices.ts';

/** What the last world stored of the lines that it did not answer, by their numbers. */
export interface Receipts {
  readonly committed: ReadonlySet<number>;
  readonly unfinished: ReadonlySet<number>;
}

/** Keeps typing hidden after a restart, for somebody who may be halfway through a password. */
export const PRESS_ENTER: Prompt = { text: 'Press Enter to go on. ', secret: true };

const PASSWORD_COMMAND = /(?:^|;)\s*password\b/i;

/** Whether the lines typed ahead of this one's reply are likely to be passwords. */
export function leadsToPasswords(line: string): boolean {
  return PASSWORD_COMMAND.test(line);
}

/** What to tell a player whose line the world died on. `wasBegun` means that an earlier world ran part of it. */
export function fateOf(number: number, { committed, unfinished }: Receipts, wasBegun: boolean): string {
  if (unfinished.has(number)) return NOTICES.tookPartEffect;
  if (committed.has(number)) return NOTICES.tookEffect;
  return wasBegun ? NOTICES.tookPartEffect : NOTICES.hadNoEffect;
}
