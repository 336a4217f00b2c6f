import fc from 'fast-check';
import { expect, test } from 'vitest';
import { render } from './samples.ts';

const page = (text, display) => render({ kind: 'page', text }, display);
const LEGACY = [
  '   The lane bends past the mill and runs on between two hedges, where the',
  'sparrows quarrel all day long over the grain that falls from the passing',
  'carts.  A gate stands to the north.',
];

test('wraps between words, and cuts only a word longer than the line', () => {
  expect(page('one two three four  five abcdefghijklm', { width: 10 })).toEqual([
    'one two',
    'three four',
    'five',
    'abcdefghij',
    'klm',
  ]);
});

test('measures wide characters and accents by their columns', () => {
  expect(page('日本語の😀文', { width: 5 })).toEqual(['日本', '語の', '😀文']);
  expect(page('cafe\u0301 cafe\u0301', { width: 9 })).toHaveLength(1);
});

test('each wrapped line opens and closes its own colour', () => {
  const text = [
    { text: 'a ' },
    { text: 'deep red sky', colour: 'bright-red', bold: true, role: 'object' },
    { text: '.' },
  ];
  expect(page(text, { width: 8, colour: true })).toEqual(['a \x1b[1;91mdeep\x1b[0m', '\x1b[1;91mred sky\x1b[0m.']);
});

test('keeps indents, blank lines and short lines, and expands tabs', () => {
  expect(page('a   b\n\nc\td\n  one two three four\n', { width: 12 })).toEqual([
    'a   b',
    '',
    'c       d',
    '  one two',
    '  three four',
  ]);
});

test('leaves hand-broken text as written where it fits', () => {
  expect(page(LEGACY.join('\n'))).toEqual(LEGACY);
  expect(page(LEGACY.join('\n'), { width: Infinity })).toEqual(LEGACY);
});

test('fills hand-broken text afresh in a narrower window, up to a break that was meant', () => {
  expect(page([...LEGACY, 'Mind the geese.'].join('\n'), { width: 60 })).toEqual([
    '   The lane bends past the mill and runs on between two',
    'hedges, where the sparrows quarrel all day long over the',
    'grain that falls from the passing carts.  A gate stands to',
    'the north.',
    'Mind the geese.',
  ]);
});

test('does not run columns or items together', () => {
  const first = 'takes you back to the place where you first began to play';
  expect(page(`home    ${first}\nquit    leaves`, { width: 60 }).at(-1)).toBe('quit    leaves');
  expect(page(`- Going home ${first}\n- Quit leaves`, { width: 60 }).at(-1)).toBe('- Quit leaves');
});

test('does not run centred lines together', () => {
  const credits = ['The mill was built by the miller and her sons', 'The hedges were laid by the people of the lane'];
  expect(page(credits.map((line) => line.padStart(60)).join('\n'), { reader: true })).toEqual(credits);
});

test('loses no character and no colour, at any width', () => {
  const word = fc.constantFrom('lane ', 'a ', 'between the two hedges ', '\n', '  ', '日本');
  const span = fc.record({ text: word, colour: fc.constantFrom('red', 'green') });
  const holds = fc.property(
    fc.array(span, { maxLength: 60, size: 'max' }),
    fc.integer({ min: 20, max: 80 }),
    (spans, width) => {
      const coloured = (code, text) => text.replace(/\s/g, '').replace(/./g, `${code}$&`);
      const shown = page(spans, { width, colour: true }).join('');
      expect(
        shown.replace(/\x1b\[3(\d)m(.*?)\x1b\[0m/g, (_, code, text) => coloured(code, text)).replace(/ /g, ''),
      ).toBe(spans.map(({ text, colour }) => coloured(colour === 'red' ? 1 : 2, text)).join(''));
    },
  );
  fc.assert(holds, { seed: 2, numRuns: 300 });
});

test('removes whole escape sequences', () => {
  expect(page('a\x1b[31mb\x1b]0;title\x07c\x1bc\r\x9b2Jd', { colour: true })).toEqual(['abcd']);
});

test('transliterates before it measures', () => {
  expect(page('‘Naïve’ Straße… ½ — ╔═╗ 日', { charset: 'ascii', width: 20 })).toEqual([
    "'Naive' Strasse...",
    '1/2 -- +-+ ?',
  ]);
});

test('a screen reader gets whole paragraphs and no art', () => {
  const art = ['  /\\_/\\', ' ( o.o )', 'MMM   MMM  UUU', '╔════╗', '-=-=-=-=-'];
  const kept = ['Wait... what?', '11-15 22x18', 'B:W21-32:B1-12', '日本'];
  expect(
    page([...art, '__ *** Welcome *** __', '', ...LEGACY, '', ...kept].join('\n'), { reader: true, width: 20 }),
  ).toEqual(['Welcome', LEGACY.join(' ').replace(/ +/g, ' ').trim(), ...kept]);
});

test.each(['日', '😀', '❤️', '👍🏽', '🇫🇷', '1️⃣', '👩‍🚀', '👨‍👩‍👧‍👦', 'e\u0301e\u0301'])(
  '%s takes two columns when wrapped and when padded',
  (wide) => {
    expect(page(wide.repeat(11), { width: 20 })).toEqual([wide.repeat(10), wide]);
    const rows = [
      [wide, 'a'],
      ['four', 'b'],
    ];
    expect(render({ kind: 'table', columns: ['', ''], rows })).toEqual([`${wide}    a`, 'four  b']);
  },
);
