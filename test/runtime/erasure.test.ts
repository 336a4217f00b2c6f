import { expect, test } from 'vitest';
import { erasing, here, isStash } from '../../server/engine/index.ts';
import { leaveCorpse } from '../../server/features/combat/corpses.ts';
import { makePet } from '../../server/features/groups/index.ts';
import { tableRecord } from '../../server/games/table/records.ts';
import { describeAccount } from '../../server/runtime/offline/account-export.ts';
import { deleteAccount, retireAccount } from '../../server/runtime/logins/erasure.ts';
import { Accounts } from '../../server/store/accounts.ts';
import { playGame } from '../games/records/playing.ts';
import { scene } from '../support/scene.ts';

const FILES = {
  'test.yaml': `
rooms:
  - { id: hall, name: Hall, description: A hall., exits: { north: den }, objects: [games:checkers, bag, lamp] }
  - { id: den, name: Den, description: A den., exits: { south: hall }, objects: [games:blackjack] }
objects:
  - { id: bag, name: a bag, type: container, values: [100] }
  - { id: lamp, name: a lamp }
creatures:
  - { id: cat, name: a cat }
`,
};

/** Zelda has left every kind of trace, and each thing that she wrote has "quince" in it. */
async function withTraces(options) {
  const s = await scene(FILES, options);
  const [zelda, bo, cy] = s.cast('Zelda', 'Bo', 'Cy');
  const accounts = new Accounts([]);
  accounts.add({ name: 'Zelda', role: 'player', guest: false, secretHash: 'SECRET-password' });
  const tokens = [{ hash: 'SECRET-token', expiresAt: 0 }];
  const account = accounts.update('Zelda', { character: zelda.entity.id, tokens });
  leaveCorpse(s.world, zelda.entity);
  makePet(s.world, s.world.createMobile(s.world.atlas.mobiles.get('test:cat'), here(s.world, bo.entity)), zelda.entity);
  zelda.types('take bag', 'take lamp', 'put lamp in bag', 'mail Bo quince letter', 'chat quince remark');
  zelda.types('note write', 'quince subject', 'quince line', '.', 'alias q say quince', 'ignore Cy');
  bo.types('mail Zelda Thank you', 'chat Hello all');
  cy.types('mail Bo From Cy', 'ignore Zelda');
  playGame([zelda, bo], bo);
  const audited = [];
  const remove = () => deleteAccount({ world: s.world, accounts }, 'zelda', (...entry) => audited.push(entry));
  return { s, zelda, bo, cy, accounts, account, remove, audited };
}

test("a deleted player leaves no name, word or belonging, and others' things stay", async () => {
  const { s, zelda, bo, cy, accounts, remove, audited } = await withTraces();
  const { id } = zelda.entity;
  zelda.types('sit black');
  bo.types('sit white');
  zelda.types('move 11-15');
  expect(remove()).toMatchObject({ ok: true });
  expect(bo.read()).toContain('Bo wins');
  expect([accounts.find('Zelda'), audited.length]).toEqual([undefined, 1]);
  const { entities, states } = s.saved();
  expect(JSON.stringify(states)).not.toMatch(/zelda|quince/i);
  expect(states.filter(({ owner }) => owner === id)).toEqual([]);
  expect(entities.filter(({ kind }) => kind !== 'player').map(({ def }) => def)).toEqual([
    'games:checkers',
    'games:blackjack',
  ]);
  await s.restart();
  expect(bo.asks('mail')).toMatch(/^Letter.*\n(-.*\n)?1 \(new\) +Cy +From Cy$/);
  expect(bo.asks('history')).toMatch(/Someone[^]*Someone/);
  expect(bo.asks('chat history')).toContain('Hello all');
  expect(cy.asks('ignore')).toBe('You are ignoring nobody.');
  expect(cy.asks('sit black')).toMatch(/^You sit/);
});

test("a deleted winner's name goes from the board and from a notice that waits", async () => {
  const { s, zelda, bo, remove } = await withTraces();
  zelda.types('sit black');
  bo.types('sit white').leaves();
  s.wait(301);
  expect(JSON.stringify(s.saved().states)).toContain('is over. Zelda wins');
  remove();
  expect(JSON.stringify(s.saved().states)).not.toContain('Zelda');
});

test('things that wait while their owner is in another realm go too', async () => {
  const s = await scene({
    ...FILES,
    'cave.yaml': `realm: adventure\nrooms: [{ id: cave, name: Cave, description: Dark. }]`,
  });
  const [zelda] = s.cast('Zelda');
  const accounts = new Accounts([
    { key: 'zelda', name: 'Zelda', character: zelda.entity.id, createdAt: 0, tokens: [] },
  ]);
  zelda.types('take lamp').goesTo('cave:cave');
  const stashed = () => s.saved().entities.filter(({ place }) => isStash(place));
  expect(stashed()).toHaveLength(1);
  expect(describeAccount(accounts.find('Zelda'), s.saved()).character.putAside).toMatchObject({
    town: [{ name: 'a lamp' }],
  });
  deleteAccount({ world: s.world, accounts }, 'Zelda', () => {});
  expect(s.saved().entities.filter(({ def }) => def === 'test:lamp')).toEqual([]);
});

test.each([
  ['deleted', ({ remove }) => remove()],
  ['retired', ({ s, accounts, account }) => retireAccount({ world: s.world, accounts }, account)],
])('a round of cards frees the seat of a player who is %s, and goes on', async (_, end) => {
  const traced = await withTraces({ seed: 2 });
  const { s, zelda, bo } = traced;
  const record = () => s.world.get(tableRecord, s.world.contents('test:den')[0]);
  bo.types('north', 'sit second');
  zelda.types('north', 'bet 10');
  bo.types('bet 10');
  expect(record().playing).toBe(true);
  end(traced);
  expect(record().seats.filter((id) => id !== null)).toEqual([bo.entity.id]);
  s.wait(61);
  expect(record().playing).toBe(false);
});

test('nothing is deleted if a rule fails on the way', async () => {
  const fails = erasing.listen(() => {
    throw new Error('a bug');
  });
  const { s, accounts, remove } = await withTraces({
    allowFaults: true,
    features: [{ name: 'bug', listeners: [fails] }],
  });
  const before = s.saved();
  expect(remove()).toMatchObject({ ok: false });
  expect([s.saved(), accounts.find('Zelda')?.name]).toEqual([before, 'Zelda']);
});

test("an export has the player's things and words, and no hash or secret of another's", async () => {
  const { s, account } = await withTraces();
  const exported = describeAccount(account, s.saved());
  expect(exported).toMatchObject({
    name: 'Zelda',
    browserLogins: [{ scope: 'game' }],
    character: {
      room: 'test:hall',
      carried: [{ name: 'a bag', holds: [{ name: 'a lamp' }] }],
      state: { 'mail.box': [{ words: 'Thank you' }], 'shorthand.aliases': [{ name: 'q' }] },
      lettersSent: [{ to: 'Bo', words: 'quince letter' }],
      notesPosted: [{ subject: 'quince subject' }],
      saidOnChannels: ['quince remark'],
      gamesPlayed: [{ players: ['Zelda', 'Bo'], result: 'Zelda won', moves: ['11-15', '22-18'] }],
    },
  });
  expect(JSON.stringify(exported)).not.toMatch(/SECRET|From Cy|ignored-by/);
});
