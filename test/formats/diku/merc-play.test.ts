import { expect, test } from 'vitest';
import { loadAreas } from '../../../server/formats/index.ts';
import { standardRules } from '../../../server/runtime/rules.ts';
import { corpusPath, describeWithCorpus } from '../../support/corpus.ts';
import { scene } from '../../support/scene.ts';

describeWithCorpus('real Merc and Envy schools', () => {
  test.each(['merc', 'envy'])('a new character wins a fight and shops in %s', async (folder) => {
    const paths = ['midgaard.are', 'school.are'].map((file) => corpusPath('areas', folder, file));
    const { areas } = await loadAreas(paths, standardRules());
    const school = await scene(undefined, { areas });
    const [ada] = school.cast('Ada');
    expect(ada.asks('equipment')).toContain('sword');
    ada.goesTo('3716');
    ada.types('kill monster');
    school.wait(90);
    expect(ada.read()).toContain('The monster is dead!');
    ada.goesTo('3718');
    expect(ada.asks('list')).toMatch(/Price +Level/);
  });
});
