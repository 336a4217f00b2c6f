import { beforeAll, expect, test } from 'vitest';
import { Dice } from '../../../server/engine/index.ts';
import { checkers } from '../../../server/games/checkers/index.ts';
import { LEVELS } from '../../../server/games/table/game.ts';
import { bundled } from './bundled.ts';
import { computer, match, playOut, randomMover } from './match.mjs';

let game;

beforeAll(async () => {
  const { computerMove } = await bundled('server/games/checkers/computer/search.ts');
  game = { ...checkers, computerMove };
});

const choice = (history, level, seed = 1) => game.notation(history.at(-1), game.computerMove(history, level, seed));

function historyOf(fen, moves = []) {
  const history = [game.fen.read(fen)];
  for (const text of moves) history.push(game.play(history.at(-1), game.parseMove(history.at(-1), text).move));
  return history;
}

test.each(LEVELS)('%s repeats its move for a seed, and varies it across seeds', (level) => {
  const openings = () => [1, 2, 3, 4].map((seed) => choice([game.start], level, seed));
  const first = openings();
  expect(openings()).toEqual(first);
  expect(new Set(first).size).toBeGreaterThan(1);
});

test.each(['medium', 'hard'])('%s gives one man to take two', (level) => {
  // After 15-18 22x15, the man on 10 takes 15 and 24.
  expect(choice(historyOf('B:W22,24:B6,10,15'), level)).toBe('15-18');
});

test('hard finishes two kings against one in the double corner', () => {
  const hard = (history) => game.computerMove(history, 'hard', 1);
  expect(playOut(game, [hard, hard], game.fen.read('B:WK32:BK1,K2')).winner).toBe(0);
});

test('when ahead it does not go back to an earlier position', () => {
  const fen = 'B:WK32:BK1,K2,K3';
  const favourite = choice(historyOf(fen), 'hard');
  const back = favourite.split('-').toReversed().join('-');
  expect(choice(historyOf(fen, [favourite, '32-28', back, '28-32']), 'hard')).not.toBe(favourite);
});

test('the stronger player wins', () => {
  const [easy, medium, hard] = LEVELS.map((level) => computer(game, level));
  expect(match(game, Dice, [easy, randomMover(game)], 10).won).toBeGreaterThanOrEqual(8);
  expect(match(game, Dice, [medium, easy], 10).won).toBeGreaterThanOrEqual(8);
  expect(match(game, Dice, [hard, easy], 2).won).toBe(2);
});
