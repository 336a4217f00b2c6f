import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { verdictOn } from '../runtime/walkthroughs/testing.ts';

const DOCS = new URL('../../docs/', import.meta.url);

/** Each walkthrough of a page, with the YAML that comes directly before it. */
function examplesIn(page) {
  const text = readFileSync(new URL(page, DOCS), 'utf8');
  const blocks = [...text.matchAll(/^```(\w*)\n([^]*?)^```\s*/gm)];
  return blocks.flatMap(({ 1: language, 2: walkthrough, index }, at) => {
    if (language !== 'walkthrough') return [];
    const before = blocks[at - 1];
    const area = before?.[1] === 'yaml' && before.index + before[0].length === index ? before[2] : undefined;
    return { where: `${page}:${text.slice(0, index).split('\n').length}`, area, walkthrough };
  });
}

const examples = readdirSync(DOCS)
  .filter((page) => page.endsWith('.md'))
  .flatMap(examplesIn)
  .filter(({ area }) => area !== undefined);

test.each(examples)('the example at $where plays as written', async ({ area, walkthrough }) => {
  const { passed, lines } = await verdictOn(walkthrough, { area });
  expect(passed, lines.join('\n')).toBe(true);
});

test('the references have examples that are run', () => {
  const pages = examples.map(({ where }) => where.split(':')[0]);
  expect(pages).toEqual(expect.arrayContaining(['first-story.md', 'scripts.md', 'triggers.md', 'walkthroughs.md']));
});
