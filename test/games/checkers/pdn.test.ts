import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isRefusal } from '../../../server/engine/index.ts';
import { checkers } from '../../../server/games/checkers/index.ts';
import { replayAll } from '../../../server/games/checkers/pdn/replay.ts';
import { corpusPath, describeWithCorpus } from '../../support/corpus.ts';

const read = (text) => checkers.scoreFormat.read(text);
const write = (score) => checkers.scoreFormat.write(score);
const all = (text) => [...replayAll(text)];
const OPENING = ['11-15', '22-18', '15x22', '25x18'];
const BRANCHING = '[FEN "B:W6,7,14,15,22,23,30:BK2,4,12."]';

describe('C14: import', () => {
  test.each([
    ['either separator', '1. 11x15 22-18 2. 15-22 25x18'],
    ['comments', '{9-13 (} 1. 11-15 {a [tag "b"]\n1-0} 22-18\n% 9-14\n2. 15x22 25x18'],
    ['variations', '1. 11-15 (1. 9-13 (1. 9-14 {)}) 22-18 1-0) 1... 22-18 2. 15x22(8-11)25x18'],
    ['marks', '1. 11-15! 22-18?! $3 2. 15x22* 25x18 *'],
    ['a star that stands alone', '1. 11-15 22-18 * 2. 15x22 * 25x18'],
    ['words stuck to a move', '1. 11-15 22-18 2. 15x22 25x18Blackranoutoftime.'],
    ['loose typing', '1.11–15, 22 - 18; 2.15 X 22 25×18 resigns'],
    ['a title', 'Club games 1998-99, 10-12 players\n\n[Event “Ours”]\n11-15 22-18 15x22 25x18'],
  ])('reads %s', (_, text) => {
    expect(all(text).map(({ moves }) => moves)).toEqual([OPENING]);
  });

  test('1-0 is a win for Black, and a tag may follow a result at once', () => {
    const games = all('11-15 1-0[Black "Ada"] 9-13 0-1[Result "1/2-1/2"] *[Event "a"][Event "b"]');
    expect(games.map(({ result }) => result)).toEqual([0, 1, 'draw', 'unfinished', 'unfinished']);
    expect(games[1].names).toEqual(['Ada', 'White']);
  });

  test('an ambiguous jump takes the first path that fits', () => {
    const paths = checkers.moves(read(BRANCHING).start).map((move) => checkers.notation(undefined, move));
    expect(read(`${BRANCHING} 2x25`).moves).toEqual([paths.find((path) => path.endsWith('x25'))]);
    expect(read(`${BRANCHING} 2x11x25`).moves).toEqual(['2x11x18x25']);
    expect(read(`${BRANCHING} 2x9x25`).moves).toEqual(['2x9x18x25']);
  });

  test('C12: a record may play on past a third repetition', () => {
    expect(read(`[FEN "B:WK32:BK1"] ${'1-5 32-28 5-1 28-32 '.repeat(25)}`).moves).toHaveLength(100);
  });

  test.each([
    ['11-15 22-18\n8-11', { line: 2, ply: 3, cause: '"8-11" is illegal: Black must capture, with 15x22' }],
    ['11-18', { line: 1, ply: 1, cause: '"11-18" is illegal: the piece on 11 can only play 11-15 or 11-16' }],
    ['11-15 22-l8', { line: 1, ply: 2, cause: '"22-l8" is not a move' }],
    ['11-15 33-28', { line: 1, ply: 2, cause: expect.stringContaining('from 1 to 32') }],
    ['11-15\n{oh 22-18', { line: 2, ply: 2, cause: expect.stringContaining('never closed') }],
    ['11-15\n(9-13 22-18', { line: 2, ply: 2, cause: expect.stringContaining('never closed') }],
    ['[FEN "B:W21:B1\n11-15', { line: 1, cause: expect.stringContaining('a tag must') }],
    ['\n[FEN "B:W21:B21"] *', { line: 2, cause: 'the FEN cannot be used: square 21 is used twice' }],
    ['[GameType "20"] 32-28', { line: 1, cause: expect.stringContaining('not English draughts') }],
  ])('reports %j, and reads the next game', (text, fault) => {
    expect(all(`${text}\n[Event "Next"] {fine} 9-13 *`)).toMatchObject([fault, { moves: ['9-13'] }]);
    expect(isRefusal(read(text))).toBe(true);
  });

  test('copes with any text', () => {
    const bits = [
      ...'[]{}()"\\\n *%-x.'.split(''),
      '11-15',
      '22-18',
      '1-0',
      '1.',
      '[FEN "',
      'B:W21:B1',
      '[Event "a"]',
      '99',
    ];
    const texts = fc.array(fc.oneof(fc.constantFrom(...bits), fc.string({ unit: 'binary', maxLength: 2 })), {
      size: 'medium',
    });
    fc.assert(
      fc.property(texts, (parts) => {
        for (const game of all(parts.join(''))) {
          if (game.cause) expect(game.line).toBeLessThanOrEqual(parts.join('').split('\n').length);
          else expect(read(write(game)).moves).toEqual(game.moves);
        }
      }),
      { seed: 3, numRuns: 1000 },
    );
  });

  test('passes variations of any depth', () => {
    expect(read(`11-15 ${'('.repeat(100_000)}${')'.repeat(100_000)} 22-18`).moves).toEqual(['11-15', '22-18']);
  });

  test.each(['(', '{', '[', '[a "', '1', '1-', '\\', ') '])('refuses a long run of %j', (piece) => {
    expect(all(`11-15 (9-13) 1${piece.repeat(50_000)}`)[0]).toMatchObject({ line: 1, ply: 2 });
  });
});

describe('C14: export', () => {
  test('writes tags, then numbered moves', () => {
    const start = checkers.fen.read('W:W21:BK1');
    const score = { start, moves: ['21-17', '1-5'], names: ['Ada', 'Bo'], result: 0, date: '2026-12-31' };
    expect(write(score).split('\n')).toEqual([
      '[Event "Casual game"]',
      '[Date "2026.12.31"]',
      '[Black "Ada"]',
      '[White "Bo"]',
      '[Result "1-0"]',
      '[GameType "21"]',
      '[SetUp "1"]',
      '[FEN "W:W21:BK1"]',
      '',
      '1... 21-17 2. 1-5 1-0',
    ]);
  });

  test('a name cannot leave its tag', () => {
    const names = ['A"]\n[FEN "W:W21:B1"] \\', '“B”] 9-13 {'];
    expect(all(write({ start: checkers.start, moves: OPENING, names, result: 1 }))).toEqual([
      { start: checkers.start, moves: OPENING, names: ['A"] [FEN "W:W21:B1"] \\', '"B"] 9-13 {'], result: 1 },
    ]);
  });

  test('random games come back as they were, on one line too', () => {
    const starts = ['B:W21-32:B1-12', 'W:W21-32:B1-12', 'B:W6,7,14,15,22,23,30:BK2,4,12'].map((fen) =>
      checkers.fen.read(fen),
    );
    const name = fc.string({ minLength: 2 });
    const details = fc.record({
      start: fc.constantFrom(...starts),
      names: fc.tuple(name, name),
      result: fc.constantFrom(0, 1, 'draw', 'unfinished'),
      date: fc.constant('2026-02-03'),
    });
    fc.assert(
      fc.property(details, fc.array(fc.nat(), { maxLength: 120, size: 'max' }), (detail, picks) => {
        const score = { ...detail, moves: [] };
        let position = score.start;
        for (const pick of picks) {
          const legal = checkers.moves(position);
          if (legal.length === 0) break;
          score.moves.push(checkers.notation(position, legal[pick % legal.length]));
          position = checkers.play(position, legal[pick % legal.length]);
        }
        expect(all(write(score))).toEqual([score]);
        expect(read(write(score).replaceAll('\n', ' '))).toEqual(score);
      }),
      { seed: 14 },
    );
  });
});

describeWithCorpus('real records', () => {
  test.each([
    ['tinsley.pdn', 724, 35_986, [{ game: 541, ply: 123 }]],
    ['oca_excerpt.pdn', 43, 2280, []],
    ['inferno.pdn', 68, 3306, []],
    ['gem.pdn', 162, 0, []],
  ])('%s', (file, records, plies, faults) => {
    const games = all(readFileSync(corpusPath('pdn', file), 'latin1'));
    expect(games).toHaveLength(records);
    expect(games.flatMap(({ moves = [] }) => moves)).toHaveLength(plies);
    expect(games.flatMap(({ cause, ply }, index) => (cause ? [{ game: index + 1, ply }] : []))).toEqual(faults);
  });
});
