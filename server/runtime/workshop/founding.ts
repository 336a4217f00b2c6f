import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { areaIdOf } from '../../engine/index.ts';
import { isNeverAnArea, SCHEMA_FILE } from '../../formats/names.ts';
import { placeSchema } from '../../formats/native/schema-file.ts';
import type { Report } from '../../protocol/control.ts';
import { listInWords } from '../../protocol/text.ts';
import { areaCalled, changedOnDisk, idOf, mustBeGranted, needsAdopting, type Bench } from './bench.ts';
import { isNative } from './files.ts';
import { grantAfresh } from './grants.ts';
import { Rearrangement } from './rearranging.ts';
import { Refused } from './refused.ts';

const AREA_ID = /^[a-z\d][a-z\d_-]{0,39}$/;
/** On Windows these are devices, whatever ending they are given. */
const DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

const draftCalled = (name: string): string => `# yaml-language-server: $schema=${SCHEMA_FILE}
name: ${JSON.stringify(name)}
draft: true # Closed to players until "area publish".

rooms:
  - id: start
    name: An empty room
    description: Nothing has been built here yet.
`;

export async function createArea(bench: Bench, typed: string, name: string | undefined): Promise<Report> {
  const { world, folder, reloader, editor } = bench;
  const id = idOf(typed);
  if (!AREA_ID.test(id)) throw new Refused('An area\'s id is up to 40 letters, digits, "-" and "_", such as old-mill.');
  const isPrototypes = world.rules.prototypes.some((each) => areaIdOf(each.id) === id);
  if (DEVICE.test(id) || isNeverAnArea(`${id}.yaml`) || isPrototypes) {
    throw new Refused(`"${id}" has a meaning of its own, and cannot be an area's id.`);
  }
  if (world.atlas.areas.has(id)) throw new Refused(`There is an area ${id} already.`);
  const home = await folder.home();
  const path = join(home, `${id}.yaml`);
  const report = await Rearrangement.attempt(home, async (files) => {
    await files.create(path, draftCalled(name?.trim() || id));
    await files.enlist(path);
    await placeSchema(home);
    return reloader.reload(id, { who: editor.name, summary: 'created' });
  });
  if (!report.ok) return report;
  grantAfresh(world, editor, id);
  const next = `Go there with "goto ${id}:start". It is closed to players until "area publish ${id}".`;
  return { ok: true, lines: [`Made the draft area ${id}, in ${basename(path)}.`, next] };
}

/** Converts an area to the native format, or copies a bundled one. Its ids, and so all that has happened in it, stay. */
export async function adoptArea(bench: Bench, typed: string): Promise<Report> {
  const { folder, reloader, inspect, editor } = bench;
  const area = areaCalled(bench, typed);
  mustBeGranted(bench, area.id);
  const file = await folder.locate(area);
  if (!needsAdopting(area, file)) return { ok: true, lines: [`The area ${area.id} can be changed as it is.`] };
  const home = file.isBundled ? folder.copies() : file.folder;
  const heir = join(file.isBundled ? home : dirname(file.path), `${area.id}.yaml`);

  const converted = isNative(area) ? undefined : await inspect({ task: 'convert', area: area.id });
  if (converted && !converted.source) return converted;
  if (converted?.source && converted.source.fingerprint !== area.source.fingerprint) throw changedOnDisk(area);
  const content = converted?.source?.text ?? (await readFile(file.path));

  return Rearrangement.attempt(home, async (files) => {
    // The new file comes first: a crash in between leaves two files to choose from, and never none.
    await files.create(heir, content);
    const aside = file.isBundled ? [] : await files.supersede(file.path, heir);
    if (converted) await placeSchema(dirname(heir));
    const summary = file.isBundled ? 'copied from the bundled world' : `converted from ${basename(file.path)}`;
    const report = await reloader.reload(area.id, { who: editor.name, summary });
    const line = file.isBundled
      ? `Copied ${area.id} to ${heir}, which is used from now on.`
      : `Converted ${area.id} to ${basename(heir)}. Its source is kept as ${listInWords(aside)}.`;
    return report.ok ? { ok: true, lines: [line] } : report;
  });
}
