import { counted, plain } from '../protocol/text.ts';
import { areaIdOf, DEFAULT_REALM, type DefId } from './definitions.ts';
import type { Entity } from './entities.ts';
import { gamesInPlay, type GameInPlay } from './events.ts';
import { nameOf } from './identity.ts';
import { allPlayers, isOnline } from './players.ts';
import { isRefusal, refuse } from './refusal.ts';
import { firstLines, someOf, type AreaChange, type ReloadPlan } from './reload-plan.ts';
import { applyReload } from './reload.ts';
import { stashOf, stashOwner } from './travel.ts';
import type { World } from './world.ts';

const MOST_GAMES = 6;

/** Those who are online come first. */
function named(world: World, players: readonly Entity[]): string {
  const rank = (player: Entity): number => Number(!isOnline(world, player));
  return someOf(
    players.toSorted((a, b) => rank(a) - rank(b) || a.id - b.id),
    (player) => `${plain(nameOf(world, player))}${isOnline(world, player) ? '' : ' (offline)'}`,
  );
}

function holderOf(world: World, { place }: Entity): Entity | undefined {
  const holder = world.entity(stashOwner(place) ?? place);
  return !holder || holder.kind === 'player' ? holder : holderOf(world, holder);
}

function holdersOf(world: World, defs: readonly DefId[]): Entity[] {
  const things = defs.flatMap((id) => [...world.entities.instances(id)]);
  return [...new Set(things.flatMap((thing) => holderOf(world, thing) ?? []))];
}

function describePlayers(world: World, plan: ReloadPlan): string[] {
  const players = [...allPlayers(world)];
  const standingIn = (rooms: readonly DefId[]): Entity[] => {
    const ids = new Set(rooms);
    return players.filter(({ place }) => ids.has(String(place)));
  };
  const all = (part: 'rooms' | 'objects', how: 'changed' | 'removed'): DefId[] =>
    plan.flatMap((change) => change[part][how]);
  return Object.entries({
    'Players in a removed room, who move somewhere safe': standingIn(all('rooms', 'removed')),
    'Players in a changed room': standingIn(all('rooms', 'changed')),
    'Players who have a removed object, and keep it': holdersOf(world, all('objects', 'removed')),
    'Players who have a changed object': holdersOf(world, all('objects', 'changed')),
  }).flatMap(([heading, found]) => (found.length > 0 ? `${heading}: ${named(world, found)}.` : []));
}

/** An area with rules of its own is a game, played by whoever is in it or has belongings waiting there. */
function describeRealm(world: World, { id, before, after }: AreaChange): string[] {
  if (!before || [before, after ?? before].every(({ realm }) => realm === DEFAULT_REALM)) return [];
  const players = [...allPlayers(world)].filter(
    (player) => areaIdOf(String(player.place)) === id || world.contents(stashOf(player, id)).length > 0,
  );
  if (players.length === 0) return [];
  const changed = after && after.realm !== before.realm && `changes to ${after.realm} rules`;
  const fate = changed || (after ? 'goes on' : 'ends');
  const subject = before.realm === DEFAULT_REALM ? id : `The ${before.realm} game in ${id}`;
  return [`${subject} ${fate}: ${named(world, players)}.`];
}

/** Many rules have a say in what becomes of a board, so the reload is tried, and taken back. */
function roomsAfter(world: World, plan: ReloadPlan, games: readonly GameInPlay[]): Map<Entity, string> {
  const roomsOf = (all: readonly GameInPlay[]): Map<Entity, string> =>
    new Map(all.map(({ board }) => [board, String(board.place)]));
  let rooms = roomsOf(games);
  world.atomically(() => {
    if (!isRefusal(applyReload(world, plan))) rooms = roomsOf(world.gather(gamesInPlay, {}).flat());
    return refuse('It was only a trial.');
  });
  return rooms;
}

function describeTables(world: World, plan: ReloadPlan): string[] {
  const areas = new Set(plan.map(({ id }) => id));
  const games = world
    .gather(gamesInPlay, {})
    .flat()
    .filter(({ board }) => areas.has(areaIdOf(String(board.place))) || areas.has(areaIdOf(board.def)));
  if (games.length === 0) return [];
  const rooms = roomsAfter(world, plan, games);
  const isUnmoved = ({ board }: GameInPlay): number => Number(rooms.get(board) === board.place);
  return games
    .toSorted((a, b) => isUnmoved(a) - isUnmoved(b))
    .map(({ name, board, players }) => {
      const room = rooms.get(board);
      const fate = room === undefined ? 'ends with no winner' : room === board.place ? 'goes on' : `moves to ${room}`;
      return `The game of ${name} in ${board.place} ${fate}: ${named(world, players)}.`;
    });
}

/** The players and games that a plan touches. Ask before it is applied. It changes nothing. */
export function describeTouched(world: World, plan: ReloadPlan): string[] {
  const games = [...describeTables(world, plan), ...plan.flatMap((change) => describeRealm(world, change))];
  return [
    ...describePlayers(world, plan),
    ...firstLines(games, MOST_GAMES, (count) => `And ${counted(count, 'more game')}.`),
  ];
}
