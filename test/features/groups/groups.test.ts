import { expect, test } from 'vitest';
import { groupOf, isPet, leaderOf, makePet } from '../../../server/features/groups/index.ts';
import { coinsOf } from '../../../server/features/purse/index.ts';
import { arena } from '../combat/arena.ts';

test('a follower walks after the leader, until told to stop', async () => {
  const { ada, bo } = await arena();
  bo.types('follow ada').sees('You now follow Ada.');
  expect(ada.asks('follow bo')).toBe('Bo is already following you.');
  ada.types('south');
  expect(bo.read()).toMatch(/^Ada goes south\.\nYou follow Ada\.\nThe Hall/);
  ada.types('nofollow', 'north');
  expect(bo.entity.place).toBe('test:hall');
  expect(bo.asks('north', 'follow ada')).toBe('Ada does not want followers.');
});

test('a group is listed, talks, shares, and outlasts a restart but not a quit', async () => {
  const { s, ada, bo } = await arena();
  expect(ada.asks('group bo')).toBe('Bo must follow you first.');
  bo.types('follow ada');
  expect(ada.asks('group bo')).toBe('Bo joins your group.');
  await s.restart();
  expect(bo.asks('group')).toMatch(/Ada.*20 of 20[^]*Bo/);
  ada.types('gtell {actor} first', 'split 21');
  bo.sees('Ada tells the group, "{actor} first"', 'Ada shares out 21 coins: 10 each.');
  expect(ada.asks('split 1')).toMatch(/not enough/);
  expect(ada.asks('split 9000')).toMatch(/only 490 coins/);
  expect([coinsOf(s.world, ada.entity), coinsOf(s.world, bo.entity)]).toEqual([490, 510]);
  ada.leaves('quit');
  expect(groupOf(s.world, bo.entity)).toEqual([bo.entity]);
});

test("a pet keeps up with its owner, and takes only its owner's orders", async () => {
  const { s, ada, bo, spawn } = await arena();
  const dog = spawn('dog');
  makePet(s.world, dog, ada.entity);
  expect(bo.asks('order dog north')).toBe('A dog does not take orders from you.');
  expect(ada.asks('order dog say woof')).toMatch(/A dog says, "woof"/);
  expect(ada.asks('order all west')).toMatch(/A dog cannot go west/);
  expect(ada.asks('order dog chat hello')).toBe('A dog does not understand that order.');
  ada.types('nofollow', 'north', 'home');
  expect([dog.place, isPet(s.world, dog), leaderOf(s.world, dog)]).toEqual(['test:hall', true, ada.entity]);
  s.world.remove(dog);
  expect(groupOf(s.world, ada.entity)).toEqual([ada.entity]);
});
