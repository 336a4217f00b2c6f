import { expect, test } from 'vitest';
import { promptFor } from '../../../server/engine/index.ts';
import { cellAt } from '../../../server/games/mine/rules/index.ts';
import { answerIn, filesWith, lastOf, MINE, mineWith } from './digging.ts';

const keys = (...names) => names.map((name) => `key ${name}`);
const FULL = { level: 1, charge: { pickaxe: 1, drill: 1, tnt: 1 } };

test('D1: waiting and wrong answers cost nothing, and deeper sums are harder', async () => {
  const { s, ada, play, put, leftOf } = await mineWith('Ada');
  const easy = answerIn(ada.types('pickaxe', '=').views());
  const before = play().miner;
  s.wait(3600);
  ada.sees();
  ada.types('answer 999', 'answer fish');
  expect(play().miner).toEqual(before);
  expect(ada.asks(`answer ${easy}`)).toContain('The pickaxe now has charge 1.');
  put(ada, leftOf('stone', 5));
  expect(easy).toBeLessThanOrEqual(20);
  expect(answerIn(ada.types('=').views())).toBeGreaterThan(10_000);
});

test('D3: a restart keeps the tunnels, the miner and the journal, in small rows', async () => {
  const { s, ada, play, put, leftOf } = await mineWith('Ada');
  put(ada, leftOf('treasure', 2), FULL);
  ada.types('pickaxe', 'use right', 'right', 'power 3');
  const state = () => [lastOf('mine', ada.types('look').views()), ada.asks('journal')];
  const before = state();
  await s.restart();
  expect(state()).toEqual(before);
  const slots = [];
  const take = s.world.takeChanges.bind(s.world);
  ada.types('close');
  s.world.takeChanges = () => {
    const changes = take();
    slots.push(...changes.states.map(({ slot, value }) => [slot, JSON.stringify(value).length < 200]));
    return changes;
  };
  ada.types('key left');
  expect(slots).toEqual([['mine.miner', true]]);
  expect(play().miner.level).toBe(3);
});

test('a reload keeps the tunnels and applies new bounds; a new size makes a new mine', async () => {
  const { s, ada, play, put, leftOf } = await mineWith('Ada');
  const at = leftOf('stone', 6);
  put(ada, at, { level: 7 });
  await s.reload(filesWith(MINE.replace('most: 7', 'most: 4')));
  expect(play().miner).toMatchObject({ at, level: 4 });
  await s.reload(filesWith(MINE.replace('rows: 64', 'rows: 32')));
  expect(ada.read()).toContain('This is a new mine');
  expect(play().miner.at[1]).toBeLessThan(3);
  await s.reload({ 'inn.yaml': filesWith('')['inn.yaml'] });
  expect(ada.asks('look')).toMatch(/^The Hall/);
});

test('D9, D17: arrows and typed directions move, hook and dig alike', async () => {
  const { ada, play, open, put, leftOf } = await mineWith('Ada');
  const [column, row] = leftOf('stone', 2);
  open([
    [column, row - 1],
    [column + 1, row],
  ]);
  const steps = [
    ['up', 0, -1],
    ['down', 0, 0],
    ['right', 1, 0],
    ['left', 0, 0],
  ];
  put(ada, [column, row]);
  for (const prefix of ['', 'key ']) {
    for (const [way, across, down] of steps) {
      ada.types(prefix + way);
      expect(play().miner.at).toEqual([column + across, row + down]);
    }
  }
  for (const lines of [['hook left'], keys('h', 'left')]) {
    put(ada, [column, row], { hook: undefined });
    expect(lastOf('mine-change', ada.types(...lines).views()).status.line).toMatch(/^Hooked on to the left/);
  }
  for (const line of ['surface', 'key s']) {
    put(ada, [column, row]);
    ada.types(line);
    expect(play().miner.at[1]).toBeLessThan(3);
  }
});

test('D11, D13: each tool has its keys and its word, and the status line follows', async () => {
  const { ada } = await mineWith('Ada');
  const tools = { 'key p': 'pickaxe', 'key D': 'drill', 'key a': 'pickaxe', 'key t': 'tnt', 'key space': 'hand' };
  for (const [line, tool] of Object.entries({
    ...tools,
    pickaxe: 'pickaxe',
    DRILL: 'drill',
    tnt: 'tnt',
    hand: 'hand',
  })) {
    const { miners, status } = lastOf('mine-change', ada.types(line).views());
    expect(miners[0].tool).toBe(tool);
    expect(status.line.toLowerCase()).toContain(
      tool === 'hand' ? 'standing, empty hands' : `holding the ${tool}, charge 0`,
    );
  }
});

test('D13: Enter then Y, U, B or N digs a corner, as "use" does', async () => {
  const { ada, play, open, put } = await mineWith('Ada');
  const corners = [
    ['y', 'up left', -1, -1],
    ['u', 'upright', 1, -1],
    ['b', 'left-down', -1, 1],
    ['n', 'd r', 1, 1],
  ];
  for (const [index, [key, words, across, down]] of corners.entries()) {
    for (const [row, lines] of [
      [20 + index * 4, keys('enter', key)],
      [40 + index * 4, [`use ${words}`]],
    ]) {
      const isStone = (spot) => cellAt(play().mine, spot) === 'stone';
      const column = [...Array(64).keys()].find(
        (one) => isStone([one, row + 1]) && isStone([one + across, row + down]),
      );
      open([[column + across, row]]);
      put(ada, [column, row], { ...FULL, tool: 'pickaxe' });
      expect(lastOf('mine-change', ada.types(...lines).views()).cells).toEqual([[column + across, row + down, '.']]);
    }
  }
});

test('an aim ends with the next key, even one that is refused', async () => {
  const { s, ada } = await mineWith('Ada');
  for (const key of ['up', 'escape', 'z', 'd']) {
    expect(lastOf('mine-change', ada.types(...keys('p', 'enter')).views()).status.aiming).toBe(true);
    expect(lastOf('mine-change', ada.types(`key ${key}`).views()).status.aiming).toBeUndefined();
    expect(promptFor(s.world, ada.entity).overlay).toBeUndefined();
  }
});

test('D14: the power is chosen once, bounded, and free only to an admin', async () => {
  const { ada, admin, play } = await mineWith('Ada', 'Admin');
  expect(lastOf('mine-change', ada.types('key 7').views()).status).toMatchObject({ power: 7, mostPower: 7 });
  for (const line of ['power 8', 'key 0']) expect(ada.asks(line)).toBe('Power goes from 1 to 7. Choose one of those.');
  ada.types('home', 'enter mine');
  expect(ada.asks('freecharge')).toContain('There is no command');
  expect(play(ada).miner).toMatchObject({ level: 7, charge: { pickaxe: 0, drill: 0, tnt: 0 } });
  admin.types('power 5', 'freecharge', 'power 3', 'power 6');
  expect(play(admin).miner.charge).toEqual({ pickaxe: 3, drill: 3, tnt: 3 });
});

test('D15: an action short of charge poses a sum, and runs once it is solved', async () => {
  const { ada, play, put, leftOf } = await mineWith('Ada');
  const [column, row] = leftOf('stone');
  put(ada, [column, row]);
  const answer = answerIn(ada.types('pickaxe', 'use right').views());
  expect(cellAt(play().mine, [column + 1, row])).toBe('stone');
  expect(ada.asks(`answer ${answer}`)).toMatch(/now has charge 1\.\nYou break the stone\./);
  expect(cellAt(play().mine, [column + 1, row])).toBe('cave');
});

test('D15, D23: a treasure goes to whoever breaks it, and the slower miner keeps the charge', async () => {
  const { ada, bob, play, put, leftOf } = await mineWith('Ada', 'Bob');
  const at = leftOf('treasure', 2);
  put(ada, at);
  put(bob, at, FULL);
  const answer = answerIn(ada.types('pickaxe', 'use right').views());
  expect(bob.asks('pickaxe', 'use right')).toContain('You find treasure');
  expect(ada.asks(`answer ${answer}`)).toContain('There is no block that way');
  expect(play(ada).miner.charge.pickaxe).toBe(1);
  expect(ada.asks('journal')).toContain('No treasure yet');
});

test('D27: = is a recharge by choice, shows the same sum again, and runs nothing', async () => {
  const { s, ada, play } = await mineWith('Ada');
  expect(ada.asks('key =')).toBe('You need a tool for that. Press P for the pickaxe, D for the drill or T for TNT.');
  const { rows } = lastOf('grid', ada.types('drill', 'use down').views());
  ada.types('key =');
  expect(promptFor(s.world, ada.entity).overlay).toBeUndefined();
  const again = ada.types('key =').views();
  expect(lastOf('grid', again).rows).toEqual(rows);
  const { at } = play().miner;
  ada.types(`answer ${answerIn(again)}`);
  expect(play().miner).toMatchObject({ at, charge: { pickaxe: 0, drill: 1, tnt: 0 } });
});

test('"keys" turns the key mode on, and Q turns it off', async () => {
  const { s, ada } = await mineWith('Ada');
  expect(lastOf('mine', ada.types('keys').views()).rows).toHaveLength(64);
  expect(promptFor(s.world, ada.entity).keys).toBe(true);
  ada.types('key q');
  expect(promptFor(s.world, ada.entity).keys).toBeUndefined();
});

test('a screen reader hears a little after a key, and everything on "look"', async () => {
  const { ada, bob, put, open, leftOf } = await mineWith('Ada', 'Bob');
  const [column, row] = leftOf('treasure', 2);
  put(ada, [column, row]);
  put(bob, [column - 3, row + 2]);
  const heard = ada.asks('config reader on', 'look');
  expect(heard).toContain('Left: stone. Right: treasure. Up: stone. Down: stone.');
  expect(heard).toContain('The pickaxe can break: left, right, up.');
  expect(heard).toContain('You can hook on: left, right, up.');
  expect(heard).toContain('The nearest treasure is 1 right.\nBob is 3 left and 2 down.');
  open([[column, row - 1]]);
  expect(ada.asks('key up')).toMatch(/^Climbing\. Depth \d+.*\nLeft: .* Down: open cave\.\nTreasure: [^\n]*$/);
});

test('help explains the game and credits its makers', async () => {
  const { ada } = await mineWith('Ada');
  for (const line of ['help', 'help mine']) expect(ada.asks(line)).toContain('MousePaw Media (lead Jason C. McDonald)');
});

test('G4: a sum that was open when the link dropped still finishes its dig', async () => {
  const { ada } = await mineWith('Ada');
  const answer = answerIn(ada.types('drill', 'use down').views());
  ada.leaves();
  ada.returns();
  expect(ada.asks(`answer ${answer}`)).toContain('You drill through');
});
