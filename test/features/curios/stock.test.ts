import { expect, test } from 'vitest';
import { handleInput } from '../../../server/engine/index.ts';
import { coinsOf } from '../../../server/features/purse/index.ts';
import { slotOf, updateProfile } from '../../../server/features/sheet/index.ts';
import { loadAreas } from '../../../server/formats/index.ts';
import { standardRules } from '../../../server/runtime/rules.ts';
import { corpusPath, describeWithCorpus } from '../../support/corpus.ts';
import { scene } from '../../support/scene.ts';

const VERBS = ['look', 'look in', 'compare', 'fill', 'pour', 'remove', 'drop', 'get', 'drop', 'sacrifice'];

describeWithCorpus('the stock world', () => {
  test('has no object that faults when handled, and most can be worn', { timeout: 60_000 }, async () => {
    const { areas } = await loadAreas([corpusPath('areas', 'rom24')], standardRules());
    const s = await scene(undefined, { areas });
    const [ada] = s.cast('Ada');
    const { world } = s;
    updateProfile(world, ada.entity, { level: 51 });
    const objects = areas.flatMap((area) => area.objects);
    let worn = 0;
    for (const def of objects) {
      const item = world.createObject(def, ada.entity);
      handleInput(world, ada.entity, `wear #${item.id}`);
      if (slotOf(world, item)) worn += 1;
      for (const verb of VERBS) handleInput(world, ada.entity, `${verb} #${item.id}`);
      if (world.entity(item.id)) world.remove(item);
    }
    expect(s.faults).toEqual([]);
    expect(worn).toBeGreaterThan(objects.length / 2);
    expect(coinsOf(world, ada.entity)).toBeGreaterThan(500);
  });
});
