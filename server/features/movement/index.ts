import { playerConnected, playerDisconnected, type Entity, type Feature, type World } from '../../engine/index.ts';
import { commands } from './commands.ts';
import { tellOnlookers } from './moving.ts';

export { bearing, entrancesOf, exitsOf, exitTowards, rerouting, targetOf, wayBack } from './exits.ts';
export {
  departing,
  moving,
  transport,
  tryMove,
  unnoticed,
  unrecognised,
  walk,
  type Move,
  type Passage,
} from './moving.ts';

function announce(world: World, player: Entity, template: string): void {
  const room = world.roomOf(player);
  if (room) tellOnlookers(world, room, player, template);
}

export const movement: Feature = {
  name: 'movement',
  commands,
  listeners: [
    playerConnected.listen((world, { player, how }) => {
      if (how === 'login') announce(world, player, '{Actor} {have} joined the game.');
    }),
    playerDisconnected.listen((world, { player, how }) => {
      if (how === 'quit') announce(world, player, '{Actor} {have} left the game.');
      if (how === 'dropped') announce(world, player, '{Actor} {have} lost {actor:their} connection.');
    }),
  ],
};
