import { setImmediate as turn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inTurns } from '../../server/runtime/in-turns.ts';

test('the first is taken at once, and the rest in order, one in each turn of the loop', async () => {
  const taken = [];
  const offer = inTurns((item) => taken.push(item));
  for (const item of 'abc') offer(item);
  const seen = [taken.join('')];
  for (let turns = 0; turns < 3; turns++) seen.push(await turn().then(() => taken.join('')));
  offer('d');
  expect([...seen, taken.join('')]).toEqual(['a', 'ab', 'abc', 'abc', 'abcd']);
});
