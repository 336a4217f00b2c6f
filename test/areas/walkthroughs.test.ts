import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { verdictsAt } from '../runtime/walkthroughs/testing.ts';

const verdicts = await verdictsAt([]);

test.each(verdicts.map((verdict) => [basename(verdict.file), verdict]))('%s passes', (_, { passed, lines }) => {
  expect(passed, lines.join('\n')).toBe(true);
});

test('the college, the valley and Stars each have a walkthrough', () => {
  const areas = verdicts.map(({ file }) => basename(file).split('.')[0]);
  expect(areas).toEqual(expect.arrayContaining(['college', 'valley', 'stars']));
});
