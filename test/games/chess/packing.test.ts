import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chess } from '../../../server/games/chess/index.ts';
import { positionOf } from '../../../server/games/chess/position.ts';
import { CLASSES } from '../../../server/games/chess/ranking.ts';
import { after, at, KIWIPETE, OPENING, randomGame, why } from './positions.ts';

const hex = (values) => values.reduceRight((sum, value) => (sum << 32n) | BigInt(value >>> 0), 0n).toString(16);
const valuesOf = (number) => [0n, 1n, 2n, 3n, 4n].map((index) => Number(BigInt.asIntN(32, number >> (32n * index))));
const PAWN_RACE = '4k3/p1p1p1p1/8/1P1P1P1P/1p1p1p1p/8/P1P1P1P1/4K3 w - -';
const TOTAL = 1217611623086919282563690709500677548708522116974n;

test('C23, C24: every position of random games comes back from its five values alone', () => {
  const met = new Set();
  const fields = (state) => chess.fen.write(state).split(' ').slice(0, 4);
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(OPENING, KIWIPETE, PAWN_RACE), (seed, fen) => {
      const { states, moves } = randomGame(seed, 80, at(fen));
      for (const state of states) {
        expect(fields(chess.unpack(chess.pack(state)))).toEqual(fields(state));
        if (state.enPassant !== undefined) met.add(`en passant ${state.turn}`);
      }
      for (const { san } of moves) met.add(/^O-O(-O)?|=[QRBN]/.exec(san)?.[0]);
    }),
    { seed: 23, numRuns: 12 },
  );
  expect([...met]).toEqual(expect.arrayContaining(['en passant 0', 'en passant 1', 'O-O', 'O-O-O', '=Q', '=N']));
}, 30_000);

test('C25, C26: 649 classes, whose total fits in 160 bits', () => {
  expect(CLASSES).toHaveLength(649);
  expect(CLASSES.at(-1).end).toBe(TOTAL);
  expect(CLASSES.at(-1).end).toBeLessThan(2n ** 160n);
  expect(why(chess.unpack(valuesOf(TOTAL)))).toContain('too large');
  expect(why(chess.unpack(valuesOf(TOTAL - 1n)))).not.toContain('too large');
});

test.each([
  [OPENING, 'd4f9391bd14b126ebc3ef6d8a0e5326500b45db0'],
  ['4k3/8/8/8/8/8/8/4K3 w - -', '148'],
  ['rnbqkbnr/ppp1p1pp/8/3pPp2/8/8/PPPP1PPP/RNBQKBNR w KQkq f6', 'd5301900b27f9c6661c711060e6f326500b45db0'],
])('C27: %s', (fen, number) => {
  expect(hex(chess.pack(at(fen)))).toBe(number);
  expect(chess.fen.write(chess.unpack(valuesOf(BigInt(`0x${number}`))))).toContain(fen);
});

test('five zeros would put both kings on a1, so they are free to mean the opening', () => {
  expect(why(chess.unpack([0, 0, 0, 0, 0]))).toBe('White has no king');
});

test('C24: en passant counts only when the capture can be made', () => {
  expect(chess.pack(at('rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3'))).toEqual(
    chess.pack(after(chess.start, 'e4')),
  );
  const pinned = '7k/8/8/K2pP2r/8/8/8/8 w - d6';
  expect(at(pinned).enPassant).toBeUndefined();
  expect(why(chess.unpack(chess.pack(positionOf(pinned))))).toContain('cannot be made');
  const onlyFarPawn = chess.unpack(chess.pack(at('2r4k/8/8/2PpP3/8/8/8/2K5 w - d6')));
  expect(
    chess
      .moves(onlyFarPawn)
      .map(({ san }) => san)
      .filter((san) => san.includes('x')),
  ).toEqual(['exd6']);
});

test('any values are refused, or are a position that packs to them', () => {
  const numbers = fc.constantFrom(...CLASSES).chain(({ first, end }) => fc.bigInt(first, end - 1n));
  let accepted = 0;
  fc.assert(
    fc.property(numbers, (number) => {
      const state = chess.unpack(valuesOf(number));
      if (why(state)) return;
      accepted++;
      expect(chess.pack(at(chess.fen.write(state)))).toEqual(valuesOf(number));
    }),
    { seed: 26, numRuns: 2000 },
  );
  expect(accepted).toBeGreaterThan(20);
});

test('notes reach back only to the last irreversible move, and spoilt ones are dropped', () => {
  expect(chess.notes(after(chess.start, 'Nf3 Nf6 Ng1')).seen).toHaveLength(3);
  expect(chess.notes(after(chess.start, 'Nf3 Nf6 e4'))).toEqual({ quiet: 0, moveNumber: 2, seen: [] });
  expect(chess.notes(after(chess.start, 'Nf3 Nf6 Rg1'))).toEqual({ quiet: 3, moveNumber: 2, seen: [] });
  for (const notes of [null, 7, { quiet: -1, moveNumber: 1, seen: [] }, { quiet: 1, moveNumber: 1, seen: 'x' }]) {
    expect(chess.fen.write(chess.unpack(chess.pack(chess.start), notes))).toBe(OPENING);
  }
});

test.each([
  ['8/8/8', '4 or 6 parts'],
  ['4k3/8/8/8/8/8/4K3 w - -', '8 ranks'],
  ['4k3/8/8/7/8/8/8/4K3 w - -', 'rank 5 does not have 8'],
  ['4k3/8/8/7x/8/8/8/4K3 w - -', 'only the letters'],
  ['4k3/8/8/8/8/8/8/4K3 x - -', 'w or b'],
  ['4k3/8/8/8/8/8/8/4K3 w A -', 'KQkq'],
  ['4k3/8/8/8/8/8/8/4K3 w - e4', 'rank 3 or 6'],
  ['4k3/8/8/8/8/8/8/4K3 w - - -1 1', 'counters'],
  ['4k3/8/8/8/8/8/8/4K3 w - e6', 'no pawn has just passed over e6'],
  ['8/8/8/8/8/8/8/4K3 w - -', 'Black has no king'],
  ['4k3/8/8/8/8/8/8/K3K3 w - -', 'White has more than one king'],
  ['8/8/8/8/8/8/8/3kK3 w - -', 'Black is in check'],
  ['P3k3/8/8/8/8/8/8/4K3 w - -', 'pawn on a8'],
  ['4k3/8/8/8/8/8/4R3/4K3 w - -', "Black is in check, but it is White's move"],
  ['4k3/8/8/8/8/8/8/4K3 w K -', 'a rook on h1'],
  ['4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -', 'more than 8 pawns'],
  ['4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -', 'more extra pieces'],
  ['rnbqkbnr/pppppppp/8/8/8/8/QPPPPPPP/RNBQKBNR w KQkq -', 'too few men have been captured'],
  // It has a number, but would have none after a8=Q.
  ['1nbqkbnr/Pppppppp/r7/p7/8/8/1PPPPPPP/RNBQKBNR w - -', 'too few men have been captured'],
])('the FEN %s is refused', (fen, reason) => {
  expect(why(chess.fen.read(fen))).toContain(reason);
});
