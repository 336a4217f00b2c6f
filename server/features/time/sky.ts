import { here, timer, WHOLE_WORLD, type Entity, type RoomDef, type World } from '../../engine/index.ts';
import { HOUR, isAwake, isInTown } from '../sheet/index.ts';
import { DAWN, DUSK, hourOf, hoursPassed } from './calendar.ts';
import { weatherAt, weatherOf, type Weather } from './weather.ts';

const DAYLIGHT_NEWS: Readonly<Record<number, string>> = {
  [DAWN]: 'The sky grows pale, and it is light enough to see.',
  [DAWN + 1]: 'The sun comes up.',
  [DUSK - 1]: 'The sun is low. In an hour it will be dark in the countryside.',
  [DUSK]: 'The sun goes down, and night falls.',
};

/** The terrains and room flags that hide the sky. */
const ROOFED = new Set(['inside', 'indoors', 'underground', 'underwater', 'ocean-floor']);

export function isOutdoors({ terrain, flags }: RoomDef): boolean {
  return terrain !== undefined && !ROOFED.has(terrain) && !flags?.some((flag) => ROOFED.has(flag));
}

function isUnderTheSky(world: World, player: Entity): boolean {
  return isOutdoors(here(world, player)) && isInTown(world, player);
}

function playersOutdoors(world: World): Entity[] {
  return [...world.entities.online].filter((player) => isUnderTheSky(world, player));
}

function weatherNews(before: Weather, now: Weather): string | undefined {
  if (now === before) return undefined;
  if (now === 'storm') return 'Thunder rolls, and a storm breaks overhead.';
  if (now === 'rain')
    return before === 'storm' ? 'The thunder moves away, but the rain goes on.' : 'Rain begins to fall.';
  if (now === 'clear') return 'The last clouds blow away.';
  return before === 'clear' ? 'Clouds drift over the sky.' : 'The rain dies away.';
}

function announce(world: World, text: string | undefined): void {
  if (text === undefined) return;
  const awake = playersOutdoors(world).filter((player) => isAwake(world, player));
  world.show(awake, { kind: 'sentence', topic: 'weather', text });
}

/** Runs on the hour, for as long as somebody is outdoors. */
export const skyTimer = timer('time.sky', (world) => {
  announce(world, DAYLIGHT_NEWS[hourOf(world)]);
  announce(world, weatherNews(weatherAt(hoursPassed(world) - 1), weatherOf(world)));
  const [watcher] = playersOutdoors(world);
  if (watcher) watchSky(world, watcher);
});

export function watchSky(world: World, player: Entity): void {
  if (world.remaining(skyTimer, WHOLE_WORLD) !== undefined || !isUnderTheSky(world, player)) return;
  world.after(HOUR - (world.now % HOUR), skyTimer, WHOLE_WORLD);
}
