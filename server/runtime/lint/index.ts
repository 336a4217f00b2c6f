import { Atlas, type AreaDef, type RoomDef } from '../../engine/index.ts';
import type { Extensions, Loaded, Problem } from '../../formats/index.ts';
import { ExitLint } from './exits.ts';
import type { Finding } from './finding.ts';
import { lintKeys } from './keys.ts';
import { isSearchedElsewhere, lintReach } from './reach.ts';
import { ResetLint } from './resets.ts';

export { KINDS } from './finding.ts';

/** The loader reports vnums that two files use. Ranges that overlap will lead to that. */
function* lintRanges(areas: readonly AreaDef[]): Generator<Finding> {
  const claims = areas.flatMap((area) => {
    const [low = 0, high = 0] = area.vnums ?? [];
    return area.numbered && high > low ? { area, low, high } : [];
  });
  let widest: (typeof claims)[number] | undefined;
  for (const claim of claims.sort((a, b) => a.low - b.low)) {
    if (widest && claim.low <= widest.high) {
      const theirs = `${widest.area.source.file} (${widest.low} to ${widest.high})`;
      const message = `this area's vnums, ${claim.low} to ${claim.high}, overlap those of ${theirs}.`;
      yield { kind: 'vnums', area: claim.area, path: ['vnums'], message };
    }
    if (!widest || claim.high > widest.high) widest = claim;
  }
}

/** Reads only definitions and changes nothing, so a running world can pass its own atlas. */
export function lintWorld(atlas: Atlas, start: RoomDef | undefined = atlas.defaultStart()): Finding[] {
  const areas = [...atlas.areas.values()];
  const exits = new ExitLint(atlas);
  const resets = new ResetLint(atlas);
  return [
    ...areas.flatMap((area) => (isSearchedElsewhere(area) ? [] : [...exits.findings(area)])),
    ...(start ? lintReach(atlas, start, resets.provided) : []),
    ...lintKeys(atlas, resets.provided),
    ...resets.findings,
    ...lintRanges(areas),
  ];
}

/**
 * The loader's problems and the linter's, in order of file and line. A file that could not be read whole is not
 * linted, since what is lost would make its sound rooms look cut off.
 */
export function withFindings({ areas, problems, readings }: Loaded, rules: Extensions, start?: string): Problem[] {
  const broken = new Set(problems.flatMap(({ severity, kind, file }) => (severity === 'error' && !kind ? file : [])));
  const atlas = new Atlas(areas, rules.prototypes);
  const readingOf = new Map(readings.map((reading) => [reading.area, reading]));
  const all = [...problems];
  const idle = new Map(problems.map(({ file, line, message }, at) => [`${file}:${line}:${message.slice(0, 10)}`, at]));
  const seen = new Set<string>();
  for (const { kind, area, path, message } of lintWorld(
    atlas,
    start === undefined ? start : atlas.destination(start),
  )) {
    const reading = readingOf.get(area);
    const [file, line] = [reading?.fileOf?.(path) ?? reading?.file ?? area.source.file, reading?.lineOf(path) ?? 1];
    if (broken.has(file) || seen.has(`${file}:${line}:${message}`)) continue;
    seen.add(`${file}:${line}:${message}`);
    // A reader may have warned of the same reset, in its own format's terms.
    const twin = kind === 'resets' ? idle.get(`${file}:${line}:this reset`) : undefined;
    const said = twin === undefined ? undefined : all[twin];
    if (twin !== undefined && said) all[twin] = { ...said, kind };
    else all.push({ severity: 'warning', file, line, message, kind });
  }
  const files = new Set([...readings, ...all].map(({ file }) => file));
  const order = new Map([...files].map((file, at) => [file, at]));
  return all.sort((a, b) => (order.get(a.file) ?? 0) - (order.get(b.file) ?? 0) || a.line - b.line);
}
