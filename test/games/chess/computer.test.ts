import { describe, expect, test } from 'vitest';
import { Dice } from '../../../server/engine/index.ts';
import { chess } from '../../../server/games/chess/index.ts';
import { SearchBoard } from '../../../server/games/chess/search-board.ts';
import { LEVELS } from '../../../server/games/table/game.ts';
import { after, at } from './positions.ts';

const choice = (state, level, seed = 1) => chess.computerMove([state], level, seed);

function perft(board, depth) {
  if (depth === 0) return 1;
  let count = 0;
  for (const step of board.steps()) {
    board.make(step);
    if (!board.isIllegal) count += perft(board, depth - 1);
    board.unmake(step);
  }
  return count;
}

test('the board that it thinks on gives the published move counts', () => {
  expect(perft(new SearchBoard(chess.start), 4)).toBe(197_281);
  expect(perft(new SearchBoard(at('r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -')), 3)).toBe(
    89_890,
  );
});

describe.each(LEVELS)('at %s it', (level) => {
  test('finds mate in one', () => {
    expect(choice(after(chess.start, 'f3 e5 g4'), level).san).toBe('Qh4#');
  });

  test('saves its queen without grabbing a guarded pawn, the same way each time', () => {
    const state = after(chess.start, 'e4 e5 Qh5 Nc6 Bc4 g6');
    const move = choice(state, level);
    const next = chess.play(state, move);
    expect(chess.moves(next).filter(({ to }) => next.men[to] === 'Q')).toEqual([]);
    expect(choice(state, level)).toBe(move);
  }, 30_000);
});

test('at hard it finds a mate in two that gives up a rook', () => {
  expect(choice(at('kbK5/pp6/1P6/8/8/8/8/R7 w - -'), 'hard').san).toBe('Ra6');
});

test('different seeds open differently', () => {
  expect(new Set([1, 2, 3, 4, 5].map((seed) => choice(chess.start, 'easy', seed).san)).size).toBeGreaterThan(1);
});

test.each([
  ['easy', 0],
  ['medium', 1],
])(
  'at %s it mates a random mover',
  (level, seat) => {
    const dice = Dice.seeded(7);
    let state = chess.start;
    while (!chess.outcome(state)) {
      state = chess.play(
        state,
        state.turn === seat ? choice(state, level, dice.below(1000)) : dice.pick(chess.moves(state)),
      );
    }
    expect(chess.outcome(state).winner).toBe(seat);
  },
  30_000,
);
