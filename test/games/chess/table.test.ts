import { expect, test } from 'vitest';
import { scene } from '../../support/scene.ts';
import { game, hall, room } from '../room.ts';
import { OPENING } from './positions.ts';

/** Ada is White and Bo is Black. */
async function chessGame(fen) {
  const at = await game(fen, hall('games:chess'));
  const play = (line) => line.split(' ').forEach((move, ply) => [at.ada, at.bo][ply % 2].types(`move ${move}`));
  return { ...at, play };
}

test('C27: a loaded board has the opening in its five values', async () => {
  const [admin] = (await scene()).cast('Admin');
  const values = [0x00b45db0, 0xa0e53265, 0xbc3ef6d8, 0xd14b126e, 0xd4f9391b].map((value) => value | 0);
  expect(admin.asks('load games:chess', 'stat board')).toContain(`values: ${values.join(' ')}`);
  expect(admin.asks('help chess')).toContain('chess.js');
});

test('C28: a game is played to mate, through a restart', async () => {
  const { s, ada, bo, play, refused } = await chessGame();
  expect(refused(bo, 'move e5')).toContain('turn');
  expect(refused(ada, 'move e2 e5')).toBe('The pawn on e2 cannot move to e5. Try e3 or e4.');
  play('e2-e4 e5 Bc4 nc6');
  await s.restart();
  expect(ada.asks('board fen')).toBe('r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq - 2 3');
  play('Qh5 Nf6 h5f7');
  expect(bo.read()).toMatch(/Ada plays Qxf7#[^]*Ada wins as White: checkmate\./);
  expect(bo.asks('board pgn')).toContain('1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0');
});

test('repetitions are counted across a restart', async () => {
  const { s, ada, play } = await chessGame();
  play('Nf3 Nf6 Ng1 Ng8');
  await s.restart();
  play('Nf3 Nf6 Ng1 Ng8');
  expect(ada.asks('draw')).toContain('the same position has come up 3 times');
});

test("a FEN's counters count", async () => {
  const { ada } = await chessGame('7k/8/8/8/8/8/R7/K7 w - - 149 90');
  expect(ada.asks('move Rb2')).toContain('75 moves');
});

test('nonsense values and a bad FEN are refused, and the board can be reset', async () => {
  const { ada, refused } = await room(
    hall('set', '{ id: set, name: a set, game: chess, values: [-1, -1, -1, -1, -1] }'),
  );
  expect(refused(ada, 'sit')).toContain('too large');
  expect(refused(ada, 'board setup 8/8/8/8/8/8/8/8 w - -')).toContain('White has no king');
  expect(ada.asks('board reset', 'board fen')).toBe(OPENING);
});
