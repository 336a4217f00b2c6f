import { counted } from '../../protocol/text.ts';
import type { Limits } from '../limits.ts';
import { NOTICES } from './notices.ts';

const MINUTE = 60;
/** The first warning is early enough to be reached by someone who is listening to a long text. */
const IDLE_WARNINGS = [10 * MINUTE, 2 * MINUTE];
const LOGIN_WARNINGS = [2 * MINUTE];

interface Reminder {
  readonly text: string;
  /** The time is up, and these are the last words. */
  readonly isFinal: boolean;
}

interface Deadline {
  readonly seconds: number;
  readonly warnings: readonly number[];
  readonly warning: (left: string) => string;
  readonly parting: (waited: string) => string;
}

function inWords(seconds: number): string {
  return seconds % MINUTE === 0 ? counted(seconds / MINUTE, 'minute') : counted(seconds, 'second');
}

function remindersOf({ seconds, warnings, warning, parting }: Deadline): ReadonlyMap<number, Reminder> {
  const reminders = new Map<number, Reminder>();
  if (seconds === 0) return reminders;
  for (const usual of warnings) {
    const left = Math.min(usual, Math.floor(seconds / 2));
    reminders.set(seconds - left, { text: warning(inWords(left)), isFinal: false });
  }
  return reminders.set(seconds, { text: parting(inWords(seconds)), isFinal: true });
}

/** What a session is told, by the second at which it is due. */
export interface Timetable {
  /** Counted from connecting. */
  readonly login: ReadonlyMap<number, Reminder>;
  /** Counted from a player's last line. */
  readonly idle: ReadonlyMap<number, Reminder>;
}

export function timetableOf({ loginSeconds, idleMinutes }: Limits): Timetable {
  return {
    login: remindersOf({
      seconds: loginSeconds,
      warnings: LOGIN_WARNINGS,
      warning: NOTICES.loginSoon,
      parting: NOTICES.loginOver,
    }),
    idle: remindersOf({
      seconds: idleMinutes * MINUTE,
      warnings: IDLE_WARNINGS,
      warning: NOTICES.idleSoon,
      parting: NOTICES.idleOver,
    }),
  };
}
