import { expect, test } from 'vitest';
import { retire } from '../../../server/engine/index.ts';
import { gameFinished, gameNamed } from '../../../server/games/table/index.ts';
import { room } from '../room.ts';
import { playGame, rowsOf } from './playing.ts';

const ladderOf = (player) => rowsOf(player, 'ladder checkers')?.map((row) => row.join(' '));

test("ratings follow Elo's formula, and survive a restart", async () => {
  const { s, ada, bo } = await room();
  playGame([ada, bo], bo);
  expect(ladderOf(ada)).toEqual(['Ada 1 1216 1 0 0', 'Bo 2 1184 0 0 1']);
  // A lead of 32 points expects 0.546 of the game, so a draw costs 1.47. A lead of 30 expects 0.543.
  playGame([bo, ada]);
  expect(ladderOf(ada)).toEqual(['Ada 1 1215 1 1 0', 'Bo 2 1185 0 1 1']);
  playGame([ada, bo], ada);
  await s.restart();
  expect(ladderOf(ada)).toEqual(['Bo 1 1202 1 1 1', 'Ada 2 1198 1 1 1']);
});

test('a game counts only from the opening position, with a move each', async () => {
  const { ada, bo } = await room();
  playGame([ada, bo], bo, ['11-15']);
  ada.types('board setup B:W22,32:B1,11');
  playGame([ada, bo], bo);
  expect(rowsOf(ada, 'history')).toHaveLength(2);
  expect(ada.asks('ladder checkers')).toMatch(/^Nobody is on the checkers ladder/);
});

test('games against the computer or oneself, and unrated games, do not count', async () => {
  const { s, ada, bo } = await room();
  const game = s.world.ask(gameNamed, { name: 'checkers' });
  const [one, other] = [ada, bo].map(({ entity }) => ({ name: 'Someone', player: entity }));
  const finish = (change) =>
    s.world.emit(gameFinished, {
      game,
      start: { values: game.pack(game.start) },
      moves: ['11-15', '22-18'],
      contestants: [one, other],
      outcome: { winner: 0, reason: 'White resigned' },
      isFair: true,
      ...change,
    });
  finish({ contestants: [one, { name: 'the computer', computer: 'easy' }] });
  finish({ contestants: [one, one] });
  finish({ game: { ...game, rated: false } });
  expect(ladderOf(ada)).toBeUndefined();
  finish({});
  expect(ladderOf(ada)).toHaveLength(2);
});

test('a long ladder shows the top ten and your own row, and equals share a place', async () => {
  const { s, ada, bo, cy } = await room();
  for (const letter of 'abcdef') playGame(s.cast(`Dee${letter}`, `Eli${letter}`));
  playGame([ada, bo], bo);
  expect(ladderOf(cy).map((row) => row.split(' ')[1])).toEqual(['1', ...Array(9).fill('2')]);
  expect(ladderOf(bo).slice(10)).toEqual(['Bo 14 1184 0 0 1']);
});

test('a character removed in mid-game loses it and leaves the ladder, and their name carries nothing', async () => {
  const { s, ada, bo } = await room();
  ada.types('sit black');
  bo.types('sit white');
  ada.types('move 11-15');
  bo.types('move 22-18').leaves('quit');
  retire(s.world, bo.entity);
  expect(ladderOf(ada)).toEqual(['Ada 1 1216 1 0 0']);
  const [newBo] = s.cast('Bo');
  playGame([ada, newBo]);
  expect(ladderOf(ada)).toEqual(['Ada 1 1215 1 1 0', 'Bo 2 1201 0 1 0']);
});

test('"ladder" shows each rated game, and names them when asked for another', async () => {
  const { ada, refused } = await room();
  expect(ada.asks('ladder')).toMatch(/checkers ladder.*\n.*chess ladder/);
  expect(refused(ada, 'ladder snakes')).toBe(
    'There is no ladder for "snakes". Type "ladder", "ladder checkers" or "ladder chess".',
  );
});
