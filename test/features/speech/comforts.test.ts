import { expect, test } from 'vitest';
import { scene } from '../../support/scene.ts';

test('reply answers the last teller who is not ignored', async () => {
  const s = await scene();
  const [ada, bo, cy] = s.cast('Ada', 'Bo', 'Cy');
  expect(ada.asks('ignore cy', 'reply hi')).toMatch(/no tell to answer/);
  bo.types('tell ada one');
  cy.types('tell ada two');
  await s.restart();
  expect(ada.asks('reply yes')).toBe('You tell Bo, "yes"');
  bo.leaves();
  expect(ada.asks('reply gone?')).toMatch(/has left/);
});

test('nothing that an ignored player says or writes gets through', async () => {
  const s = await scene();
  const [ada, bo] = s.cast('Ada', 'Bo');
  ada.types('ignore BO');
  await s.restart();
  s.forget();
  bo.types('say a', 'emote b', 'tell ada c', 'chat d', 'newbie e', 'smile', 'smile ada', 'mail ada f', 'describe g');
  ada.sees();
  expect(ada.asks('chat history')).toBe('Nothing has been said on chat yet.');
  expect(ada.asks('look bo')).toMatch(/nothing special/);
  expect(ada.asks('unignore bo', 'mail')).toMatch(/no mail/);
  bo.types('say h');
  ada.sees('Bo says, "h"');
});

test('a channel remembers its last twenty remarks, and staff is for the staff', async () => {
  const s = await scene();
  const [ada, admin] = s.cast('Ada', 'Admin');
  for (let count = 1; count <= 23; count++) ada.types(`chat ${count}`);
  await s.restart();
  const remembered = admin.asks('chat history').match(/(?<=Ada: )\d+/g);
  expect(remembered).toEqual(Array.from({ length: 20 }, (_, index) => String(index + 4)));
  s.forget();
  admin.types('staff hush');
  ada.sees();
  expect(ada.asks('staff history')).not.toMatch(/hush/);
});
