import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Dice } from '../../../server/engine/index.ts';
import { expressionProblem } from '../../../server/games/maths/index.ts';
import { readAnswer } from '../../../server/games/maths/rules/answers.ts';
import { colourFaults, contrast } from '../../../server/games/maths/rules/contrast.ts';
import { blankSheet, erased, moved, textIn, typed } from '../../../server/games/maths/rules/cursor.ts';
import { fromDigits, inDigits } from '../../../server/games/maths/rules/decimal.ts';
import { bandFits, fits } from '../../../server/games/maths/rules/fit.ts';
import { hintFor } from '../../../server/games/maths/rules/hints.ts';
import { cellsOf, layOut, placesOf } from '../../../server/games/maths/rules/layout.ts';
import { pictureOf } from '../../../server/games/maths/rules/picture.ts';
import { drawProblem, USUAL_DIFFICULTY } from '../../../server/games/maths/rules/problems.ts';
import { kindOf, workOut } from '../../../server/games/maths/rules/steps.ts';
import { columnsOf } from '../../../server/games/maths/rules/working.ts';
import { GRID_COLOURS } from '../../../server/protocol/mine-views.ts';

const GRID = { columns: 40, rows: 9 };
const WORKED = '123+45.6-788+900-876+53.4+210=';
const LEVELS = [1, 2, 3, 4, 5, 6, 7];
const BANDS = [1, 2, 3, 4, 5, 6, 7, 8];
const STYLES = ['pair', 'chain', 'mixed'];

const layout = (text, step = 0) => layOut(workOut(text), step, GRID);
const results = (text) => workOut(text).steps.map(({ result }) => inDigits(result));
const numbersIn = (text) => text.match(/[\d.]+/g).map(Number);
const operatorsIn = (texts) =>
  [
    ...new Set(
      [texts]
        .flat()
        .join('')
        .match(/[-+×÷]/g),
    ),
  ]
    .toSorted()
    .join('');

function drawn(level, band, style, count = 40) {
  const dice = Dice.seeded(level * 10 + band);
  return Array.from({ length: count }, () => drawProblem(dice, USUAL_DIFFICULTY, { level, band, style }));
}

/** The grid with the marks of its input cells drawn in. */
function sketch(text, step = 0) {
  const grid = layout(text, step);
  const { rows, inputs } = pictureOf(grid, blankSheet(grid));
  const lines = rows.map((row, y) => row.replace(/ /g, (_, x) => inputs[y][x]).trimEnd());
  return lines.join('\n').trimEnd().split('\n');
}

/** Recursive descent over fractions, sharing nothing with the game. It notes any division that is not whole. */
function evaluate(text) {
  const tokens = text.match(/[\d.]+|./g);
  let whole = true;
  function atom() {
    const token = tokens.shift();
    if (token !== '(') return [BigInt(token.replace('.', '')), 10n ** BigInt(token.split('.')[1]?.length ?? 0)];
    const inner = sum();
    tokens.shift();
    return inner;
  }
  function product() {
    let [n, d] = atom();
    while (tokens[0] === '×' || tokens[0] === '÷') {
      const [operator, [m, e]] = [tokens.shift(), atom()];
      [n, d] = operator === '×' ? [n * m, d * e] : [n * e, d * m];
      if (operator === '÷' && n % d !== 0n) whole = false;
    }
    return [n, d];
  }
  function sum() {
    let [n, d] = product();
    while (tokens[0] === '+' || tokens[0] === '-') {
      const [operator, [m, e]] = [tokens.shift(), product()];
      [n, d] = [n * e + (operator === '+' ? m : -m) * d, d * e];
    }
    return [n, d];
  }
  return { value: sum(), whole };
}

describe('problems', () => {
  test('D24: the level picks the operator, and the band the operands', () => {
    expect([1, 2, 3, 4].map((level) => operatorsIn(drawn(level, 3, 'pair')))).toEqual(['+', '-', '×', '÷']);
    const tops = [0, 10, 100, 1000, 5000, 10_000, 50_000, 100_000, 200_000];
    for (const band of BANDS) {
      const dividends = drawn(4, band, 'chain').map((text) => numbersIn(text)[0]);
      const operands = [...drawn(1, band, 'chain').flatMap(numbersIn), ...dividends];
      expect(Math.min(...operands)).toBeGreaterThan(tops[band - 1]);
      expect(Math.max(...operands)).toBeLessThanOrEqual(tops[band]);
    }
  });

  test('D25: a pair has two terms, a chain repeats one operator, and a mixed sum has one term more', () => {
    const terms = (style) => BANDS.map((band) => numbersIn(drawn(7, band, style, 1)[0]).length);
    expect(terms('pair')).toEqual([2, 2, 2, 2, 2, 2, 2, 2]);
    expect(terms('chain')).toEqual([2, 2, 3, 3, 4, 4, 5, 5]);
    expect(terms('mixed')).toEqual([3, 3, 4, 4, 5, 5, 6, 6]);
    for (const text of drawn(7, 8, 'chain')) expect(operatorsIn(text)).toHaveLength(1);
    expect([1, 2, 3, 4].map((level) => operatorsIn(drawn(level, 1, 'mixed')))).toEqual(['+', '+-', '+-×', '+-×÷']);
    for (const text of drawn(2, 1, 'mixed')) expect(kindOf(workOut(text))).toBe('mixed');
  });

  test('D26: tenths at level 5, three operators at 6, and all four with brackets at 7', () => {
    for (const text of drawn(5, 2, 'pair')) expect(text).toMatch(/^\d+\.[1-9][-+]\d+\.[1-9]$/);
    expect([5, 6, 7].map((level) => operatorsIn(drawn(level, 2, 'pair')))).toEqual(['+-', '+-×', '+-×÷']);
    for (const text of [...drawn(7, 3, 'chain'), ...drawn(7, 8, 'mixed')])
      expect(text).toMatch(/^[^()]*\([^()]+\)[^()]*$/);
    expect([...drawn(7, 2, 'chain'), ...drawn(6, 8, 'mixed')].join('')).not.toContain('(');
    expect(drawn(2, 2, 'pair').some((text) => workOut(text).answer.units < 0n)).toBe(true);
    expect(results('0.1+0.2')).toEqual(['0.3']);
    expect(results('9007199254740993*3')).toEqual(['27021597764222979']);
  });

  test('every level, band and style agrees with an independent evaluation, and each step fits the grid', () => {
    const orders = LEVELS.flatMap((level) => BANDS.flatMap((band) => STYLES.map((style) => ({ level, band, style }))));
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const dice = Dice.seeded(seed);
        for (const order of orders) {
          const text = drawProblem(dice, USUAL_DIFFICULTY, order);
          const [sum, { value, whole }] = [workOut(text), evaluate(text)];
          expect(whole, text).toBe(true);
          expect(sum.answer.units * value[1], text).toBe(value[0] * 10n ** BigInt(sum.answer.places));
          expect(text).not.toMatch(/[×÷](?![2-9](?![\d.]))/);
          for (const step of sum.steps.keys()) {
            const { cells } = layOut(sum, step, GRID);
            expect(
              cells.every(({ at: [x, y] }) => x < 40 && y < 9),
              text,
            ).toBe(true);
          }
        }
      }),
      { seed: 5, numRuns: 10 },
    );
  });

  test('whatever data is passed as fitting brings only sums that fit', () => {
    const size = fc.record({ columns: fc.integer({ min: 10, max: 45 }), rows: fc.integer({ min: 6, max: 10 }) });
    const most = fc.constantFrom(1, 9, 49, 99, 4999, 999_999);
    const order = fc.record({
      level: fc.constantFrom(...LEVELS),
      band: fc.constant(1),
      style: fc.constantFrom(...STYLES),
    });
    fc.assert(
      fc.property(size, most, fc.integer({ min: 2, max: 7 }), order, fc.nat(), (grid, top, terms, each, seed) => {
        const difficulty = { ranges: [[top, top]], terms: [terms] };
        fc.pre(bandFits(difficulty, 1, grid));
        expect(fits(workOut(drawProblem(Dice.seeded(seed), difficulty, each)), grid)).toBe(true);
      }),
      { seed: 5, numRuns: 500 },
    );
    expect(BANDS.filter((band) => !bandFits(USUAL_DIFFICULTY, band, GRID))).toEqual([]);
  });

  test('a written expression is checked', () => {
    for (const text of [WORKED, '(12 + 3) x 4', '-5 − -3', '23*45', '8.4/4'])
      expect(expressionProblem(text)).toBeUndefined();
    for (const text of ['', '7', '1+', '(1+2', '1+2)', '()', '1 2+3', 'two+2', '1..2+3', '2(3)'])
      expect(expressionProblem(text), text).toMatch(/cannot be read/);
    for (const text of ['7/2', '1/0', '3/1.5']) expect(expressionProblem(text)).toMatch(/not an exact division/);
    expect(expressionProblem(`${'9'.repeat(45)}+1`)).toMatch(/does not fit a grid of 40 by 9/);
    expect(expressionProblem('1+'.repeat(5000))).toMatch(/longer than 200/);
    const noise = fc.string({ unit: fc.constantFrom(...'0129.+-*/() ='.split('')) });
    fc.assert(
      fc.property(noise, (text) => void expressionProblem(text)),
      { seed: 5, numRuns: 1000 },
    );
  });
});

describe('the grid', () => {
  test('D31: brackets come first, then multiplying and dividing, each from the left', () => {
    expect(results('2+3*4-10/5')).toEqual(['12', '2', '14', '12']);
    expect(results('2*3+(9-5)/2')).toEqual(['4', '6', '2', '8']);
  });

  test('D32: the worked sum stands above its first step, aligned on the point', () => {
    expect(results(WORKED)).toEqual(['168.6', '-619.4', '280.6', '-595.4', '-542', '-332']);
    expect(sketch(WORKED)).toEqual([`${WORKED}????`, '', '  ^^^', '  123.0', '+  45.6', '───────', '  ?????']);
  });

  test('D31: a negative result or operand brings a cell for the sign', () => {
    expect(sketch(WORKED, 2).slice(2)).toEqual(['   ^^^', '  -619.4', '+  900.0', '────────', '  ??????']);
    const signs = [0, 1, 2].map((step) => cellsOf(layout(WORKED, step), 'step')[0].content.holds === 'sign');
    expect(signs).toEqual([false, true, true]);
  });

  test('D31: multiplying and dividing are set out as at school', () => {
    expect(sketch('347*6').slice(2)).toEqual(['  ^^^', '   347', '×    6', '──────', '  ????']);
    expect(sketch('23*45').slice(2)).toEqual(['    23', '×   45', '──────', '   ^^^', '   ^^^', '──────', '  ????']);
    expect(sketch('252/7').slice(2)).toEqual(['   ??', ' ────', '7)252', '   ^^']);
  });

  test('D28: it is 40 by 9, and a long expression wraps at an operator', () => {
    const text = '111111.1+222222.2+333333.3+444444.4-555555.5';
    const { rows, inputs } = pictureOf(layout(text), blankSheet(layout(text)));
    expect([...rows, ...inputs].map((row) => row.length)).toEqual(Array(18).fill(40));
    expect(sketch(text).slice(0, 2)).toEqual(['111111.1+222222.2+333333.3+444444.4', '-555555.5=????????']);
  });

  test.each([
    ['skips blanks in a row', [3, 4], 'left', [0, 4]],
    ['stays at the end of a row', [6, 6], 'right', [6, 6]],
    ['skips blanks in a column', [6, 3], 'up', [6, 0]],
    ['falls back on the nearest in the next row', [30, 0], 'down', [4, 2]],
    ['stays at the bottom', [4, 6], 'down', [4, 6]],
  ])('D29: the highlight %s', (_, from, arrow, to) => {
    expect(moved(layout(WORKED), from, arrow)).toEqual(to);
  });

  function enter(grid, keys, from = blankSheet(grid)) {
    return keys.split('').reduce((sheet, key) => (key === '<' ? erased(grid, sheet) : typed(grid, sheet, key)), from);
  }

  test.each([
    [WORKED, 0, '6.861', '168.6'],
    [WORKED, 0, '6861', '168.6'],
    [WORKED, 1, '-4916', '-619.4'],
    [WORKED, 1, '4916-', '-619.4'],
    ['252/7', 0, '36', '36'],
    ['347*6', 0, '29<802', '2082'],
    ['252/7', 0, '39<<36', '36'],
  ])('D29: typing follows the working of %s, step %i: %s', (text, step, keys, said) => {
    const grid = layout(text, step);
    expect(textIn(grid, enter(grid, keys), 'step')).toBe(said);
  });

  test('D31: a carry is optional, and leads back to its column of the answer', () => {
    const grid = layout('47+38');
    const sheet = enter(grid, '18', { ...enter(grid, '5'), cursor: cellsOf(grid, 'carry')[0].at });
    expect(textIn(grid, sheet, 'step')).toBe('85');
  });

  test('D30: the text has a contrast of 7 to 1 with every background', () => {
    expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
    expect(contrast('#767676', '#ffffff')).toBeCloseTo(4.54, 2);
    const { text, ...backgrounds } = GRID_COLOURS;
    expect(Object.values(backgrounds).map((colour) => contrast(text, colour) >= 7)).toEqual([true, true, true, true]);
    expect(colourFaults(GRID_COLOURS)).toEqual([]);
  });
});

describe('answers', () => {
  test.each([
    ['168,6', ['168.6']],
    ['-542.0', ['-542']],
    [' − 332 ', ['-332']],
    ['negative 4', ['-4']],
    ['1 000', ['1000']],
    ['1,000', ['1000', '1']],
    ['1,234,567.5', ['1234567.5']],
    ['+007.', ['7']],
    ['-.5', ['-0.5']],
    ['１２', ['12']],
    ...['', '-', '.', 'ten', '1e3', '0x10', '1.2.3', '2+2', '9'.repeat(500)].map((text) => [text, []]),
  ])('D33: reading %#', (text, readings) => {
    expect(readAnswer(text).map((value) => inDigits(value))).toEqual(readings);
  });

  const hint = (text, given, tries = 1) => hintFor(workOut(text).steps[0], fromDigits(given), tries).text;

  test.each([
    ['47+38', '75', /tens column\. Is there something to carry/],
    ['47+38', '86', /ones column\.$/],
    ['53-17', '44', /ones column\. 3 is less than 7, so borrow/],
    ['53-17', '46', /tens column\. Was 1 borrowed/],
    ['1230+1', '1321', /back to front\. The ones column/],
    ['347*6', '2042', /tens column\. Is there something to carry/],
    ['252/7', '30', /ones column\. Is there a remainder/],
    ['5+7', '21', /back to front/],
    ['123+45.6', '1686', /wrong columns/],
    ['5+7', '312', /too many digits/],
    ['168.6-788', '619.4', /check the sign\. Take 168\.6 from 788\. The answer is below zero/],
    ['-619.4+900', '1', /Take 619\.4 from 900/],
    ['-3-4', '1', /Add 3 and 4/],
  ])('D31, D33: the hint for %s = %s', (text, given, wanted) => {
    expect(hint(text, given)).toMatch(wanted);
  });

  test('D33: each try brings more help', () => {
    expect([2, 3, 4].map((tries) => hint('47+38', '75', tries))).toEqual([
      expect.stringMatching(/work out 4 plus 3, plus the 1 carried\.$/),
      expect.stringMatching(/That makes 8\.$/),
      expect.stringMatching(/47 plus 38 makes 85/),
    ]);
  });

  test('following the hints column by column gives the right digits', () => {
    const texts = LEVELS.flatMap((level) => drawn(level, 4, 'mixed', 15));
    for (const step of [...texts, '1.5*2.5', '0.6/3', '1000-1', '23*45'].flatMap((text) => workOut(text).steps)) {
      const told = columnsOf(step).reduce((total, { power, outcome }) => {
        const [, digit] = /write (\d)/.exec(outcome) ?? /(\d+)/.exec(outcome);
        return total + BigInt(digit) * 10n ** BigInt(power + placesOf(step));
      }, 0n);
      expect(told).toBe(BigInt(inDigits(step.result, placesOf(step)).replace(/[-.]/g, '')));
    }
  });
});
