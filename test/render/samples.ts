import { GRID_COLOURS } from '../../server/protocol/mine-views.ts';
import { PLAIN_DISPLAY, renderView } from '../../server/render/index.ts';

export const render = (view, display = {}) => renderView({ topic: 'test', ...view }, { ...PLAIN_DISPLAY, ...display });

export function gridOf(columns, rows, pieces = {}) {
  const numbers = (length) => Array.from({ length }, (_, index) => String(index + 1));
  return {
    kind: 'board',
    title: 'Checkers',
    columnLabels: numbers(columns),
    rowLabels: numbers(rows),
    cells: numbers(columns * rows).map((name, index) => ({ name, piece: pieces[index] })),
    status: 'Black to move.',
    spoken: ['Black: 1.', 'White: 4.'],
  };
}

export const minerAt = (column, row, more = {}) => ({
  ref: '#1',
  name: 'Ada',
  at: [column, row],
  facing: 'right',
  stance: 'standing',
  tool: 'hand',
  ...more,
});
export const mineOf = (rows, miners, more = {}) => ({
  kind: 'mine',
  topic: 'mine',
  width: rows[0].length,
  height: rows.length,
  origin: [0, 0],
  rows,
  miners,
  status: { ref: '#1', line: 'Standing.' },
  spoken: ['Grass below.'],
  ...more,
});
export const changeOf = (more) => ({
  kind: 'mine-change',
  topic: 'mine',
  cells: [],
  miners: [],
  gone: [],
  motions: [],
  ...more,
});
export const sumOf = (rows, inputs, cursor, more = {}) => ({
  kind: 'grid',
  topic: 'maths',
  title: 'Sum',
  width: rows[0].length,
  rows,
  inputs,
  cursor,
  colours: GRID_COLOURS,
  message: 'Add.',
  spoken: ['1 plus 2.'],
  ...more,
});

/** One view of each kind, with `text` wherever free text may stand. */
export const samplesOf = (text) => ({
  sentence: { kind: 'sentence', text: [{ text: 'Ada', role: 'character' }, { text: ` says, ${text}` }] },
  page: { kind: 'page', title: `Help ${text}`, text },
  list: { kind: 'list', title: `Carried ${text}`, items: [text, 'a lamp'] },
  table: {
    kind: 'table',
    title: `Shop ${text}`,
    columns: ['Item', text],
    rows: [
      [text, '4'],
      ['Lamp', text],
    ],
  },
  exits: { kind: 'exits', exits: [{ direction: text }] },
  room: {
    kind: 'room',
    name: `Hall ${text}`,
    description: text,
    exits: [{ direction: text }],
    entrances: [text],
    objects: [{ line: text, count: 2 }],
    characters: [{ line: text }],
  },
  board: {
    ...gridOf(2, 2, { 0: { letter: text, shade: 'dark' } }),
    title: `Game ${text}`,
    columnLabels: [text, 'b'],
    rowLabels: [text, '2'],
    status: text,
    spoken: [text],
  },
  map: {
    kind: 'map',
    title: `Map ${text}`,
    places: [
      { column: 0, row: 0, mark: text, name: text, here: true, ways: ['east', 'west', 'southwest', text] },
      { column: text.length, row: 1, mark: 'B', name: text, ways: ['east'] },
    ],
    legend: [{ mark: text, meaning: text }],
    spoken: [text],
  },
  mine: mineOf([' '.repeat(60), '":#*=.'.repeat(10)], [minerAt(3, 0), minerAt(5, 1, { ref: '#2', name: text })], {
    status: { ref: '#1', line: text },
  }),
  'mine-change': changeOf({ status: { line: text }, spoken: [text] }),
  grid: sumOf([text.slice(0, 50).padEnd(50, '1'), '12 '.padEnd(50)], ['', '  ?'], [2, 1], {
    title: `Sum ${text}`,
    message: text,
    spoken: [text],
  }),
  menu: {
    kind: 'menu',
    title: `Menu ${text}`,
    lines: [text],
    items: [{ label: text }, { label: text }],
    selected: 1,
    entry: text,
  },
  picture: { kind: 'picture', art: [{ text: '/\\', colour: 'red' }, { text }], caption: text },
  scroll: { kind: 'scroll', seed: 1, length: 3, scene: [{ text: '/\\', colour: 'red' }, { text }], caption: text },
  tabletop: {
    kind: 'tabletop',
    title: `Game ${text}`,
    rows: [
      {
        label: text,
        tokens: [
          { kind: 'card', rank: 'A', suit: 'hearts' },
          { kind: 'symbol', name: text },
        ],
        note: text,
      },
    ],
    status: text,
  },
});
