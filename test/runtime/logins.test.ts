import { expect, test } from 'vitest';
import { guestName, nameProblem } from '../../server/runtime/logins/names.ts';
import { LoginThrottle } from '../../server/runtime/logins/throttle.ts';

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

test('logins are counted by address, a minute at a time', () => {
  const throttle = new LoginThrottle(2);
  expect([0, 1, 2].map((now) => throttle.admits('a', now))).toEqual([true, true, false]);
  expect(throttle.admits('b', 3)).toBe(true);
  expect(throttle.admits('a', 59_999)).toBe(false);
  expect(throttle.admits('a', 60_000)).toBe(true);
});
