import { Command } from 'commander';
import type { AreaDef } from '../engine/index.ts';
import { withoutEffect, type Unused } from '../features/coverage/report.ts';
import { areaIdOfFile, describeProblem, loadAreas, printable, type Loaded } from '../formats/index.ts';
import { describeRoute } from '../games/tiles/index.ts';
import { counted } from '../protocol/text.ts';
import { standardRules } from '../runtime/rules.ts';
import { readSettings, type SettingOptions } from './config.ts';
import { configOption, setOption } from './options.ts';

type Counts = Record<'rooms' | 'exits' | 'mobiles' | 'objects' | 'resets' | 'shops', number>;

interface Checked extends Loaded {
  readonly noEffect: readonly Unused[];
  /** What the search of each tile map found, by area id. */
  readonly routes: ReadonlyMap<string, ReturnType<typeof describeRoute>>;
}

/** An area with errors is not searched. A map with no route gets a warning, unless one already gives the reason. */
function withRoutes(loaded: Loaded): Omit<Checked, 'noEffect'> {
  const errors = loaded.problems.filter(({ severity }) => severity === 'error');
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

function countsOf({ rooms, mobiles, objects, resets, shops }: AreaDef): Counts {
  return {
    rooms: rooms.length,
    exits: rooms.reduce((total, room) => total + room.exits.length, 0),
    mobiles: mobiles.length,
    objects: objects.length,
    resets: resets.length,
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

function describeArea(area: AreaDef): string {
  const { rooms, exits, mobiles, objects, resets, shops } = countsOf(area);
  const counts = { room: rooms, exit: exits, creature: mobiles, object: objects, reset: resets, shop: shops };
  const parts = Object.entries({ ...counts, 'help page': area.helps.length, social: area.socials.length })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => counted(count, noun));
  return `${area.source.file} (${area.source.format}): ${parts.join(', ') || 'nothing defined'}`;
}

function describeUnused(unused: readonly Unused[]): string[] {
  return [...new Set(unused.map(({ kind }) => kind))].map((kind) => {
    const names = unused.filter((each) => each.kind === kind).map(({ name, count }) => `${name} (${count})`);
    return `No effect here, ${kind}: ${names.join(', ')}`;
  });
}

function asText({ areas, problems, skipped, routes, noEffect }: Checked): string {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const verdict = `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`;
  return [
    ...areas.flatMap((area) => {
      const found = routes.get(area.id);
      return [
        describeArea(area),
        ...(found?.route ? [`  ${found.summary}`, `  Route: ${found.route.join(', ')}`] : []),
      ];
    }),
    ...skipped.map((name) => `Skipped: ${name}`),
    ...describeUnused(noEffect),
    ...problems.map(describeProblem),
    `${counted(areas.length, 'area')}: ${problems.length > 0 ? verdict : 'no problems'}.`,
  ]
    .map(printable)
    .join('\n');
}

export function checkCommand(): Command {
  return new Command('check')
    .description('load areas and report their problems')
    .argument('<path...>', 'area files, or folders of them')
    .option('--json', 'print one JSON object')
    .addOption(configOption())
    .addOption(setOption())
    .action(async (paths: string[], { json, ...options }: SettingOptions & { json?: boolean }) => {
      const { plugins } = await readSettings(options);
      const rules = standardRules(plugins);
      const read = withRoutes(await loadAreas(paths, rules));
      const loaded = { ...read, noEffect: withoutEffect(rules, read.areas) };
      console.log(json ? asJson(loaded) : asText(loaded));
      if (loaded.problems.some(({ severity }) => severity === 'error')) process.exitCode = 1;
    });
}
