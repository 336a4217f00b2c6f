import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AuditEntry } from '../protocol/admin.ts';

export type Audit = (who: string, action: string, detail: string) => void;

const DETAIL_LENGTH = 1000;

/** Appends to the data folder's log. Each entry is one line of JSON, so typed text cannot pass for another entry. */
export function auditTo(dataFolder: string): Audit {
  return (who, action, detail) => {
    const entry: AuditEntry = { when: new Date().toISOString(), who, action, detail: detail.slice(0, DETAIL_LENGTH) };
    appendFileSync(join(dataFolder, 'audit.jsonl'), `${JSON.stringify(entry)}\n`, { mode: 0o600 });
  };
}
