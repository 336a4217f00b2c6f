import { expect, test } from 'vitest';
import { labelOf, mobileDefOf } from '../../server/engine/index.ts';
import { opponentOf } from '../../server/features/combat/index.ts';
import { groupOf } from '../../server/features/groups/index.ts';
import { coinsOf } from '../../server/features/purse/index.ts';
import { equipmentOf, levelOf, maximaOf, vitalsOf } from '../../server/features/sheet/index.ts';
import { loadAreas } from '../../server/formats/index.ts';
import { standardRules } from '../../server/runtime/rules.ts';
import { corpusPath, describeWithCorpus } from '../support/corpus.ts';
import { scene } from '../support/scene.ts';

/** Plays only by typing, but looks at the world to decide what to type, as a player looks at the screen. */
function pupil(s, player) {
  const { world } = s;
  const room = () => world.roomOf(player.entity);
  const isWell = () => {
    const [now, most] = [vitalsOf(world, player.entity), maximaOf(world, player.entity)];
    return now.hitPoints > most.hitPoints * 0.8 && now.movement > 30;
  };
  function fightItOut() {
    for (let round = 0; round < 200 && opponentOf(world, player.entity); round++) s.wait(3);
  }
  function recover() {
    if (isWell()) return;
    player.types('sleep');
    for (let hour = 0; hour < 60 && !isWell(); hour++) s.wait(60);
    player.types('wake', 'stand');
  }
  return {
    at: () => labelOf(room().id),
    recover,
    fightItOut,
    walk: (ways) => {
      for (const way of ways.split(' ')) {
        player.types(way);
        s.wait(1);
        fightItOut();
      }
    },
    hunt: (mostLevel) => {
      const prey = world.contents(room()).find((each) => (mobileDefOf(world, each)?.level ?? Infinity) <= mostLevel);
      if (prey) player.types(`kill #${prey.id}`);
      fightItOut();
      if (prey) player.types('get all corpse', 'wear all');
      recover();
    },
    wander: () => {
      const flat = room().exits.filter(({ direction }) => !['up', 'down'].includes(direction));
      player.types(world.dice.pick(flat).direction);
    },
  };
}

describeWithCorpus('in the stock ROM world', () => {
  test('a newcomer goes through the school to level 3, shops, dies, recovers the corpse and joins a group', async () => {
    const { areas } = await loadAreas([corpusPath('areas', 'rom24')], standardRules());
    const s = await scene('', { areas, settings: { 'world.school': true } });
    const [ada] = s.cast('Ada');
    const { at, walk, hunt, recover, wander, fightItOut } = pupil(s, ada);
    const worn = () => [...equipmentOf(s.world, ada.entity).keys()];
    expect([at(), worn()]).toEqual(['3700', expect.arrayContaining(['light', 'body', 'wield'])]);

    walk('n w');
    ada.types('train hp', 'train hp', 'train con');
    walk('e e');
    ada.types('practice sword', 'practice sword', 'practice parry');
    walk('w n w n n w d');
    for (const [there, back] of ['ew', 'sn', 'ns', 'we']) {
      walk(there);
      hunt(1);
      walk(back);
      recover();
    }
    expect(worn()).toEqual(expect.arrayContaining(['head', 'feet']));

    walk('d s');
    const coins = coinsOf(s.world, ada.entity);
    ada.types('buy lantern', 'wear lantern');
    expect(coinsOf(s.world, ada.entity)).toBeLessThan(coins);
    expect(ada.asks('equipment')).toContain('lantern');

    ada.types('north', 'open east', 'east', 'north');
    hunt(2);
    ada.types('south', 'unlock east', 'open east', 'east', 'open north', 'north');
    expect(at()).toBe('3722');
    for (let step = 0; step < 3000 && levelOf(s.world, ada.entity) < 3; step++) {
      hunt(levelOf(s.world, ada.entity));
      wander();
      s.wait(5);
    }
    expect(levelOf(s.world, ada.entity)).toBe(3);

    // The guards of the temple's square are far beyond her.
    const gear = worn().length;
    walk('u u');
    recover();
    walk('s');
    ada.types('wimpy 0');
    for (let tries = 0; tries < 200 && at() !== '3054'; tries++) {
      ada.types('kill cityguard');
      fightItOut();
      s.wait(20);
    }
    expect([at(), worn()]).toEqual(['3054', []]);
    ada.types('stand');
    recover();
    walk('s s');
    ada.types('get all corpse', 'wear all');
    expect(worn().length).toBeGreaterThanOrEqual(gear - 1);

    const [bo] = s.cast('Bo');
    bo.types('down', 'south', 'follow ada');
    ada.types('group bo', 'north');
    expect(groupOf(s.world, ada.entity)).toHaveLength(2);
    expect(bo.entity.place).toBe(ada.entity.place);
  });
});
