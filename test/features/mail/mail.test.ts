import { expect, test } from 'vitest';
import { scene } from '../../support/scene.ts';

test('a letter waits for an absent player, and is announced at login', async () => {
  const s = await scene();
  const [ada, bo] = s.cast('Ada', 'Bo');
  bo.leaves();
  expect(ada.asks('mail bo Friday; bring {actor} <red>')).toBe('You send a letter to Bo.');
  await s.restart();
  bo.returns();
  expect(bo.read()).toContain('You have 1 unread letter.');
  expect(bo.asks('mail read')).toMatch(/Letter 1, from Ada\n+Friday; bring \{actor\} <red>/);
  expect(bo.asks('mail read')).toBe('There is no unread mail.');
  expect(bo.asks('mail delete -1')).toMatch(/no letter -1/);
  expect(bo.asks('mail delete 1', 'mail')).toMatch(/no mail/);
});

test('mail is bounded by letter, by sender and by box', async () => {
  const s = await scene();
  const [ada, last, ...senders] = s.cast('Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus');
  expect(last.asks(`mail ada ${'x'.repeat(1001)}`)).toMatch(/holds 1000/);
  expect(last.asks('mail nobody hi')).toMatch(/no player called "nobody"/);
  for (const sender of senders) sender.types(...Array(10).fill('mail ada hi'));
  expect(last.asks('mail ada hi')).toMatch(/mailbox is full/);
  ada.types('mail delete 50');
  expect(senders[0].asks('mail ada hi')).toMatch(/yet to read 10/);
});
