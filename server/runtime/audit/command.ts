import { command, type Command, type Entity } from '../../engine/index.ts';
import type { View } from '../../protocol/views.ts';
import type { AuditLog } from './log.ts';

const ENTRIES_IN_GAME = 30;
const ENTRIES_SEARCHED = 2000;

/** With `wanted`, only the entries that hold that text. */
export function auditView(log: AuditLog, wanted = ''): View {
  const lines = log
    .latest(ENTRIES_SEARCHED)
    .map(({ when, who, action, detail }) => `${when.slice(0, 16).replace('T', ' ')} UTC, ${who}, ${action}: ${detail}`)
    .filter((line) => line.toLowerCase().includes(wanted.toLowerCase()))
    .slice(0, ENTRIES_IN_GAME);
  const none = wanted === '' ? 'The audit log is empty.' : 'None of the latest entries has that in it.';
  return { kind: 'page', topic: 'staff', text: lines.join('\n') || none };
}

export const auditCommand = (show: (actor: Entity, wanted: string | undefined) => void): Command =>
  command({
    syntax: 'audit <word:words?>',
    help: 'Show what builders and admins have lately done or been refused, newest first. "audit Bo" keeps to the entries that mention Bo.',
    group: 'Staff',
    role: 'admin',
    spelledOut: true,
    run: ({ actor, word }) => show(actor, word),
  });
