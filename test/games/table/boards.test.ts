import { describe, expect, test } from 'vitest';
import { refuse } from '../../../server/engine/index.ts';
import { readAreas } from '../../../server/formats/index.ts';
import { tableGame } from '../../../server/games/table/index.ts';
import { standardRules } from '../../../server/runtime/rules.ts';
import { firstLine, game, hall, OPENING, room } from '../room.ts';

const travelSet = (more = '') => hall('set', `{ id: set, name: a travel set, game: checkers, ${more} }`);

describe("a builder's own board", () => {
  test('starts from the opening, and can be carried except while in use', async () => {
    const { ada, bo, cy, refused } = await game(undefined, travelSet());
    expect(cy.asks('board fen')).toBe(OPENING);
    expect(refused(cy, 'get set')).toBe('A travel set is in use for a game.');
    const position = ada.asks('move 11-15', 'board fen');
    bo.types('resign');
    expect(cy.asks('get set', 'north', 'board')).toBe('There is no game here. Drop a travel set to play on it.');
    expect(cy.asks('drop set', 'board fen')).toBe(position);
  });

  test('can start in free mode', async () => {
    const { ada } = await room(travelSet('table: free'));
    expect(firstLine(ada.asks('move 22-18'))).toBe('You play 22-18.');
  });

  test.each([
    ['[4095, 4095, 0, 7, 0]', 'value 3, the side to move, is 7'],
    ['[-1, -1, -1, 0, 0]', 'Black has more than 12 pieces'],
    ['[1, 0, 0, 0, 0]', 'the man on 4 is on its far row'],
    ['[0, 0, 0, 1, 0]', 'there are no pieces'],
  ])('with the values %s says what is wrong, and can be reset', async (values, why) => {
    const { ada, refused } = await room(travelSet(`values: ${values}`));
    expect(ada.asks('look', 'look set')).toContain(why);
    for (const line of ['sit', 'board', 'board fen', 'moves', 'move 11-15', 'watch', 'flip', 'board mode free']) {
      expect(refused(ada, line)).toContain(why);
    }
    expect(ada.asks('board reset', 'board fen')).toBe(OPENING);
  });

  test('for an unknown game is an error', async () => {
    const bytes = Buffer.from(travelSet().replace('checkers', 'chekers'));
    const { problems } = await readAreas([{ name: 'test.yaml', bytes }], standardRules());
    expect(problems).toMatchObject([
      { severity: 'error', line: 6, message: expect.stringContaining('Did you mean "checkers"?') },
    ]);
  });
});

describe('several boards in a room', () => {
  const two = () => room(hall('games:checkers, games:checkers'));

  test('are asked about, and a seated player need not say which', async () => {
    const { s, ada, bo, cy } = await two();
    ada.types('sit white');
    ada.sees(
      'Which one do you mean? Type its number.',
      '  1. a checkers board (table 1, nobody seated)',
      '  2. a checkers board (table 2, nobody seated)',
    );
    expect(ada.asks('3')).toContain('from 1 to 2');
    expect(firstLine(ada.asks('2'))).toBe('You sit down at table 2 to play checkers as White.');
    bo.types('sit 2.board');
    s.forget();
    bo.types('move 11-15');
    cy.sees('Bo plays 11-15 at table 2.');
    expect(cy.asks('board fen', '1')).toBe(OPENING);
    expect(cy.asks('look board')).toContain('2. a checkers board (table 2, Bo against Ada)');
  });

  test('can be named in every command', async () => {
    const { ada, boards, refused } = await two();
    const ref = `#${boards()[1].id}`;
    ada.types(`board setup B:W21:B1 on ${ref}`, 'board mode free table 2', 'move 1-5 on 2.checkers');
    ada.types('game checkers 86-75', '2');
    expect(ada.asks(`board fen ${ref}`)).toBe('B:W17:B5');
    expect(ada.asks('board fen 1.board')).toBe(OPENING);
    expect(refused(ada, 'move 5-9 on 3.board')).toBe('There is no board called "3.board" here.');
  });

  test('a player has one seat', async () => {
    const { ada, bo, refused } = await two();
    ada.types('sit 1.board', 'sit black 2.board');
    expect(firstLine(bo.asks('sit 1.board'))).toContain('as Black');
    bo.types('sit at 2.board');
    expect(refused(ada, 'sit 1.board')).toContain('already in a game');
    expect(refused(ada, 'resign 1.board')).toContain('not sitting at that board');
  });
});

test('a feature adds a game with no change to the table', async () => {
  const race = tableGame({
    name: 'race',
    sides: ['Hare', 'Tortoise'],
    start: { at: 0, turn: 0 },
    turn: ({ turn }) => turn,
    moves: () => [1, 2],
    parseMove: (_, text) => (/^[12]$/.test(text) ? { move: Number(text) } : refuse('Move 1 or 2.')),
    play: ({ at, turn }, move) => ({ at: at + move, turn: 1 - turn }),
    outcome: ({ at, turn }) => (at >= 3 ? { winner: 1 - turn, reason: 'the line is crossed' } : undefined),
    notation: (_, move) => String(move),
    path: () => [0],
    picture: ({ at }) => ({ columnLabels: ['a'], rowLabels: ['1'], cells: [{}], spoken: [`At ${at}.`] }),
    pack: ({ at, turn }) => [at, turn, 0, 0, 0],
    unpack: ([at, turn]) => ({ at, turn }),
  });
  const { s, ada, bo, cy, refused } = await room(hall('games:race'), { features: [race] });
  expect(refused(ada, 'board mode free')).toBe('There is no free mode in race.');
  expect(refused(ada, 'board fen')).toContain('cannot be written as FEN');
  ada.types('sit hare');
  bo.types('sit');
  s.forget();
  ada.types('move 1');
  bo.types('move 2');
  cy.sees('Ada plays 1.', 'Bo plays 2.', 'Bo wins as Tortoise: the line is crossed.');
});
