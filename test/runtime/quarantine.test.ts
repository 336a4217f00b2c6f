import { expect, test } from 'vitest';
import { seconds, timer } from '../../server/engine/index.ts';
import { Quarantine } from '../../server/runtime/starting/quarantine.ts';
import { scene } from '../support/scene.ts';
import { temporaryFolder } from '../support/server.ts';

const bomb = (owner) => ({ kind: 'timer bomb', owner });

/** Each call is the life of one world. An exception that passes through leaves the file as a death would. */
function lives() {
  const folder = temporaryFolder();
  const held = [];
  const next = () => new Quarantine(folder, (suspect) => held.push(suspect));
  const dieIn = (suspect) =>
    expect(() => {
      const world = next();
      world.attempt({ kind: 'harmless', owner: 0 }, () => {});
      world.attempt(suspect, () => JSON.parse('dies'));
    }).toThrow('dies');
  return { next, dieIn, held, allows: (suspect) => next().attempt(suspect, () => {}) };
}

test('what two worlds died in is held back, until a world stops in good order', () => {
  const { next, dieIn, allows, held } = lives();
  dieIn(bomb(1));
  dieIn(bomb(1));
  expect([allows(bomb(1)), allows(bomb(2)), allows(bomb(1))]).toEqual([false, true, false]);
  expect(held).toEqual([bomb(1), bomb(1)]);
  next().lift();
  expect(allows(bomb(1))).toBe(true);
});

test('a death is forgotten once the same deed has gone well', () => {
  const { dieIn, allows } = lives();
  for (let kills = 0; kills < 3; kills++) {
    dieIn(bomb(1));
    expect(allows(bomb(1))).toBe(true);
  }
});

test('a second culprit has the whole kind held back', () => {
  const { dieIn, allows } = lives();
  for (const owner of [1, 1, 2, 2]) dieIn(bomb(owner));
  expect([allows(bomb(3)), allows({ kind: 'timer other', owner: 1 })]).toEqual([false, true]);
});

test('a timer that is held back is not lost', async () => {
  const fired = [];
  const fuse = timer('bomb', (_world, owner) => fired.push(owner));
  const { world } = await scene(undefined, { features: [{ name: 'bomb', timers: [fuse] }] });
  const { next, dieIn } = lives();
  dieIn(bomb('a'));
  dieIn(bomb('a'));
  world.warden = next();
  for (const owner of ['a', 'b']) world.after(1, fuse, owner);
  world.pulse();
  expect(fired).toEqual(['b']);
  world.warden = undefined;
  for (let left = seconds(5); left > 0; left--) world.pulse();
  expect(fired).toEqual(['b', 'a']);
});
