import { expect, test } from 'vitest';
import { experiencePerLevel, gainExperience, setLevel, whyUnlearned } from '../../../server/features/growth/index.ts';
import { profileOf, skillOf, skillUsed, updateProfile } from '../../../server/features/sheet/index.ts';
import { HALL, scene } from '../../support/scene.ts';

const SCHOOL = `${HALL.replace('name: The Hall,', 'name: The Hall, creatures: [sage],')}
creatures:
  - { id: sage, name: the sage, flags: [practice-teacher, trainer, skill-seller] }
`;

async function pupil(files = SCHOOL) {
  const s = await scene(files);
  const [ada] = s.cast('Ada');
  return { s, ada, profile: () => profileOf(s.world, ada.entity) };
}

test('a level costs 1000, the rest carries over, and a loss never costs a level', async () => {
  const { s, ada, profile } = await pupil();
  gainExperience(s.world, ada.entity, 999);
  ada.sees();
  gainExperience(s.world, ada.entity, 1051);
  expect(profile()).toMatchObject({ level: 3, experience: 50, practices: 7, trains: 5, movement: 112, mana: 104 });
  expect(ada.read()).toMatch(/You reach level 2!\n.*You reach level 3!\n.*You can now practise dirt kicking/s);
  gainExperience(s.world, ada.entity, -500);
  expect(profile()).toMatchObject({ level: 3, experience: 0 });
  updateProfile(s.world, ada.entity, { race: 'giant', class: 'cleric' });
  expect(experiencePerLevel(s.world, ada.entity)).toBe(1500);
});

test('a warrior gains nine tenths of 11 to 15 hit points a level, and stops at 51', async () => {
  const { s, ada, profile } = await pupil();
  const gains = new Set();
  for (let level = 2; level <= 51; level++) {
    const before = profile().hitPoints;
    setLevel(s.world, ada.entity, level);
    gains.add(profile().hitPoints - before);
  }
  expect(gains).toEqual(new Set([9, 10, 11, 12, 13]));
  const top = profile();
  setLevel(s.world, ada.entity, 1);
  expect(profile()).toMatchObject({ hitPoints: 20, trains: 3 });
  gainExperience(s.world, ada.entity, 1e9);
  expect(profile()).toEqual(top);
});

test('skills come at their level, from a table that an area can change', async () => {
  const { s, ada } = await pupil();
  expect(['sword', 'bash', 'kick'].map((name) => skillOf(s.world, ada.entity, name))).toEqual([40, 1, 0]);
  expect(whyUnlearned(s.world, ada.entity, 'bash')).toBeUndefined();
  expect(whyUnlearned(s.world, ada.entity, 'kick').slots.level).toBe(8);
  expect(ada.asks('skills')).toMatch(/kick +8 +not yet/);
  await s.reload(`${SCHOOL}skills: { kick: { levels: { warrior: 1 } } }`);
  expect(skillOf(s.world, ada.entity, 'kick')).toBe(1);
});

test('a practice gives 25% at intelligence 13, as far as 75%', async () => {
  const { ada, profile } = await pupil();
  expect(ada.asks('practice sword')).toContain('You now know it 65%, and have 4 practices left.');
  expect(ada.asks('practice sword', 'practice sword')).toContain('The sage has no more to teach');
  expect(ada.asks('practise sh bl')).toContain('26%');
  expect(ada.asks('practice kick')).toBe('You can practise kick from level 8.');
  expect(ada.asks('practice swrod')).toContain('Did you mean "sword"?');
  expect(ada.asks('practice axe', 'practice axe', 'practice axe')).toContain('no practices left');
  expect(profile().skills).toMatchObject({ sword: 75, 'shield-block': 26, axe: 51 });
  expect(ada.asks('north', 'practice axe')).toContain('There is no teacher here.');
});

test("training stops at the race's limit, and points can be exchanged", async () => {
  const { ada, profile } = await pupil();
  expect(ada.asks('train str', 'train str', 'train str')).toBe('Your strength is as high as training can take it.');
  expect(ada.asks('gain train')).toBe('That takes 10 practices, and you have 5.');
  expect(ada.asks('gain practices')).toContain('15 practices and 0 training points');
  expect(ada.asks('train hp')).toContain('no training points left');
  ada.types('gain convert', 'train hp');
  expect(profile()).toMatchObject({ hitPoints: 30, trains: 0, practices: 5, attributes: { strength: 18 } });
});

test('use improves a known skill as far as 100%, and never an unknown one', async () => {
  const { s, ada, profile } = await pupil();
  updateProfile(s.world, ada.entity, { skills: { bash: 90 } });
  for (let use = 0; use < 20_000; use++) {
    for (const skill of ['bash', 'kick'])
      s.world.emit(skillUsed, { character: ada.entity, skill, succeeded: use % 2 === 0 });
  }
  expect(profile().skills).toEqual({ bash: 100 });
  expect(ada.read()).toContain('You are getting better at bash: 100%.');
});
