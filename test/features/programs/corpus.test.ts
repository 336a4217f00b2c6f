import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { travel } from '../../../server/engine/index.ts';
import { ProgramFault } from '../../../server/features/programs/index.ts';
import { libraryOf } from '../../../server/features/programs/library.ts';
import { runProgram } from '../../../server/features/programs/runner.ts';
import { loadAreas } from '../../../server/formats/index.ts';
import { standardRules } from '../../../server/runtime/rules.ts';
import { corpusPath, describeWithCorpus } from '../../support/corpus.ts';
import { scene } from '../../support/scene.ts';

describeWithCorpus('real programs', () => {
  test('each runs, and fails only for want of what its own world had', async () => {
    const rows = readFileSync(corpusPath('areas', 'counts.tsv'), 'utf8').split('\n');
    const paths = rows.flatMap((row) => /^(wild\/\S+)\trom24\t/.exec(row)?.[1] ?? []);
    let count = 0;
    for (const path of paths) {
      if (!readFileSync(corpusPath('areas', path), 'latin1').includes('#MOBPROGS')) continue;
      const { areas } = await loadAreas([corpusPath('areas', path)], standardRules());
      const [area] = areas;
      const s = await scene({}, { areas, allowFaults: true });
      const { world } = s;
      const [ada] = s.cast('Ada');
      for (const { id } of area.programs) {
        const def = area.mobiles.find(({ programs }) => programs?.some(({ program }) => program === id));
        travel(world, ada.entity, area.rooms[0]);
        const self = world.createMobile(def ?? area.mobiles[0], world.roomOf(ada.entity));
        runProgram(world, libraryOf(world.atlas).programs.get(id), self, { actor: ada.entity });
        count += 1;
      }
      s.wait(8);
      const ours = s.faults.filter(
        (fault) => !(fault instanceof ProgramFault && /is loaded|skipped/.test(fault.message)),
      );
      expect
        .soft(
          ours.map(({ stack }) => stack),
          path,
        )
        .toEqual([]);
    }
    expect(count).toBe(44);
  }, 120_000);
});
