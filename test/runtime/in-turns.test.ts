import { setImmediate as turn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inTurns } from '../../server/runtime/in-turns.ts';

test('the first is taken at once, and the rest in order, a few in each turn of the loop', async () => {
  const taken = [];
  const offer = inTurns(3, (items) => taken.push(items.join('')));
  for (const items of ['a', 'b', 'cdef']) offer(items.split(''));
  const seen = [taken.join()];
  for (let turns = 0; turns < 3; turns++) seen.push(await turn().then(() => taken.join()));
  offer(['g']);
  expect([...seen, taken.join()]).toEqual(['a', 'a,bcd', 'a,bcd,ef', 'a,bcd,ef', 'a,bcd,ef,g']);
});
