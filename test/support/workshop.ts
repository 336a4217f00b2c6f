import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CONSOLE } from '../../server/protocol/building.ts';
import { readerOf, Reloader } from '../../server/runtime/reloader.ts';
import { Workshop } from '../../server/runtime/workshop/index.ts';
import { inspect } from '../../server/runtime/workshop/inspection.ts';
import { placesOf, readWorldFiles } from '../../server/runtime/world-files.ts';
import { scene } from './scene.ts';
import { temporaryFolder } from './server.ts';

export const WREN = { name: 'Wren', role: 'builder' };

/** An in-memory world on these files in a folder of its own, with Wren, a builder who has been granted nothing. */
export async function workshopOn(contents, placeIn = (folder) => ({ paths: [folder] }), features = []) {
  const folder = join(temporaryFolder(), 'world');
  const write = (name, content) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  };
  for (const [name, content] of Object.entries(contents)) write(name, content);
  const files = { ...placeIn(folder), plugins: [] };
  const areasOnDisk = async () => (await readWorldFiles(files, {})).areas;
  const { areas, texts } = await readWorldFiles(files, {});
  const stage = await scene(undefined, { areas, features });
  const { world } = stage;
  const reloader = new Reloader(world, readerOf(files), { places: placesOf(files) });
  await reloader.begin(texts);
  const audited = [];
  const workshop = new Workshop({
    ...files,
    world,
    reloader,
    inspect: (inspection) => inspect(files, {}, inspection),
    audit: (...entry) => audited.push(entry.join(' | ')),
  });
  const ask = (request, editor = CONSOLE) => workshop.handle(editor, request);
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const wren = stage.join(WREN.name, WREN.role);
  return { world, workshop, join: stage.join, wren, folder, write, read, ask, audited, areasOnDisk };
}
