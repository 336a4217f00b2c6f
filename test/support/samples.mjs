import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { FERRY, TBA_FERRY } from './circle.mjs';
import { WORLDS } from './worlds.mjs';

const root = new URL('../../', import.meta.url);

export const textOf = (path) => readFileSync(new URL(path, root), 'utf8');

const areaFiles = readdirSync(new URL('test/', root), { recursive: true })
  .filter((path) => path.endsWith('.are'))
  .map((path) => `test/${path.replaceAll('\\', '/')}`);

/** Small worlds that we wrote, in every format: by name, their files. Any `.are` file among the tests is one. */
export const SAMPLES = {
  ...Object.fromEntries(Object.entries(WORLDS).map(([name, world]) => [name, world(3)])),
  ...Object.fromEntries(areaFiles.map((path) => [path, { [basename(path)]: textOf(path) }])),
  'a zone with a shop': FERRY,
  'a zone with triggers': TBA_FERRY,
  'a list of areas': { ...WORLDS.rom(2), 'area.lst': 'hall.are\n$\n' },
  'a map with rules': { ...WORLDS.csv(20), 'hall.rules.yaml': textOf('areas/valley.rules.yaml') },
};
