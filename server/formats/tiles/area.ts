import type { AreaDef } from '../../engine/definitions.ts';
import { capitalise, counted, joinText, plain } from '../../protocol/text.ts';
import type { DefPath, Extensions, Problem, Reading, SourceFile } from '../format.ts';
import { rulesNameOf } from '../names.ts';
import { quoted } from '../problems.ts';
import type { Layout, Report } from './cells.ts';
import { gridOf, type Grid, type Reports } from './grid.ts';
import { roomId, roomsOf, tilesOf, type Tile } from './rooms.ts';
import { readRules, RULES_TRAIT, type Rules } from './rules.ts';

const CREDIT = "Based on Peter's Adventure. Its first creator is Peter Dassow, and its source is www.z80.eu.";
const PLAIN_HELP = 'Find money, pay a merchant for a key, and unlock what is locked. Eat and drink to stay alive.';
/** Of each severity. One slip, filled across a large sheet, would otherwise bury the rest. */
const MOST_PROBLEMS = 200;

function startOf(
  grid: Grid,
  tiles: readonly Tile[],
  { start }: Rules['settings'],
  reports: Reports,
): number | undefined {
  const index = start ? grid.find(start) : 0;
  if (tiles[index]?.isOpen) return index;
  if (index < 0) {
    const corners = `${grid.address(0)} to ${grid.address(tiles.length - 1)}`;
    reports.rule('error', 'start', `the start ${quoted(start ?? '')} is not on the map, which runs from ${corners}.`);
    return undefined;
  }
  const message = `the start, cell ${grid.shownAs(index)}, is blocked.`;
  if (start) reports.rule('error', 'start', `${message} Choose a tile that can be entered.`);
  else reports.map('error', grid.cells[0]?.line ?? 1, `${message} Open it, or give a "start" in ${reports.rulesFile}.`);
  return undefined;
}

function wordsOf(id: string, settings: Rules['settings']): Pick<AreaDef, 'name' | 'credits' | 'helps'> {
  const name = settings.name ?? capitalise(id);
  const own = settings.credits?.trim() ?? '';
  const isCredited = own.includes('Peter Dassow') && own.includes('www.z80.eu') && /first creat/i.test(own);
  const credits = isCredited ? own : `${own}\n${CREDIT}`.trim();
  const keywords = [...new Set([id, plain(name).toLowerCase()])];
  return { name, credits, helps: [{ keywords, text: joinText([settings.help ?? PLAIN_HELP, credits], '\n\n') }] };
}

/** Makes an area of the tiles that `find` finds in a file. */
export function readMap(
  file: SourceFile,
  extensions: Extensions,
  find: (report: Report) => Layout | undefined,
): Reading {
  const rules = readRules(file.rules, extensions);
  const rulesFile = file.rules?.name ?? rulesNameOf(file.name);
  const problems: Problem[] = [...rules.problems];
  const counts = { error: 0, warning: 0 };
  const reports: Reports = {
    rulesFile,
    map(severity, line, message) {
      counts[severity] += 1;
      if (counts[severity] > MOST_PROBLEMS + 1) return;
      const enough = `there are more than ${counted(MOST_PROBLEMS, severity)}. Mend these to see the rest.`;
      problems.push({ severity, file: file.name, line, message: counts[severity] > MOST_PROBLEMS ? enough : message });
    },
    rule: (severity, key, message) => problems.push({ severity, file: rulesFile, line: rules.lineOf([key]), message }),
  };

  const layout = find(reports.map);
  // Broken rules may hold the width and the start, so neither can be judged without them.
  const areRulesSound = rules.problems.length === 0;
  const grid =
    layout && (areRulesSound || layout.kind !== 'list') ? gridOf(layout, rules.settings, reports) : undefined;
  if (!grid) return { problems, lineOf: () => 1 };
  const tiles = tilesOf(grid, reports.map);
  const start = areRulesSound ? startOf(grid, tiles, rules.settings, reports) : undefined;
  // Without its broken tiles, a map would seem to lack what it needs.
  if (start === undefined || counts.error > 0) return { problems, lineOf: () => 1 };

  const lines = grid.cells.filter((_, index) => tiles[index]?.isOpen).map(({ line }) => line);
  // A fault of the trait as a whole, such as a map that nobody can win, lies in the map.
  const isRule = (path: DefPath): boolean => file.rules !== undefined && path[0] === 'traits' && path.length > 2;
  return {
    area: {
      id: file.id,
      ...wordsOf(file.id, rules.settings),
      realm: 'tiles',
      start: roomId(file.id, grid, start),
      rooms: roomsOf(file.id, grid, tiles),
      objects: [],
      mobiles: [],
      resets: [],
      shops: [],
      specials: [],
      programs: [],
      socials: [],
      traits: { [RULES_TRAIT]: rules.data },
    },
    problems,
    fileOf: (path) => (isRule(path) ? rulesFile : file.name),
    lineOf(path) {
      if (isRule(path)) return rules.lineOf(path.slice(2));
      return (path[0] === 'rooms' ? lines[Number(path[1])] : undefined) ?? 1;
    },
  };
}
