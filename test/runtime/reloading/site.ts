import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fingerprintOf, readerOf, Reloader } from '../../../server/runtime/reloader.ts';
import { readWorldFiles } from '../../../server/runtime/world-files.ts';
import { scene } from '../../support/scene.ts';
import { temporaryFolder } from '../../support/server.ts';

export const area = (name, exits = '') =>
  `# A comment\nrooms:\n  - id: hall\n    name: ${name}\n${exits && `    exits: { ${exits} }\n`}`;

/** A world on real files. `afterReading` runs between a check and what follows from it. */
export async function site(contents, { folder = temporaryFolder(), settings = {}, paths = [folder], ...options } = {}) {
  const path = (name) => join(folder, name);
  const write = (name, text) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text);
  };
  const read = (name) => readFileSync(path(name), 'utf8');
  for (const [name, text] of Object.entries(contents)) write(name, text);
  const files = { paths, plugins: [] };
  const { areas, texts } = await readWorldFiles(files, settings);
  const s = await scene(undefined, { areas, settings });
  const reader = readerOf(files);
  const readAreas = async (request) => {
    const fresh = await reader(request);
    options.afterReading?.(fresh);
    return fresh;
  };
  const reloader = new Reloader(s.world, readAreas, { places: paths, ...options });
  await reloader.begin(texts);
  const names = () => readdirSync(folder).sort();
  const change = (name, text) => ({
    area: name.split('.')[0],
    file: path(name),
    text,
    expected: names().includes(name) ? fingerprintOf(readFileSync(path(name))) : undefined,
  });
  return {
    s,
    folder,
    reloader,
    path,
    write,
    read,
    names,
    change,
    edit: (name, text) => reloader.rewrite([change(name, text)], { who: 'Ada', summary: 'an edit' }),
    hallOf: (id) => s.world.atlas.rooms.get(`${id}:hall`)?.name,
    story: async (id) =>
      (await reloader.history(id)).versions.map((each) => `${each.number} ${each.who}: ${each.summary}`),
  };
}
