import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { Atlas, type AreaDef } from '../engine/index.ts';
import { describeProblem, loadAreas, printable } from '../formats/index.ts';
import { counted } from '../protocol/text.ts';
import { drawMap, MOST_ROOMS } from '../runtime/map-drawing/index.ts';
import { standardRules } from '../runtime/rules.ts';
import { nothingWritten, refuseErrors } from './nothing-written.ts';
import { readSettings, type SettingOptions } from './settings/config.ts';
import { Failure } from './failure.ts';
import { configOption, lenientOption, setOption } from './options.ts';

interface Options extends SettingOptions {
  readonly out: string;
  readonly area?: readonly string[];
  readonly lenient?: boolean;
}

/** So that a slip of the hand cannot replace an area's file with a picture. */
function svgFile(name: string): string {
  if (/\.svg$/i.test(name)) return name;
  throw new InvalidArgumentError('The name must end in .svg.');
}

function chosenAreas(atlas: Atlas, ids: readonly string[] = [...atlas.areas.keys()]): AreaDef[] {
  const areas = ids.map((id) => {
    const area = atlas.areas.get(id.toLowerCase());
    if (area) return area;
    throw nothingWritten([`There is no area "${id}". These were read: ${[...atlas.areas.keys()].join(', ')}.`]);
  });
  return [...new Set(areas)].filter(({ rooms }) => rooms.length > 0);
}

async function map(paths: string[], { out, area: ids, lenient, ...options }: Options): Promise<string[]> {
  const rules = standardRules((await readSettings(options)).plugins);
  const { areas: loaded, problems } = await loadAreas(paths, rules, { lenient });
  refuseErrors(problems, 'draw');

  const atlas = new Atlas(loaded);
  const areas = chosenAreas(atlas, ids);
  const rooms = areas.reduce((sum, area) => sum + area.rooms.length, 0);
  if (rooms === 0) throw nothingWritten(['There are no rooms to draw.']);
  if (rooms > MOST_ROOMS) {
    const advice = areas.length > 1 ? ' Choose some of the areas with --area.' : '';
    throw nothingWritten([
      `A map holds at most ${counted(MOST_ROOMS, 'room')}, and this has ${counted(rooms, 'room')}.${advice}`,
    ]);
  }

  try {
    await mkdir(dirname(out), { recursive: true });
    await writeFile(out, drawMap(atlas, areas));
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new Failure(printable(`Could not write ${out}: ${error.message}.`));
  }
  return [
    ...problems.filter(({ leftOut }) => leftOut).map(describeProblem),
    `Drew ${counted(rooms, 'room')} of ${counted(areas.length, 'area')} in ${out}. Open it in a web browser.`,
  ];
}

export function mapCommand(): Command {
  return new Command('map')
    .description(`draw the rooms of areas as a picture, up to ${counted(MOST_ROOMS, 'room')}`)
    .argument('<path...>', 'area files, or folders of them')
    .requiredOption('--out <file.svg>', 'the picture to write or replace', svgFile)
    .option(
      '--area <id>',
      'draw only this area, and use the others to name where its exits lead; may be repeated',
      (id: string, earlier: string[] | undefined) => [...(earlier ?? []), id],
    )
    .addOption(lenientOption())
    .addOption(configOption())
    .addOption(setOption())
    .action(async (paths: string[], options: Options) => {
      console.log((await map(paths, options)).map(printable).join('\n'));
    });
}
