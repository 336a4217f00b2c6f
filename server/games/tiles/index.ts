import {
  areaIdOf,
  here,
  refuse,
  type AreaDef,
  type Entity,
  type Feature,
  type Realm,
  type Vocabulary,
  type World,
} from '../../engine/index.ts';
import { roomView } from '../../features/looking/index.ts';
import { localGuide } from '../../features/help/index.ts';
import { moving } from '../../features/movement/index.ts';
import { explore, isNewcomer } from './exploring.ts';
import { tileTrait } from './grid.ts';
import { TILES_REALM } from './kinds.ts';
import { panelListeners } from './panels.ts';
import { comingBack, getIn, leftAt, playOf, setIn } from './runs.ts';
import { guideOf, guideWord, tileView } from './showing.ts';
import { tilesTrait } from './traits.ts';
import { vocabularyFor } from './verbs.ts';

export { describeRoute } from './route.ts';

/** A player who comes in at the start goes on from where they left, so leaving saves no walk and loses none. */
function resume(world: World, actor: Entity): void {
  const play = playOf(world, actor);
  if (!play) return;
  const room = world.atlas.rooms.get(getIn(world, leftAt, actor, play.area.id) ?? '');
  if (!room || play.position.tile !== play.grid.start || room === play.grid.start.room) return;
  world.tell('{Actor} {go} on from where {actor:they} left off.', { actor }, { topic: 'movement' });
  world.tell('{Actor} {come} back.', { actor }, { to: world.contents(room), topic: 'movement' });
  world.move(actor, room);
}

const realm: Realm = {
  name: TILES_REALM,
  showPlace(world, viewer, room) {
    const play = playOf(world, viewer);
    world.show(viewer, play ? tileView(play) : roomView(world, viewer, room));
    if (!play) return;
    if (isNewcomer(play))
      world.reply(viewer, 'Type "{word}" to learn how to play here.', { word: guideWord(play.settings) });
    explore(play);
  },
  prompt(world, player) {
    const play = playOf(world, player);
    return play ? `Life ${play.position.life}> ` : '> ';
  },
  enter: resume,
  leave: (world, player) => setIn(world, leftAt, player, areaIdOf(String(player.place)), String(player.place)),
};

const vocabularies = new WeakMap<AreaDef, Vocabulary>();

function vocabulary(world: World, actor: Entity): Vocabulary | undefined {
  if (world.realmOf(actor) !== realm) return undefined;
  const room = here(world, actor);
  const area = world.atlas.areaOf(room.id);
  if (!area || !tileTrait.of(room)) return undefined;
  if (!vocabularies.has(area)) vocabularies.set(area, vocabularyFor(area, world.rules.core));
  return vocabularies.get(area);
}

export const tiles: Feature = {
  name: 'tiles',
  traits: [tileTrait, tilesTrait],
  realms: [realm],
  verbSources: [{ layer: 'realm', vocabulary }],
  timers: [comingBack],
  listeners: [
    ...panelListeners,
    localGuide.listen((world, { reader }) => {
      const area = world.realmOf(reader) === realm ? world.atlas.areaOf(String(reader.place)) : undefined;
      return area && guideOf(area);
    }),
    // Only the map's own verbs, which charge life, lead from one of its tiles to another.
    moving.listen((world, { actor, from, to, how }) => {
      if (world.realmOf(actor) !== realm || areaIdOf(from.id) !== areaIdOf(to.id)) return undefined;
      if (!tileTrait.of(from) || !tileTrait.of(to)) return undefined;
      return how === 'home'
        ? refuse('Home is on this map, so {actor} must walk there. To give up and start again, type "restart".')
        : refuse('There is no short cut on this map. Walk a step at a time.');
    }),
  ],
};
