import { expect, test } from 'vitest';
import { TOOLS } from '../../server/protocol/mine-views.ts';
import { changeOf, mineOf, minerAt, render, sumOf } from './samples.ts';

test('the side view is clear in plain ASCII', () => {
  const miners = [minerAt(1, 0, { tool: 'drill' }), minerAt(0, 2, { ref: '#2', stance: 'climbing', facing: 'left' })];
  expect(render(mineOf(['    ', '""""', '.:*#', '===='], miners), { charset: 'ascii' })).toEqual([
    '  @>',
    '""""""""',
    '-X::<>##',
    '========',
    '@> you  . cave  "" grass  :: dirt  ## stone  <> treasure  == mantle',
    'A X Y other miners',
    'Standing.',
  ]);
});

test.each([
  [0, 0],
  [60, 40],
  [119, 79],
])('a large mine fits 80 by 24 around a miner at %i, %i', (column, row) => {
  const lines = render(mineOf(Array(80).fill('#'.repeat(120)), [minerAt(column, row)]));
  expect(lines.length).toBeLessThan(21);
  expect(lines.slice(0, 15).map((line) => line.length)).toEqual(Array(15).fill(80));
  expect(lines.slice(0, 15).join()).toContain('@-');
});

test('D11: every stance, tool and facing has a sprite of its own, and other miners differ', () => {
  const sprites = ['#1', '#2'].flatMap((ref) =>
    ['standing', 'climbing', 'hooked'].flatMap((stance) =>
      TOOLS.flatMap((tool) =>
        ['left', 'right'].map((facing) => render(mineOf([' '], [minerAt(0, 0, { ref, stance, tool, facing })]))[0]),
      ),
    ),
  );
  expect(new Set(sprites).size).toBe(48);
});

test('a change is its status line, or its spoken lines', () => {
  const change = changeOf({ status: { line: 'Climbing.' }, spoken: ['Stone ahead.'] });
  expect([render(change), render(change, { reader: true })]).toEqual([['Climbing.'], ['Stone ahead.']]);
});

test('D30: without colour, input is ? and the highlight is in brackets', () => {
  expect(render(sumOf(['1+2=  '], ['    ??'], [4, 0]))).toEqual(['Sum', ' 1  +  2  = [?] ?', 'Add.']);
});

test('D30: the colours are backgrounds, in true colour or the nearest of 256', () => {
  const codes = (cursor, display) =>
    render(sumOf(['12  '], ['  ??'], cursor), { colour: true, ...display })[1].match(/38;[\d;]+/g);
  expect(codes([0, 0])).toEqual([221, 230, 123].map((paper) => `38;5;17;48;5;${paper}`));
  expect(codes([3, 0], { depth: 'true' })).toEqual(
    ['255;246;220', '143;240;245', '141;240;141'].map((paper) => `38;2;10;26;74;48;2;${paper}`),
  );
});

test.each([80, 40, 20])('D32: the worked sum loses nothing in %i columns', (width) => {
  const sum = '123+45.6-788+900-876+53.4+210=';
  const lines = render(sumOf([`${sum}    `], [`${' '.repeat(30)}????`], [31, 0]), { width });
  expect(lines.join('').replaceAll(' ', '')).toBe(`Sum${sum}?[?]??Add.`);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(width);
});

test('a menu points at its choice, and says which it is', () => {
  const menu = { kind: 'menu', title: 'Who?', lines: [], items: [{ label: 'Ada' }, { label: 'Bo' }], selected: 1 };
  expect(render(menu)).toEqual(['Who?', '  Ada', '> Bo']);
  expect(render(menu, { reader: true })).toEqual(['Who?', 'Ada, 1 of 2.', 'Bo, 2 of 2, selected.']);
});

test('a rule is unbroken without colour', () => {
  expect(render(sumOf(['──', '  '], ['  ', ' ?'], [1, 1]))[1]).toBe('──────');
});
