import { basename } from 'node:path';
import type { StructuredPatch } from 'diff';
import { decode } from '../../formats/decode.ts';
import { printable } from '../../formats/index.ts';
import type { Report } from '../../protocol/control.ts';
import { counted } from '../../protocol/text.ts';
import type { AreaHistory, KeptFile, Version } from './history.ts';

const MOST_DIFF_LINES = 1000;
/** The time that a comparison takes grows with the square of this. */
const MOST_CHANGED_LINES = 2000;
const LONGEST_LINE = 1000;

const headingOf = ({ number, when, who, summary }: Version): string =>
  `${number}. ${when.slice(0, 16).replace('T', ' ')} UTC, ${who}: ${summary}`;

/** Newest first. */
export function historyReport(id: string, oldestFirst: readonly Version[]): Report {
  const versions = oldestFirst.toReversed();
  return {
    ok: true,
    lines: [`${id} has ${counted(versions.length, 'version')}.`, ...versions.map(headingOf)],
    versions: versions.map(({ number, who, when, summary }) => ({ number, who, when, summary })),
  };
}

async function changedLines(before: string, after: string): Promise<string[]> {
  const { structuredPatch } = await import('diff');
  const hunks = await new Promise<StructuredPatch | undefined>((callback) => {
    // With a callback it works in small steps, between which the world runs.
    structuredPatch('', '', before, after, '', '', { context: 2, maxEditLength: MOST_CHANGED_LINES, callback });
  }).then((patch) => patch?.hunks);
  if (!hunks) return [`More than ${counted(MOST_CHANGED_LINES, 'line')} differ, which is too many to show.`];
  if (hunks.length === 0) return ['Only the line ends or the encoding differ.'];
  return hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines,
  ]);
}

/** None for what is not text. An absent file is empty. */
async function textOf(history: AreaHistory, id: string, file: KeptFile | undefined): Promise<string | undefined> {
  if (!file) return '';
  if (/\.xlsx$/i.test(file.path)) return undefined;
  const decoded = decode(await history.bytesOf(id, file));
  return 'text' in decoded ? decoded.text : undefined;
}

async function compare(history: AreaHistory, id: string, old: Version | undefined, fresh: Version): Promise<string[]> {
  const byName = (version?: Version): Map<string, KeptFile> =>
    new Map(version?.files.map((file) => [basename(file.path), file]));
  const [before, after] = [byName(old), byName(fresh)];
  const parts: string[][] = [];
  for (const name of new Set([...before.keys(), ...after.keys()])) {
    if (before.get(name)?.fingerprint === after.get(name)?.fingerprint) continue;
    const [was, is] = [await textOf(history, id, before.get(name)), await textOf(history, id, after.get(name))];
    const lines =
      was === undefined || is === undefined
        ? ['It differs, but is not text, so the difference cannot be shown.']
        : await changedLines(was, is);
    parts.push([`--- ${before.has(name) ? name : '(no file)'}`, `+++ ${after.has(name) ? name : '(no file)'}`], lines);
  }
  return parts.flat();
}

/** Up to the latest version, and from the one before that, unless told. */
export async function diffReport(history: AreaHistory, id: string, from?: number, to?: number): Promise<Report> {
  const versions = await history.versions(id);
  const numbered = (wanted: number): Version | undefined => versions.find(({ number }) => number === wanted);
  const fresh = to === undefined ? versions.at(-1) : numbered(to);
  const old = fresh && numbered(from ?? fresh.number - 1);
  if (!fresh || (!old && from !== undefined)) {
    const range = `Those from ${versions[0]?.number} to ${versions.at(-1)?.number} are kept.`;
    return { ok: false, lines: [`${id} has no version ${fresh ? from : to}. ${range}`] };
  }
  if (!old) return { ok: true, lines: [`${id} has no version before ${fresh.number} to compare it with.`] };
  const lines = await compare(history, id, old, fresh);
  const shown = lines
    .slice(0, MOST_DIFF_LINES)
    .map((line) => printable(line.slice(0, LONGEST_LINE).replaceAll('\t', '  ')));
  const more = lines.length > shown.length ? [`... and ${counted(lines.length - shown.length, 'more line')}.`] : [];
  const body = lines.length > 0 ? [...shown, ...more] : ['Their text is the same.'];
  return { ok: true, lines: [`${id}, from version ${old.number} to version ${fresh.number}:`, ...body] };
}
