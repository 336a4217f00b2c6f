import { describe, expect, test } from 'vitest';
import { boardsSeenBy, firstLine, game, hall, OPENING, room } from '../room.ts';

describe('C13: seats and turns', () => {
  test('a game starts when both seats are taken', async () => {
    const { ada, bo, cy, refused } = await room();
    expect(refused(ada, 'move 11-15')).toContain('Type "sit"');
    expect(refused(ada, 'sit purple')).toBe('There is no side called "purple". Choose Black or White.');
    bo.types('sit white');
    cy.sees('Bo sits down to play checkers as White.');
    expect(refused(bo, 'move 11-15')).toContain('has not started');
    expect(refused(ada, 'sit as white')).toBe('Bo is already sitting as White.');
    ada.types('sit down at the board');
    cy.sees('Ada sits down to play checkers as Black.', 'A game of checkers begins: Ada as Black against Bo as White.');
    expect(refused(cy, 'sit')).toContain('All the seats are taken');
    expect(cy.asks('look')).toContain('A checkers board is set out here. (Ada against Bo)');
    expect(cy.asks('moves')).toBe('Black can play 9-13, 9-14, 10-14, 10-15, 11-15, 11-16, 12-16.');
  });

  test('only the player on turn moves, and nobody rearranges a game', async () => {
    const { ada, bo, cy, refused } = await game();
    expect(refused(bo, 'move 22-18')).toBe('It is not your turn. Ada is to move, as Black.');
    expect(refused(cy, 'game checkers 33-44')).toContain('Only the players');
    expect(refused(ada, 'move')).toContain('Say which move');
    expect(refused(cy, 'resign')).toContain('not sitting');
    for (const line of ['board reset', 'board mode free', 'board setup B:W21:B1', 'game checkers reset']) {
      for (const player of [ada, cy]) expect(refused(player, line)).toContain('A game is being played');
    }
  });

  test('standing up calls off a game with no moves, and is refused after one', async () => {
    const { ada, bo, cy, refused } = await game();
    bo.types('stand');
    cy.sees('No move was made, so the game is called off.', 'Bo gives up their seat.');
    bo.types('sit');
    ada.types('move 11-15');
    expect(refused(bo, 'stand')).toContain('Type "resign"');
    expect(refused(bo, 'resi')).toContain('type it in full');
  });

  test('the final position stays on show until the next game starts from the opening', async () => {
    const { s, ada, bo, cy } = await game();
    const final = ada.asks('move 11-15', 'board fen');
    s.forget();
    bo.types('resign');
    cy.sees('Bo resigns.', 'Ada wins as Black: White has resigned.');
    expect(ada.read()).toContain('Type "sit" for a new game.');
    expect(cy.asks('sit', 'board fen')).toBe(final);
    expect(ada.asks('sit', 'board fen')).toBe(OPENING);
  });

  test('table words say so where there is no game, and leave short forms alone where there is', async () => {
    const { ada, refused } = await room();
    expect(ada.asks('g board')).toBe(ada.asks('get board'));
    ada.types('north');
    for (const line of ['move 11-15', 'board', 'board fen', 'resign', 'draw', 'watch', 'unwatch']) {
      expect(refused(ada, line)).toBe('There is no game here.');
    }
  });
});

describe('watching', () => {
  test('players and watchers get the board after a move, and the rest of the room a panel', async () => {
    const { s, ada, bo, cy } = await game();
    const [di] = s.cast('Di');
    cy.types('watch');
    s.forget();
    ada.types('move 11-15');
    const seen = [ada, bo, cy, di].map((player) => boardsSeenBy(player));
    expect(seen.map((views) => views.map(({ aside = false, moves }) => [aside, moves.length]))).toEqual([
      [[false, 0]],
      [[false, 7]],
      [[false, 0]],
      [[true, 0]],
    ]);
    cy.types('unwatch').views();
    bo.types('move 24-20');
    const [[forCy], [forDi]] = [cy, di].map((player) => boardsSeenBy(player));
    expect(forCy).toBe(forDi);
  });

  test('whoever is shown the room gets the panel', async () => {
    const { cy } = await game();
    expect(boardsSeenBy(cy.types('north'))).toEqual([]);
    expect(boardsSeenBy(cy.types('south'))).toMatchObject([
      { aside: true, seats: [{ player: 'Ada' }, { player: 'Bo' }] },
    ]);
  });

  test("a view's commands work, and a late move is refused even in the same position of a later game", async () => {
    const { ada, bo, refused } = await room();
    const press = (player, wanted) => {
      const { actions } = boardsSeenBy(player.types('board')).at(-1);
      return player.types(actions.find(({ label }) => label === wanted).command);
    };
    press(bo, 'Sit as White');
    const { command } = boardsSeenBy(press(ada, 'Sit as Black')).at(-1).moves[0];
    expect(firstLine(ada.asks(command))).toBe('You play 9-13.');
    press(ada, 'Offer draw');
    press(bo, 'Accept draw');
    ada.types('sit');
    bo.types('sit');
    expect(refused(ada, command)).toContain('too late');
  });
});

describe('C13: held seats', () => {
  test.each([
    ['a dropped link', (bo) => bo.leaves()],
    ['quitting', (bo) => bo.leaves('quit')],
    ['walking out', (bo) => bo.types('north')],
  ])('after %s a seat is held 5 minutes, and then forfeits', async (_, go) => {
    const { s, bo, cy } = await game();
    go(bo);
    expect(cy.read()).toContain("Bo's seat is held for 5 minutes.");
    s.wait(299);
    cy.sees();
    s.wait(1);
    cy.sees('Ada wins as Black: White was away too long, and forfeits.');
    bo.returns();
    expect(bo.read()).toContain('Your game of checkers is over. Ada wins');
  });

  test('coming back stops the clock, but logging in elsewhere does not', async () => {
    const { s, ada, bo, cy } = await game();
    bo.types('north');
    expect(bo.asks('board')).toBe('There is no game here. Your seat is being held in The Hall.');
    s.wait(200);
    expect(bo.asks('south')).toContain('You are back in your seat.');
    ada.types('north');
    s.wait(200);
    ada.leaves();
    ada.returns();
    s.forget();
    s.wait(100);
    cy.sees('Bo wins as White: Black was away too long, and forfeits.');
  });

  test('no game starts against someone who is away, and walking off frees a seat with no game', async () => {
    const { s, ada, bo, cy } = await room();
    cy.types('sit', 'north');
    ada.types('sit black').leaves();
    expect(bo.asks('sit')).not.toContain('begins');
    ada.returns();
    expect(bo.read()).toContain('A game of checkers begins');
    s.wait(400);
    expect(firstLine(ada.asks('move 11-15'))).toBe('You play 11-15.');
  });

  test('when both are cut off together and neither returns, nobody wins', async () => {
    const { s, ada, bo, cy } = await game();
    ada.leaves('restart');
    bo.leaves('restart');
    s.wait(300);
    cy.sees('The game is a draw: nobody came back to it.');
  });
});

describe('changes to the world', () => {
  test('a game goes on through a reload and a restart, and nothing is said of them', async () => {
    const { s, ada, bo, cy } = await game();
    ada.types('move 11-15');
    s.forget();
    await s.reload(hall().replace('A hall.', 'A grand hall.'));
    await s.restart();
    s.wait(400);
    bo.types('move 22-18');
    cy.sees('Bo plays 22-18.');
  });

  test('a game moves with its players when their room is removed', async () => {
    const { s, ada } = await game();
    await s.reload('name: Test\nrooms: [{ id: yard, name: The Yard }]');
    s.wait(400);
    expect(firstLine(ada.asks('move 11-15'))).toBe('You play 11-15.');
  });

  test('a purged board frees its players', async () => {
    const { s, ada, bo } = await game();
    const [admin] = s.cast('Admin');
    bo.leaves();
    admin.types('purge', 'load games:checkers');
    expect(ada.read()).toContain('The checkers board is gone');
    expect(firstLine(ada.asks('sit'))).toBe('You sit down to play checkers as Black.');
    s.forget();
    s.wait(400);
    ada.sees();
  });

  test('so does an object that stops being a board', async () => {
    const { s, ada, refused } = await game(undefined, hall('set', '{ id: set, name: a set, game: checkers }'));
    await s.reload(hall('set', '{ id: set, name: a set }'));
    expect(ada.read()).toContain('The checkers board is gone');
    expect(refused(ada, 'resign')).toBe('There is no game here.');
  });
});
