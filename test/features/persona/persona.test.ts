import { expect, test } from 'vitest';
import { scene } from '../../support/scene.ts';

test.each([
  ['she/her', 'She is proud of herself.'],
  ['HE', 'He is proud of himself.'],
  ['they them', 'They are proud of themself.'],
  ['nonsense', 'They are proud of themself.'],
])('"pronouns %s" and a description outlive a restart', async (choice, sentence) => {
  const s = await scene();
  const [ada, bo] = s.cast('Ada', 'Bo');
  ada.types(`pronouns ${choice}`, 'description Tall; in a {green} coat.');
  await s.restart();
  s.forget();
  s.world.tell('{Actor:they} {are} proud of {actor}.', { actor: ada.entity });
  bo.sees(sentence);
  expect(bo.asks('look ada')).toMatch(/^Tall; in a \{green\} coat\./);
  ada.types('description clear');
  expect(bo.asks('look ada')).toMatch(/nothing special/);
});
