import { expect, test } from 'vitest';
import { retire, setToday, state } from '../../../server/engine/index.ts';
import { z } from 'zod';
import { boardsSeenBy, hall, room } from '../room.ts';
import { playGame, rowsOf } from './playing.ts';

const MOVES = ['11-15', '22-18', '15x22'];
const numbersOf = (player, line) => rowsOf(player, line)?.map(([number]) => Number(number));

async function afterGame() {
  const at = await room();
  setToday(at.s.world, '2026-12-31');
  playGame([at.ada, at.bo], at.bo, MOVES);
  at.s.forget();
  return at;
}

function boardAfter(player, ...lines) {
  player.types(...lines.slice(0, -1)).views();
  return boardsSeenBy(player.types(lines.at(-1))).at(-1);
}

test('a finished game is listed with its names, result, reason and date', async () => {
  const { ada, cy } = await afterGame();
  const rows = [['1', 'checkers', 'Ada against Bo', expect.stringMatching(/^Ada won: .*resign/), '2026-12-31']];
  expect(rowsOf(ada, 'history')).toEqual(rows);
  expect(rowsOf(cy, 'history BO')).toEqual(rows);
  expect(rowsOf(cy, 'history all')).toEqual(rows);
  expect(cy.asks('history')).toMatch(/^You have not finished a game yet/);
  expect(ada.asks('history cy')).toMatch(/^Cy has not finished a game yet/);
});

test('a game with no moves is not kept', async () => {
  const { ada, bo } = await room();
  playGame([ada, bo], bo, []);
  expect(ada.asks('history all')).toBe('Nobody has finished a game yet.');
});

test('each list has the latest of its own games, and an older one still opens', async () => {
  const { ada, bo, cy } = await afterGame();
  for (let count = 0; count < 16; count++) playGame([bo, cy]);
  playGame([cy, ada], cy);
  expect(numbersOf(ada, 'history')).toEqual([18, 1]);
  expect(numbersOf(ada, 'history bo')).toEqual(Array.from({ length: 15 }, (_, index) => 17 - index));
  expect(numbersOf(ada, 'history all')).toEqual(Array.from({ length: 15 }, (_, index) => 18 - index));
  expect(boardAfter(ada, 'history 2', 'last').status).toMatch(/Drawn: /);
});

test('the words step through a game', async () => {
  const { cy, values } = await afterGame();
  const before = values();
  expect(boardAfter(cy, 'history 1')).toMatchObject({
    ref: 'history',
    title: 'Game 1, checkers: Ada (Black) against Bo (White)',
    status: 'The start of 3 moves.',
    moves: [],
  });
  const plies = ['next', 'n', '', 'back', 'B', 'last', '2'].map((line) => boardAfter(cy, line).status.slice(5, 6));
  expect(plies.join('')).toBe('1232132');
  expect(boardAfter(cy, 'first').lastMove).toEqual([]);
  const end = boardAfter(cy, 'last');
  expect(end.status).toMatch(/^Move 3 of 3: Ada played 15x22\. Ada won: /);
  expect(end.cells).toEqual(boardAfter(cy, 'look board').cells);
  expect(values()).toEqual(before);
});

test.each(['checkers', 'chess'])('every move of a longer game of %s is shown as it was played', async (game) => {
  const { s, ada, bo, cy } = await room(hall(`games:${game}`));
  for (const player of [ada, bo]) player.types('sit');
  const positions = [];
  for (let ply = 0; ply < 22; ply++) {
    const player = [ada, bo][ply % 2];
    const { moves } = boardAfter(player, 'board');
    player.types(moves[(ply * 7) % moves.length].command);
    const { cells, lastMove } = boardAfter(cy, 'board');
    positions.push({ cells, lastMove });
  }
  ada.types('resign');
  await s.restart();
  cy.types('history 1');
  for (const position of positions) expect(boardAfter(cy, 'next')).toMatchObject(position);
});

test('a screen reader hears the move in words before the pieces', async () => {
  const { cy } = await afterGame();
  expect(cy.asks('config reader on', 'history 1', 'last').split('\n')[1]).toMatch(/^Black.*15.*22.*18/);
});

test('"done" or any other command ends the stepping', async () => {
  const { cy } = await afterGame();
  expect(cy.types('history 1').prompt).toBe('Next, back or done? ');
  expect(cy.asks('done')).toMatch(/^The Hall/);
  expect(cy.prompt).toBe('> ');
  expect(cy.asks('history 1', 'say well played')).toMatch(/well played/);
  expect(cy.asks('n')).toMatch(/^The Yard/);
});

test("a page's buttons carry on from the move on show, even after another command", async () => {
  const { cy } = await afterGame();
  const { actions } = boardAfter(cy, 'history 1');
  const button = (name) => actions.find(({ label }) => label === name).command;
  expect(boardAfter(cy, button('Next'), 'say hmm', button('Next')).status).toMatch(/^Move 2 /);
  expect(boardAfter(cy, button('Back')).actions).toEqual(actions);
  expect(cy.asks(button('Done'))).toMatch(/^The Hall/);
});

test('a game is written out whole, in its own format', async () => {
  const { cy } = await afterGame();
  expect(cy.asks('history 1', 'pdn')).toMatch(/2026.12.31.*\[Black "Ada"\].*11-15 22-18\s+2\. 15x22\s+1-0/s);
  expect(cy.asks('pgn')).toBe('Type "pdn" to write out a game of checkers.');
});

test('a game that began from a set position is shown from there', async () => {
  const { ada, bo } = await room();
  ada.types('board setup B:W18:B15');
  playGame([ada, bo], undefined, ['15x22']);
  const pieces = (line) => boardAfter(ada, line).cells.flatMap(({ name, piece }) => (piece ? name : []));
  expect([pieces('history 1'), pieces('next')]).toEqual([['15', '18'], ['22']]);
});

test('the games, and the place in one, survive a restart', async () => {
  const { s, ada, bo, cy } = await afterGame();
  cy.types('history 1', 'next');
  await s.restart();
  expect(boardAfter(cy, 'next').status).toMatch(/^Move 2 /);
  playGame([ada, bo], ada);
  expect(numbersOf(ada, 'history')).toEqual([2, 1]);
});

test('bad input says why and changes nothing', async () => {
  const { cy, refused } = await afterGame();
  expect(refused(cy, 'history 2')).toMatch(/^There is no game 2\./);
  expect(refused(cy, 'history -1')).toMatch(/^There is no game -1\./);
  expect(refused(cy, 'history {actor}')).toMatch(/^There is no player called "\{actor\}"/);
  expect(refused(cy, 'history 1 sideways')).toMatch(/type "next", "back"/);
  cy.types('history 1');
  expect(refused(cy, 'back')).toMatch(/^This is the start/);
  expect(refused(cy, '4')).toBe('Type a move number from 0 to 3.');
  cy.types('last');
  expect(refused(cy, 'next')).toMatch(/^That was the last move/);
});

test.each([
  [{ game: 'halma' }, 'the rules of halma are no longer loaded.'],
  [{ moves: ['1-32'] }, 'the rules of checkers have changed.'],
])('a stored game with %j says why it cannot be shown', async (change, why) => {
  const { s, cy } = await afterGame();
  const row = state('records.game', z.looseObject({}));
  s.world.set(row, 'game/1', { ...s.world.get(row, 'game/1'), ...change });
  await s.restart();
  expect(cy.asks('history 1 last')).toBe(`Game 1 was Ada against Bo (Ada won), but it cannot be shown: ${why}`);
  expect(numbersOf(cy, 'history all')).toEqual([1]);
});

test("a later holder of a name has none of its games, and the opponent's stay", async () => {
  const { s, ada, bo } = await afterGame();
  bo.leaves('quit');
  retire(s.world, bo.entity);
  const [newBo] = s.cast('Bo');
  expect(newBo.asks('history')).toMatch(/not finished a game/);
  expect(ada.asks('history bo')).toMatch(/not finished a game/);
  expect(numbersOf(ada, 'history')).toEqual([1]);
});
