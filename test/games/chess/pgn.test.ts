import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { chess } from '../../../server/games/chess/index.ts';
import { at, KIWIPETE, OPENING, randomGame, why } from './positions.ts';

const pgn = chess.scoreFormat;

test.each([OPENING, `${KIWIPETE.replace(' w ', ' b ')} 3 17`])('chess.js reads a game from %s, and so do we', (fen) => {
  const { states, moves } = randomGame(5, 30, at(fen));
  const score = { moves: moves.map(({ san }) => san), names: ['Ada', 'Bo'], result: 1, date: '2026-12-31' };
  const text = pgn.write({ ...score, start: at(fen) });
  const other = new Chess();
  other.loadPgn(text, { strict: true });
  expect(other.fen()).toBe(chess.fen.write(states.at(-1)));
  expect(other.getHeaders()).toMatchObject({ White: 'Ada', Black: 'Bo', Result: '0-1', Date: '2026.12.31' });
  expect(text.match(/(?<=^\[)\w+/gm).join(' ')).toBe(
    `Event Site Date Round White Black Result${fen === OPENING ? '' : ' SetUp FEN'}`,
  );
  expect(
    Math.max(
      ...text
        .split('\n\n')[1]
        .split('\n')
        .map((line) => line.length),
    ),
  ).toBeLessThan(80);
  for (const form of [text, text.replaceAll('\n', ' '), `\uFEFF${text.replaceAll('\n', '\r\n')}`]) {
    expect(pgn.read(form)).toMatchObject(score);
    expect(chess.fen.write(pgn.read(form).start)).toBe(fen);
  }
});

test('a name stays inside its tag', () => {
  const text = pgn.write({ start: chess.start, moves: [], names: ['A "B"] \\', 'C\nD'], result: 'unfinished' });
  expect(text).toContain(String.raw`[White "A \"B\"] \\"]`);
  expect(pgn.read(text).names).toEqual(['A "B"] \\', 'C D']);
});

test('comments, variations and later games are passed over', () => {
  const text =
    '%note\n1.e4! {a ( comment} 1...e5 $1 (1...c5 (1...e6) 2.Nf3) 2. nf3 ; rest\n1/2-1/2\n[Round "2"] 1. d4 *';
  expect(pgn.read(text)).toMatchObject({ moves: ['e4', 'e5', 'Nf3'], result: 'draw', date: undefined });
});

test.each([
  ['nothing', '', 'no game'],
  ['an illegal move', '1. e4 e5 2. Ke3', 'Move 2 for White in that PGN, "Ke3"'],
  ['an open comment', '1. e4 {oops', 'never closed'],
  ['an open variation', '1. e4 (1. d4', 'never closed'],
  ['a broken tag', '[White Ada] 1. e4', 'tag'],
  ['a bad FEN', '[FEN "8/8/8/8/8/8/8/8 w - -"] *', 'no king'],
  ['too many moves', 'Nf3 Nf6 Ng1 Ng8 '.repeat(251), '500 moves'],
  ['too much text', ' '.repeat(100_001), 'characters'],
])('%s is refused', (_, text, reason) => {
  expect(why(pgn.read(text))).toContain(reason);
});
