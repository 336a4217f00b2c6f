import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRefusal } from '../../../server/engine/index.ts';
import { readFen, writeFen } from '../../../server/games/checkers/fen.ts';
import { checkers } from '../../../server/games/checkers/index.ts';
import { countMoves, legalMoves, notationOf, play } from '../../../server/games/checkers/moves.ts';
import { pack, START, unpack } from '../../../server/games/checkers/position.ts';
import { numberOf, squareAt } from '../../../server/games/checkers/squares.ts';

test('C2: bits run along the rows from the top left', () => {
  const lines = [1, 2, 3, 4, 5, 6, 7, 8];
  const played = lines.flatMap((row) => lines.flatMap((column) => squareAt(column, row) ?? []));
  expect(played).toEqual([...Array(32).keys()]);
  expect([squareAt(1, 1), squareAt(2, 1), squareAt(1, 2), squareAt(2, 2)]).toEqual([0, undefined, undefined, 4]);
});

test.each([
  [[16, 0, 0], 'w'],
  [[0, 16, 0], 'W'],
  [[16, 16, 0], 'b'],
  [[0, 0, 16], 'B'],
  [[16, 0, 16], 'B'],
  [[0, 16, 16], 'B'],
  [[16, 16, 16], 'B'],
])('C3: the planes %j draw as %s, and only a code up to 4 is written back', (planes, letter) => {
  const position = unpack([...planes, 0, 0]);
  expect(checkers.picture(position).cells[9].piece.letter).toBe(letter);
  expect(pack(position).slice(0, 3)).toEqual(letter === 'B' ? [0, 0, 16] : planes);
});

test('C3, C4: the opening values are unsigned, and signed ones read the same', () => {
  expect(pack(START)).toEqual([0xfff00fff, 0xfff, 0, 0, 0]);
  expect(unpack([0xfff00fff | 0, 0xfff, 0, 0, 0])).toEqual(START);
  expect(pack(readFen('W:WK1:BK29'))).toEqual([0, 8, 0x80000000, 1, 0]);
});

test('C7: the standard numbers run from right to left', () => {
  expect([1, 3, 5, 7].map((column) => numberOf(squareAt(column, 1)))).toEqual([4, 3, 2, 1]);
  expect([2, 4, 6, 8].map((column) => numberOf(squareAt(column, 8)))).toEqual([32, 31, 30, 29]);
});

test.each(['b:w21,22,k5:b1-4', 'B:B1-4:W21,22,K5.', ' B : W 21, 22, K5 : B 1 - 4 ', '[FEN "B:W21,22,K5:B1,2,3,4"]'])(
  'the FEN %j is read',
  (text) => expect(writeFen(readFen(text))).toBe('B:WK5,21,22:B1,2,3,4'),
);

test('all through random games, values, FEN and notation read back as what was written', () => {
  const property = fc.property(fc.array(fc.nat(), { minLength: 150, maxLength: 150 }), (choices) => {
    let position = START;
    for (const choice of choices) {
      const moves = legalMoves(position);
      expect(countMoves(position)).toBe(moves.length);
      if (moves.length === 0) break;
      const move = moves[choice % moves.length];
      expect(checkers.parseMove(position, notationOf(move))).toEqual({ move });
      position = play(position, move);
      expect(unpack(pack(position))).toEqual(position);
      expect(readFen(writeFen(position))).toEqual({ ...position, quiet: 0 });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test('any text is a legal move, a step or a refusal, and any FEN or values a position or a refusal', () => {
  const position = readFen('B:W6,7,14,15,22,23,30:BK2,4,12');
  const pieces = fc.constantFrom('2', '6', '9', '14', '18', '0', '99', '3,3', '-', 'x', ' ', ':W', ':B', 'K', ',', '{');
  const text = fc.array(pieces).map((parts) => parts.join(''));
  const property = fc.property(text, fc.array(fc.integer(), { minLength: 5, maxLength: 5 }), (typed, values) => {
    const reading = checkers.parseMove(position, typed, '2-6');
    if (reading.move) expect(legalMoves(position)).toContainEqual(reading.move);
    else expect(isRefusal(reading) || reading.pending.startsWith('2-')).toBe(true);
    for (const read of [readFen(`B${typed}`), unpack(values)]) {
      if (!isRefusal(read)) expect(unpack(pack(read))).toEqual(read);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
