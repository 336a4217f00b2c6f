import { stat } from 'node:fs/promises';
import { areaIdOf, here, type AreaDef } from '../../engine/index.ts';
import { markupOf, nameMarkupOf } from '../../engine/markup.ts';
import { chartRoom } from '../../features/map/index.ts';
import { areaIdOfFile } from '../../formats/index.ts';
import type { AreaListing, FileProblem } from '../../protocol/building.ts';
import type { Report } from '../../protocol/control.ts';
import { counted, plain } from '../../protocol/text.ts';
import { problemLines } from '../world-files.ts';
import { needsAdopting, type Bench } from './bench.ts';
import type { AreaFile } from './files.ts';
import { allGrants, mayChange } from './grants.ts';
import { Refused } from './refused.ts';

function describeListing({ id, name, rooms, players, problems, isDraft, mayEdit }: AreaListing): string {
  const facts = [
    counted(rooms, 'room'),
    ...(players > 0 ? [counted(players, 'player')] : []),
    ...(problems.length > 0 ? [counted(problems.length, 'problem')] : []),
    ...(isDraft ? ['a draft'] : []),
    ...(mayEdit ? [] : ['not granted to you']),
  ];
  return `${id} (${name}): ${facts.join(', ')}.`;
}

function byArea<Item>(items: Iterable<Item>, areaOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) if (!groups.get(areaOf(item))?.push(item)) groups.set(areaOf(item), [item]);
  return groups;
}

async function stampOf(path: string | undefined): Promise<string> {
  const facts = path === undefined ? undefined : await stat(path).catch(() => undefined);
  return `${facts?.mtimeMs} ${facts?.size}`;
}

/** Lists the areas. Checking reads the whole world, so it is done again only after a change. */
export class AreaList {
  #checked: { readonly stamp: string; readonly report: Promise<Report> } | undefined;

  async report(bench: Bench): Promise<Report> {
    const { world, folder, editor } = bench;
    const running = [...world.atlas.areas.values()];
    const files = await Promise.all(running.map((area) => folder.find(area)));
    const problemsOf = byArea(await this.#problems(bench, files), ({ file }) => areaIdOfFile(file));
    const playersOf = byArea(world.entities.online, (player) => areaIdOf(here(world, player).id));
    const grantsOf = byArea(allGrants(world), ({ area }) => area);
    const areas = running.map((area, at): AreaListing => {
      const { id, name, source, rooms, draft = false } = area;
      const file = files[at];
      return {
        id,
        name: plain(name),
        file: source.file,
        format: source.format,
        rooms: rooms.length,
        players: playersOf.get(id)?.length ?? 0,
        isDraft: draft,
        mayEdit: mayChange(world, editor, id),
        grantedTo: grantsOf.get(id)?.map(({ builder }) => builder) ?? [],
        needsAdopting: file !== undefined && needsAdopting(area, file),
        problems: problemsOf.get(id) ?? [],
      };
    });
    // Of files that have never loaded, such as a new one with a mistake.
    const problems = [...problemsOf].flatMap(([id, own]) => (world.atlas.areas.has(id) ? [] : own));
    return { ok: true, lines: [...areas.map(describeListing), ...problemLines(problems)], areas, problems };
  }

  async #problems({ world, inspect }: Bench, files: (AreaFile | undefined)[]): Promise<readonly FileProblem[]> {
    const folders = [...new Set(files.map((file) => file?.folder))];
    const stamps = await Promise.all([...files.map((file) => file?.path), ...folders].map(stampOf));
    const stamp = [world.atlas.edition, ...stamps].join();
    if (this.#checked?.stamp !== stamp) this.#checked = { stamp, report: inspect({ task: 'check' }) };
    try {
      const { problems, lines } = await this.#checked.report;
      if (!problems) throw new Refused(lines.join('\n'));
      return problems;
    } catch (error) {
      this.#checked = undefined;
      throw error;
    }
  }
}

export function planOf({ world: { atlas } }: Bench, area: AreaDef): Report {
  const rooms = area.rooms.map((room) => ({
    ...chartRoom(atlas, room, room.exits),
    id: room.id,
    writtenName: nameMarkupOf(room.name),
    description: markupOf(room.description),
    leadsTo: Object.fromEntries(
      room.exits.flatMap(({ direction, to }) => {
        const beyond = to === undefined ? undefined : atlas.rooms.resolve(to);
        return beyond ? [[direction, beyond.id]] : [];
      }),
    ),
  }));
  return { ok: true, lines: [`${area.id} has ${counted(rooms.length, 'room')}.`], rooms };
}
