import { expect, test } from 'vitest';
import { preferences, promptFor } from '../../../server/engine/index.ts';
import { readAreas } from '../../../server/formats/index.ts';
import { isSolving, pose, poseProblem, putAside, solved } from '../../../server/games/maths/index.ts';
import { standardRules } from '../../../server/runtime/rules.ts';
import { HALL, scene } from '../../support/scene.ts';

const WORKED = '123+45.6-788+900-876+53.4+210=';
const AWAY = 'name: Away\nrooms:\n  - { id: field, name: A Field, description: Grass. }\n';

async function classroom(expression = WORKED, maths = '') {
  const heard = [];
  const listeners = [
    solved.listen((world, { player, ...rest }) => void heard.push({ ...rest, open: isSolving(world, player) })),
    putAside.listen((_, { purpose }) => void heard.push(`aside ${purpose}`)),
  ];
  const s = await scene({ 'test.yaml': HALL + maths, 'away.yaml': AWAY }, { features: [{ name: 'ear', listeners }] });
  const [ada] = s.cast('Ada');
  ada.goesTo('test:hall').views();
  const occasion = () => ({ area: s.world.atlas.areas.get('test'), purpose: 'door' });
  const grid = () => ada.views().findLast(({ kind }) => kind === 'grid');
  const open = () => poseProblem(s.world, ada.entity, { ...occasion(), expression });
  open();
  return {
    s,
    ada,
    heard,
    open,
    grid,
    draw: (order) => (pose(s.world, ada.entity, { ...occasion(), ...order }), grid()),
    press: (...keys) => (ada.types(...keys.map((key) => `key ${key}`)), grid()),
    overlay: () => promptFor(s.world, ada.entity).overlay,
  };
}

test('D32: a screen reader is walked through the worked sum in six steps', async () => {
  const { s, ada, heard } = await classroom();
  s.world.set(preferences, ada.entity, { reader: true });
  ada.sees(/^The sum is 123 plus 45.6 minus 788 plus/, 'Step 1 of 6: 123 plus 45.6.', /"hint"/);
  ada.types('answer 168,6').sees('Yes, 168.6.', 'Step 2 of 6: 168.6 minus 788.');
  ada.types('−619.4').sees('Yes, negative 619.4.', 'Step 3 of 6: negative 619.4 plus 900.');
  ada.types('  ANSWER  280.6').sees('Yes, 280.6.', 'Step 4 of 6: 280.6 minus 876.');
  ada.types('-595.4').sees('Yes, negative 595.4.', 'Step 5 of 6: negative 595.4 plus 53.4.');
  ada.types('-542.0').sees('Yes, negative 542.', 'Step 6 of 6: negative 542 plus 210.');
  ada.types('-332').sees(/^Well done! .* makes negative 332\.$/);
  expect(heard).toEqual([{ purpose: 'door', kind: 'mixed', firstTry: true, open: false }]);
});

test('D29, D32: the worked sum can be done a key at a time, and each key says just what changed', async () => {
  const { press, heard, overlay } = await classroom();
  expect(overlay()).toBe('grid');
  expect(press('6').spoken).toEqual(['6. Point, empty.']);
  expect(press('backspace').spoken).toEqual(['Cleared. Tenths column, empty.']);
  expect(press('6', ',', '8', '6', '1').rows[6].trim()).toBe('168.6');
  for (const keys of ['4916-', '6082', '4595-', '0245-', '233-']) press('enter', ...keys.split(''));
  expect(heard).toEqual([]);
  press('enter');
  expect(heard).toMatchObject([{ firstTry: true }]);
  expect(overlay()).toBeUndefined();
});

test('D30: without colour, input shows as ? and the highlight in brackets', async () => {
  const { ada } = await classroom('47+38');
  expect(ada.read()).toMatch(/\? +\[\?\]/);
});

test('D33: the final answer counts early, typed or in its own cells', async () => {
  const { ada, open, press, heard } = await classroom();
  ada.types('-332');
  open();
  expect(press('cell 39 8').cursor).toEqual([6, 6]);
  expect(press('cell 30 0').spoken).toEqual(['Final answer, sign, empty.']);
  press('-', '3', '3', '2', 'enter');
  expect(heard).toMatchObject([{ firstTry: true }, { firstTry: true }]);
});

test('D33: a wrong or unreadable answer brings a hint about the step, and tries are unlimited', async () => {
  const { ada, heard, grid, press } = await classroom('47+38');
  ada.types('eighty {five}');
  expect(grid().message).toMatch(/does not look like a number.*Start with the ones column/);
  expect(press('5', '7', 'enter')).toMatchObject({
    spoken: [expect.stringMatching(/tens column.*carry/)],
    cursor: [2, 6],
  });
  ada.types(...Array(20).fill('1'), '85');
  expect(heard).toMatchObject([{ kind: 'adding', firstTry: false }]);
});

test('a key with no place is explained, and a gap is not read as a number', async () => {
  const { press } = await classroom('100+5');
  expect(press('z').message).toMatch(/^Type digits/);
  expect(press('-').message).toBe('No sign is needed here.');
  expect(press('5', 'left', '1', 'enter').message).toMatch(/empty cell/);
  expect(press('up', '3').message).toMatch(/part of the sum/);
});

test('D33: a comma is read whichever way is right', async () => {
  for (const expression of ['999+1', '0.5+0.5']) {
    const { ada, heard } = await classroom(expression);
    ada.types('1,000');
    expect(heard).toMatchObject([{ firstTry: true }]);
  }
});

test.each(['close', '=', 'key =', 'key escape', 'north'])('D27: after "%s" it reopens as it was', async (line) => {
  const { ada, press, open, grid, heard, overlay } = await classroom();
  ada.types('168.6');
  const { rows, cursor, message } = press('4');
  ada.types(line);
  expect([overlay(), heard]).toEqual([undefined, ['aside door']]);
  open();
  expect(grid()).toMatchObject({ rows, cursor, message });
});

test('D27: each purpose, level and band keeps its own problem until it is solved', async () => {
  const { ada, draw } = await classroom();
  const order = { level: 1, band: 8, style: 'pair' };
  const [first] = draw(order).rows;
  expect(draw({ ...order, purpose: 'other' }).rows[0]).not.toBe(first);
  expect(draw({ ...order, level: 2 }).rows[0]).toContain('-');
  expect(draw(order).rows[0]).toBe(first);
  const [a, b] = first.match(/\d+/g).map(Number);
  expect(ada.asks(String(a + b))).toMatch(/^Well done/);
  expect(draw(order).rows[0]).not.toBe(first);
});

test('it outlasts a restart, a fresh login and a change of grid', async () => {
  const { s, ada, press, grid, overlay } = await classroom();
  ada.types('168.6');
  const { rows } = press('4');
  await s.restart();
  ada.leaves();
  ada.returns();
  expect([grid().rows, overlay()]).toEqual([rows, 'grid']);
  await s.reload({ 'test.yaml': `${HALL}maths: { columns: 30, rows: 12 }`, 'away.yaml': AWAY });
  ada.types('look');
  expect(grid()).toMatchObject({ width: 30, rows: expect.arrayContaining([expect.stringMatching(/^ +4 +$/)]) });
});

test('talk, help and settings leave it open, and leaving the area closes it', async () => {
  const { s, ada, overlay, heard, open } = await classroom();
  expect(ada.asks('say Hello')).toMatch(/You say.*Hello/);
  expect(ada.asks('help sums')).toMatch(/no clock/);
  expect(ada.asks('config')).toMatch(/width/i);
  expect(overlay()).toBe('grid');
  ada.goesTo('away:field');
  expect([isSolving(s.world, ada.entity), heard]).toEqual([false, ['aside door']]);
  ada.goesTo('test:yard');
  open();
  ada.types('home');
  expect(ada.entity.place).not.toBe('test:yard');
  expect(overlay()).toBeUndefined();
});

test('D24, D28, D30: ranges, terms, the grid and its colours are data', async () => {
  const data = 'maths: { ranges: [[7, 7]], terms: [3], columns: 24, rows: 7, colours: { text: "#200040" } }';
  const { draw } = await classroom('1+1', data);
  const { rows, width, colours } = draw({ level: 1, band: 5, style: 'chain' });
  expect([rows[0].trim(), width, rows.length, colours.text]).toEqual(['7+7+7=', 24, 7, '#200040']);
});

test.each([
  ['{ columns: 12 }', /might not fit a grid of 12 by 9/],
  ['{ ranges: [[9, 1]] }', /smaller number first/],
  ['{ colours: { input: "#3050a0" } }', /"input" colour #3050a0 has a contrast of 2\.\d to 1/],
  ['{ colours: { text: "#000000", plain: "#FFFFFF" } }', /pairs black with white/],
  ['{ colours: { text: "#ffffff", plain: "#000000" } }', /pairs black with white/],
])('D28, D30: checking refuses %s', async (data, wanted) => {
  const sources = [{ name: 'test.yaml', bytes: Buffer.from(`${HALL}maths: ${data}`) }];
  const { problems } = await readAreas(sources, standardRules());
  expect(problems).toContainEqual(
    expect.objectContaining({ severity: 'error', line: 6, message: expect.stringMatching(wanted) }),
  );
});

test('an Enter that is held down gives nothing away and costs nothing', async () => {
  const { press, heard } = await classroom('2+3');
  expect(press(...Array(8).fill('enter')).message).toBe(
    'What is 2 plus 3? Type the answer first, or press H for a hint.',
  );
  press('5', 'enter');
  expect(heard).toMatchObject([{ firstTry: true }]);
});
