import { describe, expect, test } from 'vitest';
import { rowsOfScroll } from '../../server/protocol/star-scroll.ts';
import { render } from './samples.ts';

const ASCII = { charset: 'ascii' };
const mapOf = (places, legend = []) => ({ kind: 'map', title: 'Map', places, legend, spoken: ['East: a well.'] });

describe('a map', () => {
  const story = mapOf(
    [
      { column: -1, row: 4, mark: 'A', here: true, ways: ['east', 'southeast'] },
      { column: 1, row: 4, mark: 'B', ways: ['west', 'south', 'east'] },
      { column: 0, row: 5, mark: 'C', ways: ['northwest', 'up'] },
      { column: 1, row: 5, mark: 'D' },
    ],
    [{ mark: 'B', meaning: 'a well' }],
  );

  test('joins its places, and brackets the player', () => {
    expect(render(story, ASCII)).toEqual([
      'Map',
      ' [A]------B--',
      '    \\     |',
      '      C   D',
      '[ ] you are here   B a well',
    ]);
  });

  test('is spoken in words', () => {
    expect(render(story, { reader: true })).toEqual(['Map', 'East: a well.']);
  });

  const tiles = (here) =>
    mapOf(
      Array.from({ length: 21 * 21 }, (_, at) => ({
        column: at % 21,
        row: Math.floor(at / 21),
        mark: String.fromCharCode(97 + (at % 21)),
        here: at === here,
      })),
    );

  test('of 21 by 21 tiles fits a terminal of 80 by 24', () => {
    const lines = render(tiles(0));
    expect(lines).toHaveLength(23);
    expect(lines[1]).toBe('[a]b c d e f g h i j k l m n o p q r s t u');
  });

  test.each([
    [0, '[a]b c d e f g h i'],
    [10, ' g h i j[k]l m n o'],
    [20, ' m n o p q r s t[u]'],
  ])('is cropped around a player in column %i, and says so', (here, row) => {
    const lines = render(tiles(here), { width: 20 });
    expect(lines[1]).toBe(row);
    expect(lines.join(' ')).toContain('Only the nearest part');
  });

  test('stays small when its places are far apart, or there are none', () => {
    const far = [0, 1e9].map((at) => ({ column: at, row: at, mark: 'x', here: at > 0 }));
    expect(render(mapOf(far), { width: Infinity }).length).toBeLessThan(50);
    expect(render(mapOf([]))).toEqual(['Map']);
  });
});

describe('a picture', () => {
  const picture = (art) => ({ kind: 'picture', art, caption: 'A hut.' });

  test('is centred as one block', () => {
    expect(render(picture('   /\\\n  /__\\'), { width: 20 })).toEqual(['         /\\', '        /__\\', 'A hut.']);
  });

  test('loses its sides rather than wrap', () => {
    expect(render(picture('abcdefghijklmnopqrstuvwx\n日本語'), { width: 22 }).slice(0, 2)).toEqual([
      'bcdefghijklmnopqrstuvw',
      ' 本語',
    ]);
  });

  test('keeps its shape in ASCII', () => {
    expect(render(picture('(◕‿◕)→…日|'), ASCII)[0].trim()).toBe('(o_o)>.* |');
  });

  test('is its caption alone to a reader', () => {
    expect(render(picture('hut'), { reader: true })).toEqual(['A hut.']);
  });
});

describe('S5: a scroll', () => {
  const scroll = { kind: 'scroll', seed: 3, length: 250, scene: 'HOME', caption: 'Home at last.' };

  test.each([
    [80, 79],
    [Infinity, 79],
    [221, 220],
  ])('in a window of %d is %i wide', (width, sky) => {
    const expected = rowsOfScroll(scroll, sky).map((row) => row.stars?.trimEnd() ?? expect.stringMatching(/^ +HOME$/));
    expect(render(scroll, { width })).toEqual([...expected, 'Home at last.']);
  });

  test('has four ASCII stars', () => {
    const standIns = { '\u2606': '*', '\u2727': '+', '\u02f3': '.', '\u0f1a': "'" };
    const expected = render(scroll).map((line) => line.replace(/[^ -~]/g, (star) => standIns[star]));
    expect(render(scroll, ASCII)).toEqual(expected);
    expect(new Set(expected.slice(0, 230).join(''))).toEqual(new Set(" *+.'"));
  });

  test('is its caption alone to a reader', () => {
    expect(render(scroll, { reader: true })).toEqual(['Home at last.']);
  });
});
