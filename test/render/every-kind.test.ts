import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { CP437_UPPER_HALF } from '../../server/render/charsets.ts';
import { FORMS } from '../../server/render/forms/index.ts';
import { PLAIN_DISPLAY, renderPrompt } from '../../server/render/index.ts';
import { render, samplesOf } from './samples.ts';

const COLOUR = /\x1b\[[\d;]+m/g;
const fragments = [
  'word',
  ' ',
  '   ',
  '\n',
  '\r',
  '\t',
  '\x07',
  '\x1b',
  '\x1b[2J',
  '\x1b]0;',
  '\x9b',
  '\u202e',
  'é',
  '日本',
  '😀',
  '…',
  'e\u0301',
  '👩‍🚀',
  '❤️',
];
const awkwardText = fc
  .array(fc.constantFrom(...fragments), { maxLength: 60, size: 'max' })
  .map((parts) => parts.join(''));

// The compiler holds FORMS to the kinds of View; this holds the samples to FORMS.
test('every kind has a form and a sample', () => {
  expect(Object.keys(samplesOf('')).toSorted()).toEqual(Object.keys(FORMS).toSorted());
});

describe.each(Object.keys(FORMS))('a %s', (kind) => {
  const sample = samplesOf('“café”')[kind];

  // A grid has marks in place of its colours, and a status line has no colour.
  if (!['grid', 'mine-change'].includes(kind))
    test('has an ANSI form, which is the plain form with colour', () => {
      const ansi = render(sample, { colour: true }).join('\n');
      expect(ansi).toMatch(COLOUR);
      expect(ansi.replace(COLOUR, '')).toBe(render(sample).join('\n'));
    });

  test('has an ASCII form', () => {
    const ascii = render(sample, { charset: 'ascii' }).join('\n');
    expect(ascii).toContain('"cafe"');
    expect(ascii).toMatch(/^[ -~\n]+$/);
  });

  test.each(['cp437', 'latin-1'])('keeps to %s, and keeps the letters that it has', (charset) => {
    const text = render(sample, { charset }).join('\n');
    expect(text).toContain('"café"');
    const upper = charset === 'cp437' ? CP437_UPPER_HALF : '\xa0-\xff';
    expect(text).toMatch(new RegExp(`^[ -~\n${upper}]+$`));
  });

  test('uses no colour that a terminal of sixteen lacks', () => {
    expect(render(sample, { colour: true, depth: '16' }).join('\n')).not.toMatch(/\x1b\[[\d;]*[34]8;/);
  });

  test('has a spoken form with no layout', () => {
    const spoken = render(sample, { reader: true, colour: true, width: 20 });
    expect(spoken).toEqual(render(sample, { reader: true }));
    expect(spoken.join('\n')).toContain('“café”');
    expect(spoken.join('\n')).not.toMatch(/[\x1b|\u2500-\u257f]| {2}/);
  });

  test('is left out as an aside', () => {
    expect(render({ ...sample, aside: true })).toEqual([]);
  });

  test('fits the window and passes on no control character', () => {
    const displays = fc.record({
      width: fc.integer({ min: 20, max: 90 }),
      charset: fc.constantFrom('utf-8', 'cp437', 'latin-1', 'ascii'),
      colour: fc.boolean(),
      reader: fc.boolean(),
    });
    const holds = fc.property(awkwardText, displays, (text, display) => {
      for (const painted of render(samplesOf(text)[kind], display)) {
        const line = display.colour ? painted.replace(COLOUR, '') : painted;
        expect(line).not.toMatch(/[\p{Control}\u202e]/u);
        if (!display.reader && !line.startsWith('Exits:')) {
          expect(stringWidth(line)).toBeLessThanOrEqual(display.width);
        }
      }
    });
    fc.assert(holds, { seed: 2, numRuns: 60 });
  });
});

test('a prompt is one safe line that keeps its last space', () => {
  expect(renderPrompt({ text: '\x1b[2JYour\nnamé? ' }, { ...PLAIN_DISPLAY, charset: 'ascii' })).toBe('Your name? ');
});
