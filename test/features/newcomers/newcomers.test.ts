import { expect, test } from 'vitest';
import { gainExperience, setLevel } from '../../../server/features/growth/index.ts';
import { adjustVitals, equipmentOf, equipped, profileOf } from '../../../server/features/sheet/index.ts';
import { loadAreas } from '../../../server/formats/index.ts';
import { standardRules } from '../../../server/runtime/rules.ts';
import { corpusPath, describeWithCorpus } from '../../support/corpus.ts';
import { HALL, scene } from '../../support/scene.ts';

test('a newcomer chooses later, and changing back and forth gains nothing', async () => {
  const s = await scene();
  const [ada] = s.cast('Ada');
  expect(ada.asks('choose')).toMatch(/dwarf: best in constitution.*mage: relies on intelligence/s);
  gainExperience(s.world, ada.entity, 3500);
  const first = profileOf(s.world, ada.entity);
  ada.types('choose race elf', 'choose class mage');
  const { attributes, skills, level } = profileOf(s.world, ada.entity);
  expect([level, ...Object.values(attributes)]).toEqual([4, 12, 17, 13, 15, 11]);
  expect([skills.dagger, skills.sword, skills.sneak, skills.bash]).toEqual([40, 1, 1, undefined]);
  ada.types('choose class warrior', 'choose race human');
  expect(profileOf(s.world, ada.entity)).toEqual({ ...first, chosen: true });
  expect(ada.asks('choose race troll')).toContain('Choose human, elf, dwarf or giant.');
  adjustVitals(s.world, ada.entity, { hitPoints: -1 });
  expect(ada.asks('choose race elf')).toContain('You need full hit points');
  setLevel(s.world, ada.entity, 6);
  expect(ada.asks('choose race elf')).toBe('Race and class are settled after level 5.');
});

test("a class's guild is closed to the others", async () => {
  const s = await scene(`${HALL}classes: { mage: { guilds: ['test:yard'] } }`);
  const [ada] = s.cast('Ada');
  expect(ada.asks('north')).toBe('Only members of the mage guild may go in there.');
  expect(ada.asks('choose class mage', 'north')).toContain('The Yard');
  expect(ada.asks('outfit')).toContain('no starting kit');
});

describeWithCorpus('the stock world', () => {
  test('has a school, a kit and guilds', async () => {
    const { areas } = await loadAreas([corpusPath('areas', 'rom24')], standardRules());
    const s = await scene('', { areas, settings: { 'world.school': 'on' } });
    const [ada] = s.cast('Ada');
    const worn = () => Object.fromEntries([...equipmentOf(s.world, ada.entity)].map(([slot, { def }]) => [slot, def]));
    expect(ada.entity.place).toBe('school:3700');
    expect(worn()).toEqual({ light: 'school:3716', body: 'school:3703', shield: 'school:3704', wield: 'school:3702' });
    expect(s.world.contents(ada.entity).map(({ def }) => def)).toContain('midgaard:3162');
    ada.types('choose class cleric');
    expect(worn().wield).toBe('school:3700');
    const vest = equipped(s.world, ada.entity, 'body');
    s.world.move(vest, s.world.roomOf(vest));
    expect(ada.asks('outfit')).toMatch(/^You are fitted out with .*vest\.$/);
    expect(s.world.entity(vest.id)).toBeUndefined();
    expect(ada.goesTo('3011').asks('remove mace', 'sell mace')).toContain('does not want');
    expect(ada.goesTo('3017').asks('south')).toContain('mage guild');
  }, 60_000);
});
