import { readdirSync, readFileSync } from 'node:fs';

export const ROOT = new URL('../../', import.meta.url);
const FENCE = /^```(\w*)\n([^]*?)^```\s*/gm;

export const textOf = (path) => readFileSync(new URL(path, ROOT), 'utf8').replaceAll('\r\n', '\n');
export const proseOf = (page) => textOf(page).replace(FENCE, '');

/** Every page of the manual, by its path from the root. */
export const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'CREDITS.md',
  ...readdirSync(new URL('docs/', ROOT), { recursive: true })
    .filter((path) => path.endsWith('.md'))
    .map((path) => `docs/${path.replaceAll('\\', '/')}`),
];

function blocksOf(page) {
  const text = textOf(page);
  return [...text.matchAll(FENCE)].map(({ 1: language, 2: code, index }, at, all) => {
    const before = all[at - 1];
    const isJoined = before?.[1] === 'yaml' && before.index + before[0].length === index;
    const where = `${page}:${text.slice(0, index).split('\n').length}`;
    return { page, where, language, code, yamlBefore: isJoined ? before[2] : undefined };
  });
}

const BLOCKS = PAGES.flatMap(blocksOf);

/** The fenced examples in a language, on one page or on all. There must be some. */
export function examples(language, page?) {
  const found = BLOCKS.filter((block) => block.language === language && (!page || block.page === page));
  if (found.length === 0) throw new Error(`There is no ${language} example in ${page ?? 'the docs'}.`);
  return found;
}
