import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PAGES, proseOf, ROOT } from './pages.ts';

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
const anchorsOf = (page) => [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));

function linksOf(page) {
  return [...proseOf(page).matchAll(/\]\(([^)\s]+)\)/g)]
    .map(([, target]) => new URL(target, new URL(page, ROOT)))
    .filter(({ protocol }) => protocol === 'file:')
    .map(({ pathname, hash }) => ({ path: pathname.slice(ROOT.pathname.length), anchor: hash.slice(1) }));
}

const exists = (path) => existsSync(new URL(path, ROOT));

test.each(PAGES)('the links of %s lead to files and headings that exist', (page) => {
  const isSound = ({ path, anchor }) => exists(path) && (!anchor || anchorsOf(path).includes(anchor));
  expect(linksOf(page).filter((link) => !isSound(link))).toEqual([]);
});

test('the source files that the docs name exist', () => {
  const named = PAGES.filter((page) => page !== 'CONTRIBUTING.md').flatMap(
    (page) => proseOf(page).match(/(?<=`)(server|test|clients|scripts|areas|examples|schema)\/[\w./-]+(?=`)/g) ?? [],
  );
  expect(named).toContain('test/crashes/kills.test.ts');
  expect(named.filter((path) => !exists(path))).toEqual([]);
});

test('every page is listed in the README, or with the rules', () => {
  const listed = ['README.md', 'docs/rules.md'].flatMap(linksOf).map(({ path }) => path);
  expect(PAGES.filter((page) => page !== 'README.md' && !listed.includes(page))).toEqual([]);
});
