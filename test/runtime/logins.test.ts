import { expect, test } from 'vitest';
import { guestName, nameProblem } from '../../server/runtime/logins/names.ts';
import { Tally } from '../../server/runtime/logins/tally.ts';

test('names are 3 to 16 Latin letters', () => {
  for (const name of ['Ada', 'zoë', 'Zoe\u0308', 'a'.repeat(16)]) expect(nameProblem(name)).toBeUndefined();
  for (const name of ['Al', 'a'.repeat(17), 'Ada2', 'A da', '\u0410da', 'guest', 'ALL', ''])
    expect(nameProblem(name)).toBeDefined();
});

test('made-up guest names are valid and never repeat', () => {
  const names = Array.from({ length: 30_000 }, (_, number) => guestName(number));
  expect(names.filter((name) => nameProblem(name))).toEqual([]);
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(names.length);
});

test('a tally forgets a count after its span, and its oldest key when it is full', () => {
  const tally = new Tally(60, 2);
  for (const [now, key] of ['a', 'a', 'b'].entries()) tally.add(key, now);
  expect([tally.count('a', 59), tally.count('a', 60), tally.count('b', 60)]).toEqual([2, 0, 1]);
  tally.add('c', 3);
  expect(['a', 'b', 'c'].map((key) => tally.count(key, 3))).toEqual([0, 1, 1]);
});
