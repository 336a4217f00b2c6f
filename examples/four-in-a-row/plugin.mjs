import { command, Dice, refuse, tableGame } from 'mudwright';

// A position is 42 digits, row by row from the top left: 0 is empty, 1 is Black and 2 is White.
// A move is the index of the cell where the disc lands.
const [COLUMNS, ROWS] = ['abcdefg', '654321'];
const SIDES = ['Black', 'White'];
const DISCS = [
  { name: 'black disc', letter: 'b', shade: 'dark', shape: 'disc' },
  { name: 'white disc', letter: 'w', shade: 'light', shape: 'disc' },
];
const CELLS = Array.from({ length: 42 }, (_, cell) => cell);
const LOOK_AHEAD = { easy: 1, medium: 3, hard: 5 };

// Every run of four cells: across, down and along both slopes. Only a run downwards stays in its column.
const LINES = CELLS.flatMap((cell) =>
  Object.entries({ 1: 1, 6: -1, 7: 0, 8: 1 })
    .filter(([step, sideways]) => cell + 3 * step < 42 && COLUMNS[(cell % 7) + 3 * sideways])
    .map(([step]) => [0, 1, 2, 3].map((count) => cell + count * step)),
);

const nameOf = (cell) => COLUMNS[cell % 7] + ROWS[Math.floor(cell / 7)];
const discsOf = (grid, seat) => CELLS.filter((cell) => Number(grid[cell]) === seat + 1);
const turn = (grid) => discsOf(grid, 0).length - discsOf(grid, 1).length;
const moves = (grid) => CELLS.filter((cell) => grid[cell] === '0' && grid[cell + 7] !== '0');
const play = (grid, cell) => grid.slice(0, cell) + (turn(grid) + 1) + grid.slice(cell + 1);

function parseMove(grid, text) {
  const typed = text.trim().toLowerCase();
  if (!/^[a-g][1-6]?$/.test(typed)) return refuse('Name a column from a to g, as in "move d".');
  const move = moves(grid).find((cell) => nameOf(cell)[0] === typed[0]);
  if (move === undefined) return refuse('Column {column} is full.', { column: typed[0] });
  return nameOf(move).startsWith(typed) ? { move } : refuse('A disc would land on {cell}.', { cell: nameOf(move) });
}

function outcome(grid) {
  const line = LINES.find((cells) => cells.every((cell) => grid[cell] !== '0' && grid[cell] === grid[cells[0]]));
  if (line) return { winner: grid[line[0]] - 1, reason: `there are four in a row on ${line.map(nameOf).join(', ')}` };
  return grid.includes('0') ? undefined : { reason: 'the board is full' };
}

function picture(grid) {
  return {
    columnLabels: COLUMNS.split(''),
    rowLabels: ROWS.split(''),
    cells: CELLS.map((cell) => ({ name: nameOf(cell), dark: true, piece: DISCS[grid[cell] - 1] })),
    spoken: SIDES.map((side, seat) => `${side}: ${discsOf(grid, seat).map(nameOf).join(', ') || 'no discs'}.`),
  };
}

// Each value holds up to nine cells as a number in base 3.
const pack = (grid) => grid.match(/.{1,9}/g).map((digits) => parseInt(digits, 3));

function unpack(values) {
  const grid = values.map((value, index) => value.toString(3).padStart(index < 4 ? 9 : 6, '0')).join('');
  if (!/^[012]{42}$/.test(grid)) return refuse('A value is out of range.');
  if (CELLS.some((cell) => grid[cell] !== '0' && grid[cell + 7] === '0')) return refuse('A disc is in mid-air.');
  return SIDES[turn(grid)] ? grid : refuse('One side has too many discs.');
}

// What a move is worth to the side that makes it. An early win is worth more than a late one.
function worth(grid, move, depth) {
  const next = play(grid, move);
  const end = outcome(next);
  if (end) return end.winner === undefined ? 0 : depth;
  return depth === 1 ? 0 : -Math.max(...moves(next).map((reply) => worth(next, reply, depth - 1)));
}

function computerMove(history, level, seed) {
  const grid = history.at(-1);
  const scores = moves(grid).map((move) => worth(grid, move, LOOK_AHEAD[level]));
  const best = moves(grid).filter((_, index) => scores[index] === Math.max(...scores));
  return Dice.seeded(seed).pick(best);
}

const four = {
  name: 'four',
  sides: SIDES,
  help: 'Four in a row. Type "sit" to play, then "move d" to drop a disc in column d. The first line of four wins.',
  flip: 'mirror',
  start: '0'.repeat(42),
  turn,
  moves,
  parseMove,
  play,
  outcome,
  notation: (_, move) => nameOf(move),
  path: (move) => [move],
  picture,
  pack,
  unpack,
  computerMove,
};

const toss = command({
  syntax: 'toss',
  help: 'Toss a coin, to settle who plays first.',
  run({ world, actor }) {
    const face = world.dice.pick(['heads', 'tails']);
    world.tell('{Actor} {toss} a coin. It lands on {face}.', { actor, face });
  },
});

export default [tableGame(four), { name: 'toss', commands: [toss] }];
