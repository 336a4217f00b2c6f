import { expect, test } from 'vitest';
import { opponentOf } from '../../../server/features/combat/index.ts';
import { castSpell } from '../../../server/features/magic/index.ts';
import { chartWorld, knownExits } from '../../../server/features/map/index.ts';
import { herePanel } from '../../../server/features/panels/things.ts';
import { updateProfile, vitalsOf } from '../../../server/features/sheet/index.ts';
import { scene } from '../../support/scene.ts';

const CAVES = `
rooms:
  - id: hall
    name: The Hall
    exits:
      north: pit
      south: { to: vault, door: bookcase, flags: [secret] }
      east: { to: chute, exitFlags: [hidden] }
      west: nook
      up: { to: den, exitFlags: [fly] }
  - { id: pit, name: The Pit, flags: [death] }
  - { id: vault, name: The Vault, flags: [no-magic, silent] }
  - { id: chute, name: The Chute, teleport: { to: vault, seconds: 3 } }
  - { id: nook, name: The Nook, capacity: 1 }
  - { id: den, name: The Den, creatures: [imp] }
creatures:
  - { id: imp, name: an imp, level: 1, flags: [sentinel, aggressive-good] }
`;

async function caves() {
  const s = await scene({ 'caves.yaml': CAVES });
  const [ada, bo] = s.cast('Ada', 'Bob');
  s.forget();
  return { s, ada, bo, world: s.world };
}

test('hidden ways are in no list, panel or map until that player finds them', async () => {
  const { s, ada, bo, world } = await caves();
  const ways = ({ entity }) =>
    [herePanel(world, entity).exits, knownExits(world, entity, world.roomOf(entity))].map((exits) =>
      exits.map(({ direction }) => direction).join(' '),
    );
  expect(Object.keys(chartWorld(world.atlas)[0].rooms[0].exits)).toEqual(['north', 'west', 'up']);
  ada.types('south').sees('You cannot go south from here.');
  ada.types('open south').sees('There is no door to the south.');
  ada
    .types('search')
    .sees('You search, and find a way leading east!', 'You search, and find the bookcase to the south!');
  expect(ways(ada)).toEqual(Array(2).fill('north east south west up'));
  expect(ways(bo)).toEqual(Array(2).fill('north west up'));
  bo.types('open bookcase', 'south');
  expect(bo.entity.place).toBe('caves:vault');
  s.forget();
});

test('a death trap hurts and sends back, and a teleport room sends on', async () => {
  const { s, ada, bo, world } = await caves();
  const { hitPoints } = vitalsOf(world, ada.entity);
  ada.types('north');
  bo.types('east');
  s.wait(1);
  expect([ada.entity.place, bo.entity.place]).toEqual(['caves:hall', 'caves:chute']);
  expect(vitalsOf(world, ada.entity).hitPoints).toBe(Math.ceil(hitPoints / 2));
  s.wait(3);
  expect(bo.entity.place).toBe('caves:vault');
  s.forget();
});

test('rooms and exits refuse what their flags say', async () => {
  const { s, ada, bo, world } = await caves();
  ada.types('west');
  s.forget();
  bo.types('west').sees('There is no room in there for anyone else. Try again later.');
  bo.types('up').sees('You would have to fly to go that way.');
  bo.goesTo('caves:vault');
  s.forget();
  bo.types('say hello').sees('No voice can be heard in this place. Try "emote".');
  expect(castSpell(world, { caster: bo.entity, spell: 'armor', level: 5 }).refused).toBe(
    'No magic works in this place.',
  );
});

test('a creature that hates the good leaves others alone', async () => {
  const { s, ada, world } = await caves();
  ada.goesTo('caves:den');
  s.wait(9);
  expect(opponentOf(world, ada.entity)).toBeUndefined();
  s.forget();
  updateProfile(world, ada.entity, { alignment: 900 });
  s.wait(6);
  expect(String(ada.read())).toContain('An imp rushes at you!');
  s.forget();
});
