import { beforeAll, expect, test } from 'vitest';
import { readFen } from '../../../server/games/checkers/fen.ts';
import { bundled } from './bundled.ts';

const PUBLISHED = [7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564, 85242128, 388623673];
const DEPTH = process.env.MUDWRIGHT_DEEP_PERFT ? PUBLISHED.length : 9;

let perft;

beforeAll(async () => {
  ({ perft } = await bundled('server/games/checkers/perft.ts'));
});

function countsFrom(fen, depth) {
  return Array.from({ length: depth }, (_, index) => perft(readFen(fen), index + 1));
}

test(`C15: the published counts from the start, to depth ${DEPTH}`, { timeout: 600_000 }, () => {
  expect(countsFrom('B:W21-32:B1-12', DEPTH)).toEqual(PUBLISHED.slice(0, DEPTH));
});

test.each([
  ["a king's circular jump", 'B:W6,7,14,15,K32:BK2', [2, 4, 8, 24, 96]],
  ['branching jumps', 'B:W6,7,14,15,22,23,30:BK2,4,12', [6, 30, 148, 949, 4726, 29182, 147036]],
  ['crowning ends the move', 'B:W26,27,32:B1,22', [1, 3, 9, 29, 102, 299, 1164]],
  ['kings only', 'W:WK21,K22,K23,K24,K25,K26:BK7,K8,K9,K10,K11,K12', [14, 196, 2603, 32370, 390784, 4577983]],
  ['an ending', 'W:W19,27,K13:B5,12,K30', [6, 18, 76, 305, 1418, 5235, 23458, 92551]],
])('C16: %s', (_, fen, counts) => {
  expect(countsFrom(fen, counts.length)).toEqual(counts);
});
