import { Command, Option } from 'commander';
import { startSetting, valueOf, type AreaDef } from '../engine/index.ts';
import { withoutEffect, type Unused } from '../features/coverage/report.ts';
import {
  areaIdOfFile,
  describeProblem,
  isError,
  loadAreas,
  printable,
  type Loaded,
  type Problem,
} from '../formats/index.ts';
import { describeRoute } from '../games/tiles/index.ts';
import { counted } from '../protocol/text.ts';
import { withFindings } from '../runtime/lint/index.ts';
import { standardRules } from '../runtime/rules.ts';
import { readSettings, type SettingOptions } from './settings/config.ts';
import { configOption, lenientOption, setOption } from './options.ts';
import { KIND_NAMES, kindOf, summaryOf } from './problem-report.ts';
import { withProgress } from './progress/index.ts';

/** With more areas and problems than this, the areas are added up, unless `--all` is given. */
const MOST_LINES = 20;
const MOST_NAMES = 5;
const LENIENT_ADVICE = 'To load all but the damaged records, add --lenient.';

interface Options extends SettingOptions {
  readonly json?: boolean;
  readonly lenient?: boolean;
  readonly all?: boolean;
  readonly only?: string;
  readonly in?: string;
}

type Counts = Record<'rooms' | 'exits' | 'mobiles' | 'objects' | 'resets' | 'shops', number>;

interface Checked extends Loaded {
  readonly noEffect: readonly Unused[];
  /** What the search of each tile map found, by area id. */
  readonly routes: ReadonlyMap<string, ReturnType<typeof describeRoute>>;
}

/** An area with errors is not searched. A map with no route gets a warning, unless one already gives the reason. */
function withRoutes(loaded: Loaded): Omit<Checked, 'noEffect'> {
  const errors = loaded.problems.filter(isError);
  const broken = new Set(errors.map(({ file }) => areaIdOfFile(file)));
  const routes = new Map(
    loaded.areas.filter(({ id }) => !broken.has(id)).map((area) => [area.id, describeRoute(area)]),
  );
  const problems = [...loaded.problems];
  for (const { id, source } of loaded.areas) {
    const found = routes.get(id);
    if (!found || found.route) continue;
    const reason = found.summary.slice(found.summary.indexOf(':') + 1);
    if (problems.some(({ file, message }) => areaIdOfFile(file) === id && message.endsWith(reason))) continue;
    problems.push({ severity: 'warning', file: source.file, line: 1, message: found.summary });
  }
  return { ...loaded, problems, routes };
}

/** An exit or a reset that is only kept counts too, so that the figures are those of the file. */
function countsOf(area: AreaDef): Counts {
  const { rooms, mobiles, objects, resets, shops } = area;
  const kept = [area, ...rooms].flatMap((part) => part.kept ?? []);
  const keptAs = (name: string): number => kept.filter((each) => each.name === name).length;
  return {
    rooms: rooms.length,
    exits: rooms.reduce((total, room) => total + room.exits.length, keptAs('exit')),
    mobiles: mobiles.length,
    objects: objects.length,
    resets: resets.length + keptAs('reset'),
    shops: shops.length,
  };
}

function asJson({ areas, problems, skipped, routes, noEffect }: Checked): string {
  const summaries = areas.map((area) => {
    const { file, format } = area.source;
    const found = routes.get(area.id);
    return { id: area.id, file, format, ...countsOf(area), route: found?.route, routeSummary: found?.summary };
  });
  return JSON.stringify({ areas: summaries, problems, skipped, noEffect }, undefined, 2);
}

function describeContents(areas: readonly AreaDef[]): string {
  const totals = new Map<string, number>();
  for (const area of areas) {
    const { rooms, exits, mobiles, objects, resets, shops } = countsOf(area);
    const counts = { room: rooms, exit: exits, creature: mobiles, object: objects, reset: resets, shop: shops };
    const all = { ...counts, 'help page': area.helps.length, social: area.socials.length };
    for (const [noun, count] of Object.entries(all)) totals.set(noun, (totals.get(noun) ?? 0) + count);
  }
  return (
    [...totals].flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : [])).join(', ') || 'nothing defined'
  );
}

function describeArea(area: AreaDef): string {
  return `${area.source.file} (${area.source.format}): ${describeContents([area])}`;
}

/** One line for each format. */
function describeWorld(areas: readonly AreaDef[]): string[] {
  return [...new Set(areas.map(({ source }) => source.format))].map((format) => {
    const alike = areas.filter(({ source }) => source.format === format);
    return `${counted(alike.length, 'file')} (${format}): ${describeContents(alike)}`;
  });
}

function shortened(names: readonly string[], most: number): string {
  const more = names.length - most;
  return names.slice(0, most).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function describeUnused(unused: readonly Unused[], most: number): string[] {
  return [...new Set(unused.map(({ kind }) => kind))].map((kind) => {
    const names = unused.filter((each) => each.kind === kind).map(({ name, count }) => `${name} (${count})`);
    return `No effect here, ${kind}: ${shortened(names, most)}`;
  });
}

function overview({ areas, problems, skipped, routes, noEffect }: Checked, { all }: Options): string[] {
  const isBrief = !all && areas.length > 1 && areas.length + problems.length > MOST_LINES;
  const routeOf = ({ id }: AreaDef): string[] => {
    const found = routes.get(id);
    return found?.route ? [`  ${found.summary}`, `  Route: ${found.route.join(', ')}`] : [];
  };
  const unusedNames = noEffect.map(({ name, count }) => `${name} (${count})`);
  return [
    ...(isBrief ? describeWorld(areas) : areas.flatMap((area) => [describeArea(area), ...routeOf(area)])),
    ...(all || skipped.length <= MOST_NAMES
      ? skipped.map((name) => `Skipped: ${name}`)
      : [`Skipped: ${shortened(skipped, MOST_NAMES)}`]),
    ...(isBrief && noEffect.length > MOST_NAMES
      ? [`No effect here: ${shortened(unusedNames, MOST_NAMES)} (--all)`]
      : describeUnused(noEffect, Infinity)),
  ];
}

function isWanted(problem: Problem, options: Options): boolean {
  const isOfKind = options.only === undefined || kindOf(problem) === options.only;
  return isOfKind && (options.in === undefined || areaIdOfFile(problem.file) === areaIdOfFile(options.in));
}

function asText(checked: Checked, options: Options): string {
  const { areas, problems } = checked;
  const errors = problems.filter(isError).length;
  const verdict = `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`;
  const total = `${counted(areas.length, 'area')}: ${problems.length > 0 ? verdict : 'no problems'}`;
  const wanted = problems.filter((problem) => isWanted(problem, options));
  const lines =
    options.only === undefined && options.in === undefined
      ? [
          ...overview(checked, options),
          ...(options.all ? problems.map(describeProblem) : summaryOf(problems)),
          ...(problems.some(({ severity, leftOut }) => severity === 'error' && leftOut) ? [LENIENT_ADVICE] : []),
          `${total}.`,
        ]
      : [...wanted.map(describeProblem), `${total}, of which ${wanted.length} shown.`];
  return lines.map(printable).join('\n');
}

export function checkCommand(): Command {
  return new Command('check')
    .description('load areas and report their problems')
    .argument('<path...>', 'area files, or folders of them')
    .option('--json', 'print one JSON object, with every problem')
    .option('--all', 'list every area and problem, however many')
    .addOption(new Option('--only <kind>', 'list the problems of one kind').choices(KIND_NAMES))
    .option('--in <file>', 'list the problems of one file')
    .addOption(lenientOption())
    .addOption(configOption())
    .addOption(setOption())
    .action(async (paths: string[], options: Options) => {
      const { plugins, settings } = await readSettings(options);
      const rules = standardRules(plugins);
      const loaded = await withProgress(async ({ step }) => {
        const read = await loadAreas(paths, rules, { lenient: options.lenient, onProgress: step });
        step('Looking for slips');
        const routed = withRoutes(read);
        const problems = withFindings(routed, rules, valueOf(startSetting, settings));
        return { ...routed, problems, noEffect: withoutEffect(rules, read.areas) };
      });
      console.log(options.json ? asJson(loaded) : asText(loaded, options));
      if (loaded.problems.some(isError)) process.exitCode = 1;
    });
}
