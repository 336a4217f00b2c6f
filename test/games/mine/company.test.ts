import { expect, test } from 'vitest';
import { handleInput } from '../../../server/engine/index.ts';
import { lastOf, mineWith } from './digging.ts';

const FULL = { charge: { pickaxe: 1, drill: 1, tnt: 1 } };

test('G4: miners see each other leave, arrive and talk', async () => {
  const { ada, bob, play } = await mineWith('Ada', 'Bob');
  const { ref } = play(bob);
  bob.types('say hello');
  expect(ada.read()).toMatch(/^Bob says.*hello/);
  for (const [goes, comes] of [
    [() => bob.types('home'), () => bob.types('enter mine')],
    [bob.leaves, bob.returns],
  ]) {
    goes();
    expect(lastOf('mine-change', ada.views()).gone).toEqual([ref]);
    comes();
    expect(lastOf('mine-change', ada.views()).miners).toMatchObject([{ ref, name: 'Bob' }]);
  }
});

test('a move sends no cells, in one aside that all bystanders share', async () => {
  const { s, ada, bob, cyd } = await mineWith('Ada', 'Bob', 'Cyd');
  handleInput(s.world, ada.entity, 'key left');
  expect(s.world.takeDeliveries()).toMatchObject([
    { to: [ada.entity.id], view: { kind: 'mine-change', cells: [], status: { profile: 'Ada' } } },
    {
      to: [bob.entity.id, cyd.entity.id],
      view: { kind: 'mine-change', aside: true, cells: [], miners: [{ name: 'Ada' }] },
    },
  ]);
});

test('everyone sees a dig, but only neighbours are told, and not every time', async () => {
  const { s, ada, bob, cyd, put, leftOf } = await mineWith('Ada', 'Bob', 'Cyd');
  const [column, row] = leftOf('stone', 4);
  put(bob, [column, row]);
  const dig = (way) => {
    put(ada, [column, row], { ...FULL, tool: 'pickaxe' });
    ada.types(`use ${way}`);
  };
  dig('right');
  expect(cyd.views()).toMatchObject([{ aside: true, cells: [[column + 1, row, '.']] }]);
  dig('left');
  bob.sees('Ada is digging nearby.');
  s.wait(15);
  dig('up');
  bob.sees('Ada is digging nearby.');
});

test('D13, D23: Enter alone sets TNT; bystanders are led out and back, unless they are doing a sum', async () => {
  const { ada, bob, cyd, play, open, put, leftOf } = await mineWith('Ada', 'Bob', 'Cyd');
  const [column, row] = leftOf('stone', 3);
  open([
    [column - 1, row],
    [column - 2, row],
  ]);
  for (const player of [ada, bob, cyd]) put(player, [column, row], { ...FULL, tool: 'tnt' });
  cyd.types('=').views();
  const { motions } = lastOf('mine-change', ada.types('key enter').views());
  const runners = motions.filter(({ kind }) => kind === 'run').map(({ ref }) => ref);
  expect(new Set(runners)).toEqual(new Set([play(ada).ref, play(bob).ref]));
  bob.sees('Ada sets off TNT. You run to safety and come back.');
  for (const player of [ada, bob, cyd]) expect(play(player).miner.at).toEqual([column, row]);
  expect(lastOf('mine-change', cyd.views()).status.line).toMatch(/^Climbing/);
});

test('D23: a mine is made anew only when it is empty and over half its treasure is gone', async () => {
  const { ada, bob, play, open, put, leftOf } = await mineWith('Ada', 'Bob');
  const { seed, treasures } = play().mine.terrain;
  const half = Math.floor(treasures.length / 2);
  const at = leftOf('stone', 5);
  put(ada, at);
  open(treasures.slice(0, half));
  bob.types('home');
  ada.types('home', 'enter mine');
  expect([play().mine.terrain.seed, play().miner.at]).toEqual([seed, at]);

  open([treasures[half]]);
  bob.types('enter mine');
  ada.types('home');
  expect(play(bob).mine.terrain.seed).toBe(seed);
  bob.leaves('quit');
  expect(ada.asks('enter mine')).toContain('This is a new mine');
  expect(play().mine.terrain.seed).not.toBe(seed);
  expect(play().mine.dug.join('')).toBe('');
  expect(play().miner.at[1]).toBeLessThan(3);
});
