import { Chess } from 'chess.js';
import { describe, expect, test } from 'vitest';
import { chess } from '../../../server/games/chess/index.ts';
import { nameOf } from '../../../server/games/chess/position.ts';
import { after, at, KIWIPETE, OPENING, randomGame, why } from './positions.ts';

const PROMOTING = '3r4/4P3/8/8/8/k7/8/4K3 w - -';
const TWINS = '4k3/8/8/8/8/2p5/1P1B4/1N2KN2 w - -';
const PINNED_TWIN = '4k3/4r3/8/8/8/8/4N3/1N2K3 w - -';
const EN_PASSANT = '4k3/8/8/3pP3/8/8/8/4K3 w - d6';

describe('moves', () => {
  const perft = (state, depth) =>
    depth === 1
      ? chess.moves(state).length
      : chess.moves(state).reduce((sum, move) => sum + perft(chess.play(state, move), depth - 1), 0);

  test.each([
    [OPENING, 2, 400],
    [KIWIPETE, 2, 2039],
    ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -', 3, 2812],
    ['rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -', 2, 1486],
  ])('C28: %s has the published count at depth %i', (fen, depth, count) => {
    expect(perft(at(fen), depth)).toBe(count);
  });

  test('have the squares that chess.js gives them, and are read back in both notations', () => {
    for (const state of [at(PINNED_TWIN), at(TWINS), at(PROMOTING), ...randomGame(1, 25, at(KIWIPETE)).states]) {
      const long = (move) => nameOf(move.from) + nameOf(move.to) + (move.promotion ?? '');
      const expected = new Chess(chess.fen.write(state)).moves({ verbose: true }).map(({ lan }) => lan);
      expect(chess.moves(state).map(long)).toEqual(expected);
      for (const move of chess.moves(state)) {
        for (const text of [move.san, long(move)]) expect(chess.parseMove(state, text).move).toBe(move);
      }
    }
  });

  test.each([
    [OPENING, 'e4', ['E4', 'e2e4', 'e2-e4', 'e2 e4', 'E2 to E4', 'Pe4', 'e4!?']],
    [OPENING, 'Nf3', ['nf3', 'NF3', 'Ng1-f3', 'g1f3']],
    [OPENING, 'b4', ['B4', 'B2B4']],
    [KIWIPETE, 'O-O', ['0-0', 'o-o', 'OO', 'e1g1']],
    [KIWIPETE, 'O-O-O', ['0-0-0', 'e1c1']],
    [KIWIPETE, 'Bc4', ['bc4']],
    [TWINS, 'bxc3', ['bc3']],
    [TWINS, 'Bxc3', ['Bc3']],
    [PROMOTING, 'e8=Q', ['e7e8q', 'e8Q', 'e8=q']],
    [PROMOTING, 'exd8=B', ['e7d8b']],
    [EN_PASSANT, 'exd6', ['exd6 e.p.']],
  ])('in %s, %s can be typed in other ways', (fen, san, texts) => {
    for (const text of texts) expect(chess.parseMove(at(fen), text).move?.san, text).toBe(san);
  });

  test.each([
    [OPENING, 'banana', 'That is not a chess move.'],
    [OPENING, '--', 'That is not a chess move.'],
    [OPENING, 'e2e5', 'The pawn on e2 cannot move to e5. Try e3 or e4.'],
    [OPENING, 'Nf4', 'No white knight can move to f4. Try Na3, Nc3, Nf3 or Nh3.'],
    [OPENING, 'e7e5', 'White has no piece on e7.'],
    [OPENING, 'Qd2', "White's own pawn is on d2."],
    [OPENING, 'e4=Q', 'Only a pawn that reaches the far rank is promoted. Type e4.'],
    [OPENING, 'O-O', 'there is a piece between'],
    [TWINS, 'O-O', 'already moved'],
    ['4kr2/8/8/8/8/8/8/4K2R w K -', 'e1g1', 'attacked square'],
    ['3kr3/8/8/8/8/8/8/4K2R w K -', 'O-O', 'the king is in check'],
    ['3kr3/8/8/8/8/8/P7/4K2R w K -', 'a4', "That would leave White's king in check."],
    [PINNED_TWIN, 'Nd4', "That would put White's king in check."],
    ['4k3/8/8/8/8/8/8/1N2KN2 w - -', 'Nd2', 'Say which: Nbd2 or Nfd2.'],
    [PROMOTING, 'e8', 'e8=Q, e8=R, e8=B or e8=N.'],
    [PROMOTING, 'e8=K', 'Say whether the pawn becomes'],
    [EN_PASSANT, 'd6', 'type exd6.'],
  ])('in %s, %s is refused', (fen, text, reason) => {
    expect(why(chess.parseMove(at(fen), text))).toContain(reason);
  });

  test.each([
    [PROMOTING, 'exd8=N', 'white pawn from e7 to d8, taking a rook, promoted to a knight'],
    [EN_PASSANT, 'exd6', 'white pawn from e5 to d6, taking the pawn on d5 en passant'],
    ['3k4/8/8/8/8/8/8/R3K3 w Q -', 'O-O-O', 'White castles queenside, check'],
  ])('in %s, %s is told in words', (fen, text, words) => {
    expect(chess.narrate(at(fen), chess.parseMove(at(fen), text).move)).toBe(words);
  });
});

describe('endings', () => {
  test.each([
    [OPENING, 'f3 e5 g4 Qh4', { winner: 1, reason: 'checkmate' }],
    ['7k/8/8/6Q1/8/8/8/K7 w - -', 'Qg6', { reason: expect.stringContaining('stalemate') }],
    ['7k/8/8/8/8/8/r7/KN6 w - -', 'Kxa2', { reason: expect.stringContaining('material') }],
    ['7k/8/8/8/8/8/R7/K7 w - - 148 90', 'Rb2', undefined],
    ['7k/8/8/8/8/8/R7/K7 w - - 149 90', 'Rb2', { reason: expect.stringContaining('75 moves') }],
    ['7k/8/6K1/8/8/8/R7/8 w - - 149 90', 'Ra8', { winner: 0, reason: 'checkmate' }],
  ])('%s, then %s', (fen, line, outcome) => {
    expect(chess.outcome(after(at(fen), line))).toEqual(outcome);
  });

  test('a third repetition can be claimed, and a fifth ends the game', () => {
    const round = (count) => after(chess.start, Array(count).fill('Nf3 Nf6 Ng1 Ng8').join(' '));
    expect(chess.drawClaim([round(1)])).toBeUndefined();
    expect(chess.drawClaim([round(2)])).toContain('3 times');
    expect(chess.outcome(round(3))).toBeUndefined();
    expect(chess.outcome(round(4))).toEqual({ reason: expect.stringContaining('5 times') });
  });

  test('fifty moves can be claimed', () => {
    const state = at('7k/8/8/8/8/8/R7/K7 w - - 99 90');
    expect(chess.drawClaim([state])).toBeUndefined();
    expect(chess.drawClaim([after(state, 'Rb2')])).toContain('50 moves');
  });

  test.each([
    ['k7/8/8/8/8/8/8/K5NN', [true, false]],
    ['kq6/8/8/8/8/8/8/K6N', [false, true]],
    ['kn6/8/8/8/8/8/8/K5B1', [true, true]],
    ['kb6/8/8/8/8/8/8/K5B1', [false, false]],
    ['k1b5/8/8/8/8/8/8/K5B1', [true, true]],
    ['kr6/8/8/8/8/8/8/K5B1', [false, true]],
  ])('who could still win in %s', (men, expected) => {
    expect([0, 1].map((seat) => chess.canWin(at(`${men} w - -`), seat))).toEqual(expected);
  });
});

test('the picture has rank 8 at the top, and speaks the pieces and a check', () => {
  const state = at('r3k3/8/8/8/8/8/PP6/4R1K1 b - -');
  const { cells, rowLabels, spoken } = chess.picture(state);
  expect(rowLabels.join('')).toBe('87654321');
  expect(cells[0]).toMatchObject({ name: 'a8', dark: false, piece: { letter: 'r', glyph: '♜', shade: 'dark' } });
  expect(cells[62].piece).toMatchObject({ name: 'white king', letter: 'K' });
  expect(chess.path(chess.parseMove(state, 'Kd7').move).map((cell) => cells[cell].name)).toEqual(['e8', 'd7']);
  expect(spoken.join(' ')).toBe(
    'White king: g1. White rook: e1. White pawns: a2, b2. Black king: e8. Black rook: a8. Black is in check.',
  );
});
