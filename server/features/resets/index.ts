import { areaLoaded, areaRemoved, playerConnected, removing, travelled, type Feature } from '../../engine/index.ts';
import { followAreas } from './loading.ts';
import { origin } from './placed.ts';
import { noteVisit, resetTimer, wake } from './schedule.ts';

export { petStock } from './pets.ts';
export { isFloorFind, shopStock, wornOn } from './placed.ts';

/** Places each area's objects and creatures, and puts them back from time to time. */
export const resets: Feature = {
  name: 'resets',
  timers: [resetTimer],
  listeners: [
    areaLoaded.listen((world, { area }) => followAreas(world, area.id)),
    areaRemoved.listen((world, { id }) => followAreas(world, id)),
    playerConnected.listen((world, { player }) => noteVisit(world, String(player.place))),
    travelled.listen((world, { actor, to }) => {
      if (actor.kind === 'player') noteVisit(world, to.id);
    }),
    // A creature can meet its end far from home, where no visit would wake its area.
    removing.listen((world, { entity }) => {
      const from = entity.kind === 'mobile' ? world.get(origin, entity) : undefined;
      if (from) wake(world, from.area);
    }),
  ],
};
