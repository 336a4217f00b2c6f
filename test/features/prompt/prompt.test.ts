import { expect, test } from 'vitest';
import { adjustVitals, maximaOf } from '../../../server/features/sheet/index.ts';
import { scene } from '../../support/scene.ts';

test('a prompt shows live figures, can be switched off, and outlives a restart', async () => {
  const s = await scene();
  const [ada] = s.cast('Ada');
  const most = maximaOf(s.world, ada.entity).hitPoints;
  ada.types('prompt %n %h/%H 5%%>', 'prompt off');
  expect(ada.asks('prompt')).toMatch(/is off/);
  await s.restart();
  expect(ada.prompt).toBe('');
  adjustVitals(s.world, ada.entity, { hitPoints: -3 });
  expect(ada.types('prompt on').prompt).toBe(`Ada ${most - 3}/${most} 5%> `);
  expect(ada.asks('prompt %q')).toMatch(/no code "%q"/);
  expect(ada.types('prompt off', 'note write').prompt).toMatch(/^Subject/);
});
