import { expect, test } from 'vitest';
import { withoutEffect } from '../../server/features/coverage/report.ts';
import { loadAreas } from '../../server/formats/index.ts';
import { standardRules } from '../../server/runtime/rules.ts';
import { scene } from '../support/scene.ts';

test('the bundled areas use nothing that has no effect', async () => {
  const rules = standardRules();
  const { areas } = await loadAreas(['areas'], rules);
  expect(withoutEffect(rules, areas)).toEqual([]);
});

test('what no rule knows is listed by kind and count', async () => {
  const { world } = await scene(`
name: Attic
rooms: [{ id: attic, name: The Attic }]
objects:
  - { id: red, name: a red potion, type: potion, values: [5, 0, 0, 0, 0], valueNames: [null, armor, hiccups] }
  - { id: blue, name: a blue potion, type: potion, values: [5, 0, 0, 0, 0], valueNames: [null, hiccups] }
`);
  const areas = [world.atlas.areaOf(world.atlas.defaultStart().id)];
  expect(withoutEffect(standardRules(), areas)).toEqual([{ kind: 'spell', name: 'hiccups', count: 2 }]);
});
