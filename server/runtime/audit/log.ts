import { appendFileSync, closeSync, existsSync, fstatSync, openSync, readSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { AuditEntry } from '../../protocol/admin.ts';
import { CONSOLE } from '../../protocol/building.ts';
import type { AccountChange, Report } from '../../protocol/control.ts';

export type Audit = (who: string, action: string, detail: string) => void;

const FIELD_LENGTH = 1000;
const TAIL_BYTES = 256 * 1024;
const FILE_BYTES = 8 * 1024 * 1024;
const HOUR_MS = 3_600_000;
const STRANGERS_AN_HOUR = 30;

const entrySchema = z.object({ when: z.string(), who: z.string(), action: z.string(), detail: z.string() });

/** One line that can neither steer a terminal nor turn the text around it. */
function harmless(text: string): string {
  return text.slice(0, FIELD_LENGTH).replaceAll(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, ' ');
}

/** None for a line that was cut short. */
function entriesIn(line: string): AuditEntry[] {
  try {
    return [entrySchema.parse(JSON.parse(line))];
  } catch {
    return [];
  }
}

function tailOf(path: string, bytes: number): string {
  if (!existsSync(path)) return '';
  const file = openSync(path, 'r');
  try {
    const buffer = Buffer.alloc(bytes);
    return buffer.toString('utf8', 0, readSync(file, buffer, 0, bytes, Math.max(0, fstatSync(file).size - bytes)));
  } finally {
    closeSync(file);
  }
}

interface AuditOptions {
  /** Gets an entry that could not be written. A full disk must not stop a ban or a shutdown. */
  readonly onLost?: (entry: AuditEntry, error: unknown) => void;
  /** For each of the two files. */
  readonly mostBytes?: number;
}

function warnOfLoss(_entry: AuditEntry, error: unknown): void {
  console.error(`The audit log could not be written: ${String(error)}`);
}

/** What the staff have done, as lines of JSON in the data folder. A full file takes the place of the one before it. */
export class AuditLog {
  readonly #file: string;
  readonly #older: string;
  readonly #options: Required<AuditOptions>;
  #isChecked = false;
  #strangers = { since: -Infinity, count: 0 };

  constructor(dataFolder: string, { onLost = warnOfLoss, mostBytes = FILE_BYTES }: AuditOptions = {}) {
    this.#file = join(dataFolder, 'audit.jsonl');
    this.#older = join(dataFolder, 'audit.old.jsonl');
    this.#options = { onLost, mostBytes };
  }

  readonly add: Audit = (who, action, detail) => {
    const when = new Date().toISOString();
    const entry: AuditEntry = { when, who: harmless(who), action: harmless(action), detail: harmless(detail) };
    try {
      this.#append(`${JSON.stringify(entry)}\n`);
    } catch (error) {
      this.#isChecked = false;
      this.#options.onLost(entry, error);
    }
  };

  /** For what anyone can cause, such as a failed login, so that a flood of it does not push the staff's entries out. */
  readonly addSparingly: Audit = (who, action, detail) => {
    if (Date.now() - this.#strangers.since >= HOUR_MS) this.#strangers = { since: Date.now(), count: 0 };
    const count = ++this.#strangers.count;
    if (count < STRANGERS_AN_HOUR) this.add(who, action, detail);
    if (count === STRANGERS_AN_HOUR) this.add(who, action, `${detail}. More of these within the hour are left out`);
  };

  /** Newest first. */
  latest(count: number): AuditEntry[] {
    const newer = tailOf(this.#file, TAIL_BYTES);
    const older = tailOf(this.#older, Math.max(0, TAIL_BYTES - Buffer.byteLength(newer)));
    return `${older}\n${newer}`.split('\n').flatMap(entriesIn).slice(-count).toReversed();
  }

  #append(line: string): void {
    const size = statSync(this.#file, { throwIfNoEntry: false })?.size ?? 0;
    if (size > 0 && size + Buffer.byteLength(line) > this.#options.mostBytes) renameSync(this.#file, this.#older);
    // A power cut or a full disk may have left half a line.
    const mend = !this.#isChecked && /[^\n]/.test(tailOf(this.#file, 1)) ? '\n' : '';
    appendFileSync(this.#file, mend + line, { mode: 0o600 });
    this.#isChecked = true;
  }
}

/** A report of `mudwright account` names no password. An import is no staff action, and may bring thousands. */
export function auditAccountChange(audit: Audit, { action }: AccountChange, { ok, lines }: Report): void {
  if (action !== 'import') audit(CONSOLE.name, `account ${action}`, `${ok ? '' : 'refused: '}${lines.join(' ')}`);
}
