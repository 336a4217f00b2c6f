import {
  canSee,
  isOnline,
  refuse,
  runCommand,
  type Entity,
  type Refusal,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import { entrancesOf, exitsOf, targetOf, transport, walk } from '../movement/index.ts';
import { isInTown, positionOf } from '../sheet/index.ts';
import { followersOf, isPet, TOPIC } from './following.ts';

type Way = (follower: Entity) => Refusal | void;

function wayBetween(world: World, from: RoomDef, to: RoomDef): Way | undefined {
  const exit = exitsOf(world, from).find((each) => targetOf(world, each)?.id === to.id);
  if (exit) return (follower) => walk(world, follower, exit.direction);
  const entrance = entrancesOf(world, from).find((each) => each.to.id === to.id);
  return entrance && ((follower) => runCommand(world, follower, `enter ${entrance.name}`));
}

function trail(world: World, follower: Entity, leader: Entity, way: Way): void {
  const refusal = world.atomically(() => {
    if (!canSee(world, follower, leader) && !isPet(world, follower))
      return refuse('{Actor} cannot see whom to follow.');
    world.reply(follower, '{Actor} {follow} {leader}.', { leader }, TOPIC);
    return way(follower);
  });
  if (refusal) world.reply(follower, refusal.refused, refusal.slots, 'refusal');
}

/** Followers take the way that their leader took. A pet also comes along where there is no way, as after a recall. */
export function bringFollowers(world: World, leader: Entity, fromId: string, to: RoomDef): void {
  const followers = followersOf(world, leader);
  if (followers.length === 0 || fromId === to.id || !isInTown(world, leader)) return;
  const from = world.atlas.rooms.get(fromId);
  const way = from && wayBetween(world, from, to);
  for (const follower of followers) {
    if (leader.place !== to.id) return;
    if (!world.entity(follower.id) || follower.place === to.id || !isInTown(world, follower)) continue;
    if (positionOf(world, follower) !== 'standing' || (follower.kind === 'player' && !isOnline(world, follower)))
      continue;
    if (way && follower.place === fromId) trail(world, follower, leader, way);
    else if (!way && isPet(world, follower))
      transport(world, follower, to, { leaves: '{Actor} {hurry} away.', arrives: '{Actor} {catch} up.' });
  }
}
