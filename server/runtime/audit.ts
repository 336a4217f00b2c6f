import { appendFileSync, closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { command, type Command, type Entity } from '../engine/index.ts';
import type { AuditEntry } from '../protocol/admin.ts';
import type { View } from '../protocol/views.ts';

export type Audit = (who: string, action: string, detail: string) => void;

const FIELD_LENGTH = 1000;
const TAIL_BYTES = 256 * 1024;
const ENTRIES_IN_GAME = 30;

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

/** What the staff have done, as lines of JSON in the data folder. It is only ever added to. */
export class AuditLog {
  readonly #file: string;
  #isChecked = false;

  constructor(dataFolder: string) {
    this.#file = join(dataFolder, 'audit.jsonl');
  }

  readonly add: Audit = (who, action, detail) => {
    const when = new Date().toISOString();
    const entry: AuditEntry = { when, who: harmless(who), action: harmless(action), detail: harmless(detail) };
    // A power cut may have left half a line.
    const mend = !this.#isChecked && /[^\n]/.test(this.#tail(1)) ? '\n' : '';
    appendFileSync(this.#file, `${mend}${JSON.stringify(entry)}\n`, { mode: 0o600 });
    this.#isChecked = true;
  };

  /** Newest first. */
  latest(count: number): AuditEntry[] {
    return this.#tail(TAIL_BYTES).split('\n').flatMap(entriesIn).slice(-count).toReversed();
  }

  #tail(bytes: number): string {
    if (!existsSync(this.#file)) return '';
    const file = openSync(this.#file, 'r');
    try {
      const buffer = Buffer.alloc(bytes);
      return buffer.toString('utf8', 0, readSync(file, buffer, 0, bytes, Math.max(0, fstatSync(file).size - bytes)));
    } finally {
      closeSync(file);
    }
  }
}

export function auditView(log: AuditLog): View {
  const lines = log
    .latest(ENTRIES_IN_GAME)
    .map(({ when, who, action, detail }) => `${when.slice(0, 16).replace('T', ' ')} UTC, ${who}, ${action}: ${detail}`);
  return { kind: 'page', topic: 'staff', text: lines.join('\n') || 'The audit log is empty.' };
}

export const auditCommand = (show: (actor: Entity) => void): Command =>
  command({
    syntax: 'audit',
    help: 'Show what builders and admins have lately done or been refused, newest first.',
    group: 'Staff',
    role: 'admin',
    spelledOut: true,
    run: ({ actor }) => show(actor),
  });
