import type { Entity, Listener, World } from '../../engine/index.ts';
import { gauging, offer, statusFacts, surveying, type Extras } from '../../features/panels/index.ts';
import type { PanelThing } from '../../protocol/panels.ts';
import { TILES_REALM, TYPE, type Action, type Thing } from './kinds.ts';
import { nameAmong } from './naming.ts';
import { canBeTaken, present } from './rules.ts';
import { playOf, type Play } from './runs.ts';
import { verbFor } from './settings.ts';

const ON_TILE = new Map<number, Action>([
  [TYPE.hostile, 'kill'],
  [TYPE.merchant, 'pay'],
]);
const IN_HAND = new Map<number, Action>([
  [TYPE.food, 'eat'],
  [TYPE.drink, 'drink'],
]);

function onMap(world: World, player: Entity): Play | undefined {
  return world.realmOf(player).name === TILES_REALM ? playOf(world, player) : undefined;
}

function extrasOf({ grid, settings, position }: Play): Extras {
  const listed = (thing: Thing, among: readonly Thing[], actions: readonly (Action | undefined)[]): PanelThing => {
    const ref = nameAmong(thing, among);
    const offers = actions.flatMap((action) => (action ? offer(verbFor(settings, action), ref) : []));
    return { ref, name: thing.text, offers };
  };
  const things = present(position);
  return {
    carried: position.held.map((thing) => listed(thing, position.held, [IN_HAND.get(thing.type), 'drop'])),
    objects: things
      .filter(({ type }) => !ON_TILE.has(type))
      .map((thing) => listed(thing, things, ['look', canBeTaken(thing) ? 'get' : undefined])),
    characters: things
      .filter(({ type }) => ON_TILE.has(type))
      .map((thing) => listed(thing, things, ['look', ON_TILE.get(thing.type)])),
    exits: grid
      .ways(position.tile)
      .map((way) => ({ direction: way, offers: [{ label: 'Go', command: verbFor(settings, way) }] })),
  };
}

export const panelListeners: readonly Listener[] = [
  gauging.listen((world, { player }) => {
    const play = onMap(world, player);
    return play && [{ key: 'hp', label: 'Life', value: play.position.life, max: play.settings.life.most }];
  }),
  statusFacts.listen((world, { player }) => {
    const play = onMap(world, player);
    return play && [{ key: 'steps', label: 'Steps', value: play.position.steps }];
  }),
  surveying.listen((world, { viewer }) => {
    const play = onMap(world, viewer);
    return play && extrasOf(play);
  }),
];
