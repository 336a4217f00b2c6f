import { z } from 'zod';
import {
  answeringTo,
  command,
  form,
  here,
  isRefusal,
  parseNaming,
  refuse,
  showPlace,
  state,
  wordsIn,
  type Call,
  type Direction,
  type Refusal,
  type RoomDef,
} from '../../engine/index.ts';
import { listInWords, plain } from '../../protocol/text.ts';
import { walk } from '../movement/index.ts';
import { waysFrom } from './map.ts';
import { runOf } from './run.ts';

/** On a player, within one command: the rooms on the way are not shown. */
export const passingThrough = state('story.passing', z.literal(true));

interface Step {
  readonly direction: Direction;
  readonly to: RoomDef;
}

/** The shortest way to each place that the player has been to, and to the neighbours of those. */
function routesFrom({ world, actor }: Call): Map<RoomDef, readonly Step[]> {
  const start = here(world, actor);
  const area = world.atlas.areaOf(start.id);
  const visited = area ? runOf(world, actor, area).visited : [];
  const routes = new Map<RoomDef, readonly Step[]>([[start, []]]);
  for (const [room, route] of routes) {
    if (!visited.includes(room.id)) continue;
    for (const step of waysFrom(world, room)) {
      if (!routes.has(step.to) && world.atlas.areaOf(step.to.id) === area) routes.set(step.to, [...route, step]);
    }
  }
  return routes;
}

/** Walks it for real, so that whatever waits on the way still happens. */
function follow({ world, actor }: Call, route: readonly Step[]): Refusal | void {
  for (const [index, { direction, to }] of route.entries()) {
    const isLast = index === route.length - 1;
    world.set(passingThrough, actor, isLast ? undefined : true);
    const refusal = world.atomically(() => walk(world, actor, direction));
    world.set(passingThrough, actor, undefined);
    if (isRefusal(refusal) && index === 0) return refusal;
    if (isRefusal(refusal) || (!isLast && actor.place !== to.id)) showPlace(world, actor);
    if (isRefusal(refusal)) return world.reply(actor, refusal.refused, refusal.slots, 'refusal');
    if (actor.place !== to.id) return;
  }
}

function goTo(call: Call, typed: string): Refusal | void {
  const routes = routesFrom(call);
  const { words } = parseNaming(typed);
  const fitting = answeringTo(words, [...routes.keys()], ({ name }) => wordsIn(plain(name)));
  const inFull = fitting.filter(({ name }) => parseNaming(plain(name)).words.join() === words.join());
  const [room, ...others] = inFull.length > 0 ? inFull : fitting;
  if (!room) return refuse('{Actor} {know} no way to "{typed}". Type "map" for the places so far.', { typed });
  if (others.length > 0)
    return refuse('Which one: {names}?', {
      names: listInWords(
        [room, ...others].map(({ name }) => plain(name)),
        'or',
      ),
    });
  const route = routes.get(room) ?? [];
  return route.length > 0 ? follow(call, route) : refuse('{Actor} {are} there already.');
}

export const go = command({
  syntax: 'go <direction:direction>',
  group: 'Moving',
  role: 'player',
  help: 'Go in a direction, or to a place that you have been to or that is next to one.',
  run: ({ world, actor, direction }) => walk(world, actor, direction),
  also: [form('go [back] [to] <place:words>', (call) => goTo(call, call.place))],
});
