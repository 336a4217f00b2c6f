import { listInWords, plain } from '../../protocol/text.ts';
import {
  minutes,
  nameOf,
  notify,
  playerConnected,
  playerDisconnected,
  timer,
  type Entity,
  type Feature,
  type Realm,
  type World,
} from '../../engine/index.ts';
import { placeView } from './place.ts';

const MINUTES_AWAY = 30;

/** Puts all that the player holds where they stand, and names it. Things here are shared and never replaced. */
function putDownAll(world: World, player: Entity): string {
  const held = world.contents(player);
  for (const thing of held) world.move(thing, player.place);
  return listInWords(held.map((thing) => plain(nameOf(world, thing))));
}

const realm: Realm = {
  name: 'adventure',
  voice: 'first-person',
  showPlace: (world, viewer, room) => world.show(viewer, placeView(world, viewer, room)),
  leave(world, actor) {
    if (world.contents(actor).length === 0) return;
    world.tell('{Actor} {leave} {things} behind.', { actor, things: putDownAll(world, actor) });
  },
};

function holdsSharedThings(world: World, player: Entity): boolean {
  return world.contents(player).length > 0 && world.realmOf(player) === realm;
}

const awayTooLong = timer('adventure.away', (world, owner) => {
  const player = world.entity(owner);
  if (!player || !holdsSharedThings(world, player)) return;
  const things = putDownAll(world, player);
  world.tell('{Player} {have} been away a long while, and {let} go of {things}.', { player, things });
  notify(world, player, `I was away for ${MINUTES_AWAY} minutes or more, so I put down ${things} for others to find.`);
});

export const adventure: Feature = {
  name: 'adventure',
  realms: [realm],
  timers: [awayTooLong],
  listeners: [
    playerDisconnected.listen((world, { player }) => {
      if (holdsSharedThings(world, player)) world.after(minutes(MINUTES_AWAY), awayTooLong, player);
    }),
    playerConnected.listen((world, { player }) => world.cancel(awayTooLong, player)),
  ],
};
