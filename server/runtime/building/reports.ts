import { preferences, type Call } from '../../engine/index.ts';
import type { FileProblem } from '../../protocol/building.ts';
import type { Report } from '../../protocol/control.ts';

export const TOPIC = 'staff';
const MOST_WARNINGS = 3;

/** The text is no template, so it may hold what a builder typed. */
export function say({ world, actor }: Call, text: string, topic = TOPIC): void {
  world.show(actor, { kind: 'sentence', topic, text });
}

export function showReport(call: Call, { ok, lines }: Report): void {
  for (const line of lines) say(call, line, ok ? TOPIC : 'refusal');
}

/** A screen reader is usually set to pass over the signs that a diff is made of. */
function spokenDiff(line: string): string[] {
  const [, start] = /^@@ \S+ \+(\d+)/.exec(line) ?? [];
  if (start !== undefined) return [`Near line ${start}:`];
  if (/^(?:---|\+\+\+|\\) /.test(line) || line.slice(1).trim() === '') return [];
  return [
    line
      .replace(/^\+\s*/, 'Added: ')
      .replace(/^-\s*/, 'Removed: ')
      .trim(),
  ];
}

export function showDiff(call: Call, report: Report): void {
  const isSpoken = call.world.get(preferences, call.actor)?.reader === true;
  showReport(call, isSpoken ? { ...report, lines: report.lines.flatMap(spokenDiff) } : report);
}

/** The warnings that were not there before. An old area may have dozens, and nobody wants them after every edit. */
export function showNewWarnings(call: Call, before: readonly FileProblem[], after: readonly FileProblem[]): void {
  const known = new Set(before.map(({ file, message }) => `${file} ${message}`));
  const fresh = after.filter(({ file, message }) => !known.has(`${file} ${message}`));
  for (const { file, line, message } of fresh.slice(0, MOST_WARNINGS))
    say(call, `Warning: ${file}:${line}: ${message}`);
  if (fresh.length > MOST_WARNINGS) say(call, `There are ${fresh.length - MOST_WARNINGS} more. "area" shows problems.`);
}
