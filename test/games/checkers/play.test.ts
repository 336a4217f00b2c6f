import { describe, expect, test } from 'vitest';
import { PLAIN_DISPLAY, renderView } from '../../../server/render/index.ts';
import { boardsSeenBy, firstLine, game, OPENING, room } from '../room.ts';

describe('the board', () => {
  test('C1, C7: a move changes the values, and the values alone say what the position is', async () => {
    const { s, ada, boards, values } = await game();
    expect(firstLine(ada.asks('move 11-15'))).toBe('You play 11-15.');
    expect(values()).toEqual([0xfff02dff, 0x2dff, 0, 1, 0]);
    s.world.setValues(boards()[0], [0, 8, 0x80000000, 1, 0]);
    expect(ada.asks('board fen')).toBe('W:WK1:BK29');
  });

  test('C5: a title, 18 lines of 35 columns, and whose turn it is', async () => {
    const { ada } = await room();
    const lines = ada.asks('look board').split('\n');
    expect(lines).toHaveLength(20);
    expect(lines.slice(0, 6)).toEqual([
      'Checkers',
      '    1   2   3   4   5   6   7   8',
      '  +---+---+---+---+---+---+---+---+',
      '1 | b |   | b |   | b |   | b |   |',
      '  +---+---+---+---+---+---+---+---+',
      '2 |   | b |   | b |   | b |   | b |',
    ]);
    expect(lines[17]).toBe('8 |   | w |   | w |   | w |   | w |');
    expect(lines[19]).toBe('Black to move. Type "sit" to play, and then a move such as "move 9-13".');
    expect(ada.asks('board numbers')).toContain('8 |   |32 |   |31 |   |30 |   |29 |');
  });

  test('C5: a screen reader gets piece lists and the last move', async () => {
    const { ada, bo } = await game('B:W26,K9,20:B1,22');
    bo.types('config reader on').views();
    ada.types('move 22x31');
    bo.sees(
      'Ada plays 22x31.',
      'Checkers: Ada (Black) against Bo (White)',
      'Black men: 1.',
      'Black kings: 31.',
      'White men: 20.',
      'White kings: 9.',
      'Last move: Black man from 22 to 31, taking 26, crowned.',
      'White to move. It is your turn: try "move 9-5", or see "board numbers".',
    );
  });

  test('C6: each side has its own colour, and there is none when colour is off', async () => {
    const { ada } = await room();
    const [view] = boardsSeenBy(ada.types('board'));
    const coloured = renderView(view, { ...PLAIN_DISPLAY, colour: true }).join('\n');
    const inks = ['b', 'w'].map((letter) => new RegExp(`\x1b\\[([\\d;]+)m${letter}\x1b\\[0?m`).exec(coloured)[1]);
    expect(inks[0]).not.toBe(inks[1]);
    expect(renderView(view, PLAIN_DISPLAY).join('\n')).not.toMatch(/[\x1b`]/);
  });

  test('C7: flip shows one player the regulation view, with moves to match', async () => {
    const { ada, bo } = await game();
    const [view] = boardsSeenBy(ada.types('flip'));
    expect(view.cells.slice(0, 4).map(({ name }) => name)).toEqual([undefined, '1', undefined, '2']);
    expect(view.columnLabels.join('')).toBe('87654321');
    for (const { path, label } of view.moves) expect(path.map((cell) => view.cells[cell].name).join('-')).toBe(label);
    expect(boardsSeenBy(bo.types('board'))[0].cells[0].name).toBe('4');
    expect(boardsSeenBy(ada.types('flip'))[0].cells[0].name).toBe('4');
  });

  test('the help page credits the sources', async () => {
    const { ada } = await room();
    expect(ada.asks('help checkers')).toMatch(/"dasran".*Robert "Sembiance" Schultz/);
  });
});

describe('a free table', () => {
  test('C8, C9: anyone moves any piece, and a capture is two steps', async () => {
    const { ada, bo, cy } = await room();
    ada.types('board setup W:W18,29:B15', 'board mode free');
    cy.views();
    bo.types('move 15-18');
    cy.sees('Bo plays 15-18.');
    expect(ada.asks('move 18-22', 'move 22-17', 'board fen')).toBe('W:W29:B17');
  });

  test('C9: game checkers moves by column and row, crowns, and resets', async () => {
    const { ada, bo, values } = await room();
    ada.types('board mode free', 'game checkers 33-44');
    expect(values().slice(0, 3)).toEqual([0xfff02dff, 0x2dff, 0]);
    ada.types('board setup B:W8:B28', 'game checkers 22-11', 'GAME Checkers 17-28');
    expect(ada.asks('board fen')).toBe('W:WK4:BK32');
    expect(bo.asks('game checkers reset', 'board fen')).toBe(OPENING);
  });

  test.each([
    ['move 15-19', 'There is no piece on 15.'],
    ['move 11-18', 'one diagonal step'],
    ['game checkers 33-34', 'not a square that is played on'],
    ['game checkers 77-99', 'not a square that is played on'],
    ['game checkers 3-4', 'Give the column and row'],
    ['game chess 33-44', 'no board called "chess"'],
  ])('C9: %s is refused', async (line, why) => {
    const { ada, refused } = await room();
    expect(refused(ada.types('board mode free'), line)).toContain(why);
  });
});

describe('a refereed table', () => {
  test.each([
    [OPENING, '15-19', 'There is no piece on 15.'],
    [OPENING, '22-18', "The piece on 22 is White's, and it is Black's turn."],
    [OPENING, '5-9', 'Square 9 is not empty. Type "moves" for the legal moves.'],
    [OPENING, '11-14', 'A piece moves one square diagonally, unless it captures. That piece can play 11-15 or 11-16.'],
    [OPENING, '11x18', 'There is no enemy piece on 15 to jump over.'],
    [OPENING, '11-33', 'There is no square 33.'],
    [OPENING, '{actor}', '"{actor}" is not a move.'],
    [OPENING, '11', '"11" is not a move.'],
    ['B:W30:B15', '15-11', 'Only a king can move backwards.'],
    ['B:W18,19:B1,15', '1-5', 'Capturing is compulsory. You must play 15x22 or 15x24.'],
    ['B:W14,23,29:B9', '9x18', 'A capture must be carried through. Play 9x18x27.'],
    ['B:W26,27,32:B1,22', '22x31x24', 'That capture ends sooner: play 22x31.'],
    ['B:W6,7,14,15,K32:BK2', '2x2', 'More than one path fits. Type it in full: 2x11x18x9x2 or 2x9x18x11x2.'],
  ])('C10, C11: in %s, %s is refused', async (fen, move, why) => {
    const { ada, refused } = await game(fen);
    expect(refused(ada, `move ${move}`)).toContain(why);
  });

  test.each([
    ['B:W30:BK15', '15-11', 'W:W30:BK11'],
    ['B:W14,23,29,16:B9,12', '12x19x26', 'W:W14,29:B9,26'],
    ['B:W26,27,32:B1,22', '22x31', 'W:W27,32:B1,K31'],
    ['B:W6,7,14,15,K32:BK2', '2x9x18x11x2', 'W:WK32:BK2'],
    ['B:W14,23,29:B9', '9x27', 'W:W29:B27'],
    ['B:W14,23,29:B9', '9-18-27', 'W:W29:B27'],
    ['B:W30:B11', '3,3 4,4', 'W:W30:B15'],
    ['B:W30:B11', '  11  TO 15 ', 'W:W30:B15'],
  ])('C10, C11: in %s, %s is played', async (fen, move, after) => {
    const { ada } = await game(fen);
    expect(ada.asks(`move ${move}`, 'board fen')).toBe(after);
  });

  test.each([
    ['B:W18:B15', '15x22', 'Ada wins as Black: White has no pieces left.'],
    ['B:W5:B1,10', '10-14', 'Ada wins as Black: White has no move left.'],
  ])('C10: in %s, %s wins', async (fen, move, result) => {
    const { ada, cy } = await game(fen);
    ada.types(`move ${move}`);
    cy.sees(`Ada plays ${move}.`, result);
  });

  test('C8, C11: steps stay pending until they are a whole move, and cancel clears them', async () => {
    const { ada, bo, cy, refused } = await game('B:W14,23,29:B9');
    expect(ada.asks('move 9-14')).toBe('The capture is not finished. Go on with "move 14-18", or type "cancel".');
    expect(refused(ada, 'move 14-17')).toContain('not the next step of 9x18x27');
    expect(refused(bo, 'cancel')).toContain('no unfinished move');
    ada.types('cancel');
    expect(refused(ada, 'move 14-18')).toContain("is White's");
    expect(ada.asks('move 9-14', 'move 14-18', 'move 18-23', 'board fen')).toBe('B:W14,23,29:B9');
    cy.sees();
    ada.types('move 23-27');
    cy.sees('Ada plays 9x18x27.');
  });

  test('C12: a draw by agreement; an offer lapses when the other player moves', async () => {
    const { s, ada, bo, cy, refused } = await game();
    ada.types('draw');
    bo.sees('Ada offers a draw.', 'Type "draw" to accept, or make a move to play on.');
    expect(refused(ada, 'draw')).toContain('already offered');
    ada.types('move 11-15');
    expect(bo.asks('move 24-20', 'draw')).toBe('You offer a draw.');
    s.forget();
    ada.types('draw');
    cy.sees('The game is a draw: the players have agreed to it.');
  });

  test('C12: a third occurrence can be claimed, after a restart too, but is not automatic', async () => {
    const { s, ada, bo, cy } = await game('B:WK32:BK1');
    const shuffle = () =>
      ['1-5', '32-28', '5-1', '28-32'].forEach((move, ply) => [ada, bo][ply % 2].types(`move ${move}`));
    shuffle();
    expect(ada.asks('draw')).toBe('You offer a draw.');
    shuffle();
    await s.restart();
    s.forget();
    ada.types('draw');
    cy.sees('Ada claims a draw.', 'The game is a draw: the same position has come up three times.');
  });

  test("C12: value 4 counts kings' quiet moves, and 40 each can be claimed", async () => {
    const { s, ada, bo, boards, values } = await game('B:WK32,21:BK1');
    s.world.setValues(boards()[0], values().with(4, 78));
    expect(ada.asks('move 1-5', 'draw')).toBe('You offer a draw.');
    expect(bo.asks('move 32-28', 'draw')).toContain('40 moves with no capture and no man moved');
    expect(values()[4]).toBe(80);
  });

  test.each([
    ['B:WK32:BK1,2', '2-7'],
    ['B:WK32,K6:BK1', '1x10'],
  ])('C12: in %s, %s starts the count again', async (fen, move) => {
    const { s, ada, boards, values } = await game(fen);
    s.world.setValues(boards()[0], values().with(4, 50));
    ada.types(`move ${move}`);
    expect(values()[4]).toBe(0);
  });

  test.each([
    ['nonsense', 'must start with B or W'],
    ['B:W21', 'one list of pieces'],
    ['B:W33:B1', 'no square 33'],
    ['B:W5:B5', 'square 5 is used twice'],
    ['B:W9-5:B1', 'runs backwards'],
    ['B:W2 1:B1', '"2 1" is not a square'],
    ['B:W3:B1', 'should be a king'],
    ['B:W30:B1-13', 'more than 12'],
    ['B:W:B', 'no pieces'],
  ])('the FEN %s is refused', async (fen, why) => {
    const { ada, refused } = await room();
    expect(refused(ada, `board setup ${fen}`)).toContain(why);
  });
});
