import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describeProblem, readAreas } from '../../server/formats/index.ts';
import { temporaryFolder } from '../support/server.ts';

export const EXTENSIONS = {
  traits: [],
  realms: new Map([
    ['adventure', {}],
    ['tiles', {}],
  ]),
  prototypes: [{ id: 'games:checkers' }],
};

/** Reads contents by file name. `said` has the problems as they are printed. */
export async function read(files, more = {}) {
  const sources = Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content) }));
  const loaded = await readAreas(sources, { ...EXTENSIONS, ...more });
  return { ...loaded, area: loaded.areas[0], said: loaded.problems.map(describeProblem) };
}

/** A folder with these files, which lasts as long as the test. */
export function folderOf(files) {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
