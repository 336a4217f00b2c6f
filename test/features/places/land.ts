import { addEffect, grant, HOUR, profileOf, updateProfile } from '../../../server/features/sheet/index.ts';
import { scene } from '../../support/scene.ts';

export const LAND = `
name: The Land
rooms:
  - id: hall
    name: The Hall
    description: A bare hall.
    exits: { north: street, down: cellar, east: booth, west: { to: vault, door: gate, state: locked } }
    objects: [torch, canoe, chest, safe]
  - { id: vault, name: The Vault, exits: { east: { to: hall, door: gate, state: locked } } }
  - { id: booth, name: The Booth, flags: [private, no-recall, nowhere], exits: { west: hall } }
  - id: cellar
    name: The Cellar
    description: Barrels.
    flags: [dark]
    details: { barrels: They are empty. }
    exits: { up: hall }
    objects: [pebble, moss]
    creatures: [rat]
  - { id: street, name: The Street, terrain: city, exits: { south: hall, north: wood, east: lake, up: sky } }
  - { id: wood, name: The Wood, terrain: forest, exits: { south: street, north: peak } }
  - { id: peak, name: The Peak, terrain: mountain, exits: { south: wood } }
  - { id: lake, name: The Lake, terrain: deep-water, exits: { west: street } }
  - { id: sky, name: The Sky, terrain: air, exits: { down: street } }
objects:
  - { id: torch, name: a torch, type: light, values: [0, 0, 50] }
  - { id: canoe, name: a canoe, type: boat }
  - { id: pebble, name: a pebble }
  - { id: moss, name: some moss, flags: [glow] }
  - { id: ring, name: a ring, flags: [invisible] }
  - { id: chest, name: a chest, type: container, lid: { state: locked } }
  - { id: safe, name: a safe, type: container, lid: { state: locked, flags: [pickproof] } }
creatures:
  - { id: rat, name: a rat, flags: [sentinel] }
  - { id: guard, name: a guard, level: 7, flags: [sentinel] }
  - { id: wolf, name: a wolf, flags: [sentinel, aggressive] }
`;

export async function land(files = LAND, options = {}) {
  const s = await scene(files, options);
  const [ada, bo, admin] = s.cast('Ada', 'Bo', 'Admin');
  const room = (id) => s.world.atlas.rooms.resolve(id);
  return {
    s,
    ada,
    bo,
    admin,
    room,
    hours: (count) => s.pulses(count * HOUR),
    creature: (id, where) => s.world.createMobile(s.world.atlas.mobiles.resolve(id), room(where)),
    affect: (who, flag) =>
      addEffect(s.world, who.entity ?? who, { name: flag, level: 1, hours: -1, modifiers: [grant(flag)] }),
    /** A thief who is past failing, unless a lower percentage is given. */
    teach: ({ entity }, skill, percent = 100) => {
      const skills = { ...profileOf(s.world, entity).skills, [skill]: percent };
      updateProfile(s.world, entity, { class: 'thief', skills });
    },
  };
}
