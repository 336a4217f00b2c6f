import {
  answeringTo,
  command,
  here,
  parseNaming,
  placeShown,
  refuse,
  removing,
  wordsIn,
  type Feature,
} from '../../engine/index.ts';
import { plain } from '../../protocol/text.ts';
import { obscuring } from '../looking/index.ts';
import { forgetExplored, noteExplored } from './explored.ts';
import { mapView, routeInWords, routesFrom } from './view.ts';

export { chartedName, chartRoom, chartWorld, pointOf } from './chart.ts';
export { STEPS } from './layout.ts';
export { exploredRooms, hasExplored, knownExits } from './explored.ts';

const MOST_FOUND = 5;

const mapCommand = command({
  syntax: 'map <place:text?>',
  group: 'Looking',
  role: 'player',
  help: 'See the rooms around you that you have explored. Add the name of one, as in "map market", for the way there.',
  run({ world, actor, place }) {
    if (world.ask(obscuring, { viewer: actor, room: here(world, actor) })) {
      return refuse('{Actor} cannot see well enough to tell where {actor:they} {are}. Type "exits" for the ways out.');
    }
    if (!place) return world.show(actor, mapView(world, actor));
    const found = answeringTo(parseNaming(place).words, routesFrom(world, actor), ({ room }) =>
      wordsIn(plain(room.name)),
    );
    if (found.length === 0) return refuse('{Actor} {know} no way to "{typed}" in this area.', { typed: place });
    const items = found.slice(0, MOST_FOUND).map(routeInWords);
    return world.show(actor, { kind: 'list', topic: 'map', title: 'The way from here:', items });
  },
});

/** Where each player has been. A room that they could not make out does not count. */
export const map: Feature = {
  name: 'map',
  commands: [mapCommand],
  listeners: [
    placeShown.listen((world, { viewer, room }) => {
      if (!world.ask(obscuring, { viewer, room })) noteExplored(world, viewer, room);
    }),
    removing.listen((world, { entity }) => {
      if (entity.kind === 'player') forgetExplored(world, entity);
    }),
  ],
};
