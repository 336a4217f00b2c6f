import { adjustVitals, updateProfile } from '../../../server/features/sheet/index.ts';
import { scene } from '../../support/scene.ts';

/** A creature that stays put, lasts, and hardly hurts. */
export const beast = (id, more = {}) => ({
  id,
  name: `the ${id}`,
  level: 10,
  flags: ['sentinel'],
  hitPoints: '1d1+19999',
  damage: '1d1',
  ...more,
});

/** Ada stands in the yard, with nobody in the hall to its south. `put` makes a creature and `drop` an object. */
export async function stage(area = {}, options = {}) {
  const rooms = [
    { id: 'yard', name: 'The Yard', exits: { south: 'hall' } },
    { id: 'hall', name: 'The Hall', exits: { north: 'yard' } },
  ];
  const { files, ...others } = options;
  const s = await scene(
    { 'test.yaml': JSON.stringify({ name: 'Test', startsWorld: true, rooms, ...area }), ...files },
    others,
  );
  const room = (id) => s.world.atlas.rooms.resolve(id);
  const hero = (name, profile = {}) => {
    const [player] = s.cast(name);
    updateProfile(s.world, player.entity, { level: 10, hitPoints: 20000, ...profile });
    adjustVitals(s.world, player.entity, { hitPoints: 20000 });
    return player;
  };
  const make = (id, holder) => s.world.createObject(s.world.atlas.objects.resolve(id), holder);
  return {
    s,
    world: s.world,
    ada: hero('Ada', options.profile),
    hero,
    room,
    make,
    put: (id, where = 'yard') => s.world.createMobile(s.world.atlas.mobiles.resolve(id), room(where)),
    drop: (id, ownership) => {
      const item = s.world.createObject(s.world.atlas.objects.resolve(id), room('hall'), ownership);
      s.world.move(item, room('yard'));
      return item;
    },
    /** Lets creatures take turns until it is true. False if it never was. */
    until: (isDone, turns = 200) => {
      for (let turn = 0; turn < turns && !isDone(); turn++) s.wait(4);
      return Boolean(isDone());
    },
  };
}
