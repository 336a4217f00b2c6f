import { describe, expect, test } from 'vitest';
import { scene } from '../../support/scene.ts';

const SNUG = `rooms:
  - { id: snug, name: Snug, exits: { north: yard }, objects: [set] }
  - { id: yard, name: Yard, exits: { south: snug } }
objects:
  - { id: set, name: a travel set, game: checkers }
`;

async function seated(...firstLines) {
  const s = await scene(SNUG);
  const [ada, bo, cy] = s.cast('Ada', 'Bo', 'Cy');
  ada.types('sit black', ...firstLines);
  bo.types('sit');
  s.forget();
  return { s, ada, bo, cy };
}

describe('clocks', () => {
  test('run on turn, gain their increment, and outlast a restart', async () => {
    const { s, ada, bo, cy } = await seated('clock 1 5');
    s.wait(20);
    ada.types('move 11-15');
    s.wait(10);
    await s.restart();
    expect(cy.asks('clock')).toBe('Time: Black 0:45, White 0:50.');
    expect(bo.asks('clock 9')).toBe('The clocks are set before a game starts.');
    s.wait(49.75);
    cy.sees();
    s.pulses(1);
    cy.sees('Ada wins as Black: White has run out of time.');
  });

  test('stop with the game, and are not left for the next players', async () => {
    const { s, ada, bo, cy } = await seated('clock 1');
    ada.types('resign');
    for (const player of [cy, bo]) player.types('sit');
    s.forget();
    s.wait(120);
    expect(cy.read() + cy.asks('clock')).toBe('Time: no limit.');
  });

  test('give only a draw to a side that cannot win', async () => {
    const s = await scene('rooms: [{ id: a, name: A, objects: [games:chess] }]');
    const [ada, bo] = s.cast('Ada', 'Bo');
    ada.types('board setup 4k3/8/8/8/8/8/8/R3K3 w - -', 'sit white', 'clock 1');
    bo.types('sit');
    s.wait(60);
    expect(bo.read()).toContain('The game is a draw: White has run out of time');
  });
});

describe('a take-back', () => {
  test("needs the other's agreement, and undoes their reply too", async () => {
    const { ada, bo, cy } = await seated();
    expect(ada.asks('takeback')).toBe('You have made no move that can be taken back.');
    ada.types('move 11-15');
    bo.types('move 22-18');
    const fen = cy.asks('board fen');
    ada.types('takeback');
    cy.sees('Ada asks to take back 11-15.');
    expect(ada.asks('takeback')).toBe('You have already asked.');
    expect(ada.asks('board fen')).toBe(fen);
    bo.types('takeback');
    cy.sees('Ada takes back 11-15.');
    expect(ada.asks('moves')).toContain('11-15');
    expect(cy.asks('last')).toBe('No move has been made yet.');
  });

  test('lapses with the next move', async () => {
    const { ada, bo } = await seated();
    ada.types('move 11-15', 'takeback');
    expect(bo.asks('move 22-18', 'takeback')).toBe('You ask to take back 22-18.');
  });
});

test('a rematch changes sides and keeps the clocks', async () => {
  const { ada, bo, cy } = await seated('clock 3');
  ada.types('resign');
  expect(cy.asks('rematch')).toContain('have not just finished');
  ada.types('rematch');
  expect(bo.read()).toContain('Ada wants a rematch.');
  expect(bo.asks('rematch')).toContain('Bo as Black against Ada as White.\nThe clocks give 3 minutes each.');
});

describe('the computer', () => {
  async function againstComputer(seed, between = async () => {}) {
    const s = await scene(SNUG, { seed });
    const [ada] = s.cast('Ada');
    const replies = [];
    ada.types('computer easy');
    for (let turn = 0; turn < 5; turn++) {
      ada.types(`move ${/play (\S+?)[,.]/.exec(ada.asks('moves'))[1]}`).views();
      await between(s);
      s.pulses(1);
      replies.push(/^The computer plays (\S+)\./.exec(ada.read())[1]);
    }
    return { s, ada, replies };
  }

  test('plays the same game for a seed, even if the world restarts while it thinks', async () => {
    const { replies } = await againstComputer(3);
    expect((await againstComputer(3, (s) => s.restart())).replies).toEqual(replies);
  });

  test('drops its answer to a move that was taken back', async () => {
    const s = await scene(SNUG);
    const [ada] = s.cast('Ada');
    ada.types('computer', 'move 11-15', 'takeback').views();
    s.wait(1);
    ada.sees();
    expect(ada.asks('draw')).toContain('plays on');
  });

  test('wins when its opponent stays away, and gives up its seat', async () => {
    const { s, ada } = await againstComputer(1);
    const [bo] = s.cast('Bo');
    ada.leaves();
    s.wait(300);
    expect(bo.read()).toContain('The computer wins as White');
    expect(bo.asks('sit white')).toContain('Waiting for an opponent');
  });

  test('takes the first move in a rematch', async () => {
    const { s, ada } = await againstComputer(1);
    ada.types('resign', 'rematch').views();
    s.pulses(1);
    expect(ada.read()).toMatch(/^The computer plays/);
  });

  test('hints a legal move to the player on turn alone', async () => {
    const { s, ada, bo, cy } = await seated();
    expect(bo.asks('hint')).toContain('not your turn');
    expect(cy.asks('hint')).toContain('Only the players');
    ada.types('hint').views();
    s.pulses(1);
    bo.sees('Ada asks for a hint.');
    expect(ada.asks(/^Hint: try "(.*)"\.$/.exec(ada.read())[1])).toMatch(/^You play/);
  });
});

test('the position can be asked about in words', async () => {
  const { ada, bo } = await seated();
  ada.types('move 11-15');
  expect(bo.asks('what is on 15?')).toBe('On 15: black man.');
  expect(bo.asks("what's on 11")).toBe('11 is empty.');
  expect(bo.asks('what is on 33')).toContain('no square "33"');
  expect(ada.asks('my pieces')).toBe("Black's pieces:\n  Black man: 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15.");
  expect(ada.asks('pieces white')).toContain('White man: 21,');
  expect(bo.asks('last move')).toBe('Last move: Black man from 11 to 15.');
});

test('C14: a finished game is written out, and read in on another day', async () => {
  const { s, ada, bo, cy } = await seated();
  ada.types('move 11-15');
  bo.types('move 22-18', 'resign');
  const [pdn, fen] = [cy.asks('board pdn'), cy.asks('board fen')];
  expect(pdn).toMatch(/\[Black "Ada"\][^]*\[White "Bo"\][^]*1\. 11-15 22-18 1-0/);
  cy.types('board reset');
  cy.types('board load 1. 11-15 22-15').views();
  s.pulses(1);
  cy.sees(/ply 2/);
  cy.types(`board load ${pdn.replaceAll('\n', ' ')}`);
  s.pulses(1);
  expect([cy.asks('board pdn'), cy.asks('board fen')]).toEqual([pdn, fen]);
});

test("a travel set keeps its position, and the room's panels follow it", async () => {
  const s = await scene(SNUG);
  const [ada, bo, cy] = s.cast('Ada', 'Bo', 'Cy');
  cy.types('north');
  const fen = ada.asks('board setup W:WK5:B1', 'board fen');
  ada.types('get set', 'north', 'drop set');
  s.forget();
  s.pulses(1);
  expect(bo.views()).toMatchObject([{ kind: 'room', aside: true, objects: [] }]);
  expect(cy.views().map(({ kind }) => kind)).toEqual(['room', 'board']);
  expect(cy.asks('board fen')).toBe(fen);
});

test("a seated player's words go to their own board, and a change of sides keeps the clocks", async () => {
  const s = await scene('rooms: [{ id: a, name: A, objects: [games:checkers, games:chess] }]');
  const [ada] = s.cast('Ada');
  expect(ada.asks('sit chess', 'what is on 15')).toContain('no square "15"');
  expect(ada.asks('clock 5', 'sit black', 'clock')).toBe('Time: 5 minutes each.');
  expect(ada.asks('board')).toContain('Chess, table 2: Ada (Black)\n');
});
