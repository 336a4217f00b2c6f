import { expect, test } from 'vitest';
import { readableLine } from '../../server/gateway/log.ts';

test('on a terminal an entry is a short line with no escape codes', () => {
  const time = new Date(2020, 0, 1, 14, 3, 7).toISOString();
  expect(readableLine(JSON.stringify({ time, level: 'info', msg: 'Ready.' }))).toBe('14:03:07 Ready.\n');
  expect(readableLine(JSON.stringify({ time, level: 'warn', msg: 'Odd.', name: 'a\x1b[2J', tries: 2 }))).toBe(
    '14:03:07 warn: Odd. name=a?[2J tries=2\n',
  );
});
