import { expect, test } from 'vitest';
import { refuse } from '../../../server/engine/index.ts';
import { dropped, dropping, given, giving, taken, taking } from '../../../server/features/items/index.ts';
import { scene } from '../../support/scene.ts';

const STORE = `
name: Test
rooms:
  - id: store
    name: The Store
    objects: [torch, anvil, coin, coin, coin, bag, { object: chest, contains: [gem, coin] }]
    creatures: [cat]
objects:
  - { id: torch, name: a torch }
  - { id: anvil, name: an anvil, portable: false }
  - { id: coin, name: a gold coin }
  - { id: gem, name: a red gem }
  - { id: bag, name: a bag, type: container }
  - { id: chest, name: an oak chest, type: container, portable: false }
creatures:
  - { id: cat, name: a cat }
`;
const listening = (...listeners) => ({ features: [{ name: 'test', listeners }] });

test.each([
  [['get torch'], 'You pick up a torch.'],
  [['take the torch'], 'You pick up a torch.'],
  [['pick up torch'], 'You pick up a torch.'],
  [['pick torch up'], 'You pick up a torch.'],
  [['get all.coin'], 'You pick up a gold coin (3 of them).'],
  [['get all coin'], 'You pick up a gold coin (3 of them).'],
  [['get anvil'], 'An anvil cannot be picked up.'],
  [['get cat'], 'You cannot do that with a cat.'],
  [['get torch', 'get torch'], 'You already have a torch.'],
  [['get gem'], 'You see no "gem" here.'],
  [['get gem from chest'], 'You take a red gem from an oak chest.'],
  [['get red gem oak chest'], 'You take a red gem from an oak chest.'],
  [['get all chest'], 'You take a red gem from an oak chest.\nYou take a gold coin from an oak chest.'],
  [['get all bag'], 'There is nothing in a bag.'],
  [['get torch from chest'], 'There is no "torch" in an oak chest.'],
  [['get gem from anvil'], 'An anvil is not a container.'],
  [['drop all'], 'You are not carrying anything.'],
  [['drop torch'], 'You are not carrying any "torch".'],
  [['get torch', 'put torch down'], 'You drop a torch.'],
  [['get torch', 'put torch bag'], 'You put a torch in a bag.'],
  [['get torch', 'put torch into anvil'], 'An anvil is not a container.'],
  [['get bag', 'put bag in bag'], 'A bag cannot go inside itself.'],
  [['get bag', 'get torch', 'put all in bag'], 'You put a torch in a bag.'],
  [['get torch', 'give torch me'], 'You cannot give things to yourself.'],
  [['get torch', 'give cat the torch'], 'You give a torch to a cat.'],
  [['get torch', 'give torch to zed'], 'You see nobody called "zed" here.'],
  [['get torch', 'get bag', 'give all to cat'], 'You give a torch to a cat.\nYou give a bag to a cat.'],
  [['i'], 'You are not carrying anything.'],
  [['get torch', 'get all.coin', 'inventory'], 'You are carrying:\n  a torch\n  a gold coin (3 of them)'],
])('%s', async (lines, reply) => {
  const [ada] = (await scene(STORE)).cast('Ada');
  expect(ada.asks(...lines)).toBe(reply);
});

test('everyone sees a gift from their own side', async () => {
  const s = await scene(STORE);
  const [ada, bo, cy] = s.cast('Ada', 'Bo', 'Cy');
  ada.types('get torch');
  s.forget();
  ada.types('give torch bo');
  ada.sees('You give a torch to Bo.');
  bo.sees('Ada gives a torch to you.');
  cy.sees('Ada gives a torch to Bo.');
  await s.restart();
  expect([ada.asks('i'), bo.asks('i')]).toEqual(['You are not carrying anything.', 'You are carrying:\n  a torch']);
});

test('what cannot be taken does not stop the rest', async () => {
  const [ada, bo] = (await scene(STORE)).cast('Ada', 'Bo');
  ada.types('get all');
  ada.sees(
    'You pick up a torch.',
    'You pick up a gold coin (3 of them).',
    'You pick up a bag.',
    'An anvil cannot be picked up.',
    'An oak chest cannot be picked up.',
  );
  bo.sees('Ada picks up a torch.', 'Ada picks up a gold coin (3 of them).', 'Ada picks up a bag.');
});

test('a veto counts what went before, and gives its reason once', async () => {
  const oneHand = taking.listen((world, { actor }) => (world.contents(actor).length > 0 ? refuse('Full.') : undefined));
  const [ada] = (await scene(STORE, listening(oneHand))).cast('Ada');
  expect(ada.asks('get all.coin')).toBe('You pick up a gold coin.\nFull.');
});

test('dropping, putting and giving can be stopped', async () => {
  const s = await scene(
    STORE,
    listening(
      dropping.listen(() => refuse('Stuck.')),
      giving.listen(() => refuse('No thanks.')),
    ),
  );
  const [ada] = s.cast('Ada');
  ada.types('get torch').views();
  ada.types('drop torch', 'put torch in bag', 'give torch cat', 'i');
  ada.sees('Stuck.', 'Stuck.', 'No thanks.', 'You are carrying:', '  a torch');
});

test('an event follows each sentence', async () => {
  const noting = (hook, word) =>
    hook.listen((world, { actor, item }) => world.reply(actor, `${word}: {item:name}`, { item }));
  const [ada] = (
    await scene(STORE, listening(noting(taken, 'Taken'), noting(dropped, 'Dropped'), noting(given, 'Given')))
  ).cast('Ada');
  expect(ada.asks('get torch')).toBe('You pick up a torch.\nTaken: a torch');
  expect(ada.asks('drop torch')).toBe('You drop a torch.\nDropped: a torch');
  expect(ada.asks('get bag', 'give bag cat')).toBe('You give a bag to a cat.\nGiven: a bag');
});

test('a private thing stays with its player, and nobody hears of it', async () => {
  const s = await scene(STORE);
  const [ada, bo] = s.cast('Ada', 'Bo');
  s.world.createObject(s.world.atlas.objects.get('test:gem'), ada.entity, { privateTo: ada.entity });
  expect(ada.asks('give gem bo')).toBe('A red gem is for you alone, and cannot be given away.');
  expect(ada.asks('put gem in bag')).toBe('A red gem is for you alone, and cannot go in a bag.');
  expect(ada.asks('drop gem')).toBe('You drop a red gem.');
  bo.types('get gem');
  bo.sees('You see no "gem" here.');
});
