import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { tableGame } from '../../server/games/table/index.ts';
import { scene } from '../support/scene.ts';
import { examples, proseOf, ROOT } from './pages.ts';

const PAGE = 'CONTRIBUTING.md';
const [command, , game, , format] = examples('ts', PAGE).map(({ code }) => code);

/** Loads an example as though it stood in that folder of the server. */
function load(code, folder) {
  // Inside the project, where its packages are found; and ignored by git.
  const scratch = mkdtempSync(fileURLToPath(new URL('dist/example-', ROOT)));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const moved = code.replace(/(?<=from ')\.[^']*/g, (path) => posix.join('../../server', folder, path));
  writeFileSync(join(scratch, 'example.ts'), moved);
  return import(/* @vite-ignore */ join(scratch, 'example.ts'));
}

test('the command works', async () => {
  const { polish } = await load(`${command}export { polish };`, 'features/items');
  const area = 'rooms: [{ id: a, name: A, objects: [lamp] }]\nobjects: [{ id: lamp, name: a lamp }]';
  const [ada] = (await scene(area, { features: [{ name: 'polish', commands: [polish] }] })).cast('Ada');
  expect(ada.asks('get lamp', 'polish lamp')).toBe('You polish a lamp.');
  expect(ada.asks('polish lamp')).toBe('A lamp is shining already.');
});

test('the game can be won', async () => {
  const { matches } = await load(game, 'games/matches');
  const area = 'rooms: [{ id: a, name: A, objects: [games:matches] }]';
  const [ada, bo] = (await scene(area, { features: [tableGame(matches)] })).cast('Ada', 'Bo');
  ada.types('sit');
  bo.types('sit');
  ada.types('move 3');
  bo.types('move 3');
  expect(ada.asks('move 3')).toMatch(/Ada wins.*the last match is taken/);
});

test('the format reads its sample, and gives the line of a slip', async () => {
  const { corridorFormat } = await load(format, 'formats/corridor');
  const file = { id: 'house', name: 'house.txt', text: examples('corridor', PAGE)[0].code };
  expect(corridorFormat.recognises(file)).toBe(true);
  const { area, problems } = corridorFormat.read(file);
  expect(problems).toEqual([]);
  const areas = [{ ...area, source: { file: file.name, format: 'corridor', fingerprint: '1' } }];
  expect((await scene(undefined, { areas })).cast('Ada')[0].asks('east')).toMatch(/^The Hall\nA clock ticks/);
  expect(corridorFormat.read({ ...file, text: `${file.text}A cupboard` }).problems).toMatchObject([{ line: 4 }]);
});

test('the files that it sends a reader to exist', () => {
  const named = proseOf(PAGE).match(/(?<=`)(server|test|schema|areas|docs)\/[\w./-]+(?=`)/g);
  const missing = named.filter((path) => !existsSync(new URL(path, ROOT)));
  expect(missing.filter((path) => !/polish|matches|corridor/.test(path))).toEqual([]);
});
