import { pino, type Logger, type DestinationStream } from 'pino';
import { z } from 'zod';
import type { LogLevel } from '../protocol/link.ts';

/** Never given anything that a player typed, which may be a password. */
export type Log = Pick<Logger, LogLevel>;

const entrySchema = z.looseObject({
  time: z.coerce.string(),
  level: z.coerce.string(),
  msg: z.coerce.string().default(''),
});
const CONTROL_CHARACTERS = /[^\P{Cc}\n]/gu;

/** One of pino's JSON lines, for a person: `14:03:07 warn: The world stopped. signal=SIGKILL`. */
export function readableLine(json: string): string {
  const { time, level, msg, ...fields } = entrySchema.parse(JSON.parse(json));
  const details = Object.entries(fields).map(
    ([key, value]) => `${key}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  const clock = new Date(time).toTimeString().slice(0, 8);
  const line = [clock, ...(level === 'info' ? [] : [`${level}:`]), msg, ...details].join(' ');
  return `${line.replace(CONTROL_CHARACTERS, '?').replaceAll('\n', '\n    ')}\n`;
}

/** Logs to standard error, which leaves standard output to the words printed at start-up. */
export function openLog(level: LogLevel): Log {
  const destination = pino.destination({ dest: process.stderr.fd, sync: true });
  // A full disk or a closed terminal must not take the game down.
  destination.on('error', () => {});
  const readable: DestinationStream = { write: (json) => destination.write(readableLine(json)) };
  return pino(
    { level, base: null, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (name) => ({ level: name }) } },
    process.stderr.isTTY ? readable : destination,
  );
}
