import { belongsToPlayer, erasing, playerDisconnected, removing, travelled, type Feature } from '../../engine/index.ts';
import { commands } from './commands.ts';
import { cutTies, followersOf, isPet, stopFollowing } from './following.ts';
import { bringFollowers } from './trailing.ts';

export {
  endEffectsGranting,
  followersOf,
  groupOf,
  isPet,
  leaderOf,
  makePet,
  masterOf,
  startFollowing,
  stopFollowing,
} from './following.ts';
export { shareCoins } from './sharing.ts';

const HELP = `To make a group, one player types "follow NAME", and the leader then types "group NAME".
A group walks together, joins in each other's fights, and shares experience and looted coins.
"group" shows how everyone is doing, "gtell" speaks to them all, and "split" shares out coins.
Type "follow" alone to leave. "nofollow" stops others from following you.`;

export const groups: Feature = {
  name: 'groups',
  commands,
  helps: [{ keywords: ['groups', 'following'], text: HELP }],
  understands: { affect: ['charm'] },
  listeners: [
    travelled.listen((world, { actor, from, to }) => bringFollowers(world, actor, from, to)),
    belongsToPlayer.listen((world, { creature }) => isPet(world, creature) || undefined),
    erasing.listen((world, { player }) => {
      for (const follower of followersOf(world, player)) if (isPet(world, follower)) world.remove(follower);
    }),
    removing.listen((world, { entity }) => {
      if (entity.kind !== 'object') cutTies(world, entity);
    }),
    playerDisconnected.listen((world, { player, how }) => {
      if (how !== 'quit') return;
      stopFollowing(world, player);
      for (const follower of followersOf(world, player)) if (!isPet(world, follower)) stopFollowing(world, follower);
    }),
  ],
};
