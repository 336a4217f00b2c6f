import { z } from 'zod';
import { form, nameOf, refuse, state, type Call, type Command, type Entity, type Refusal } from '../../engine/index.ts';
import { isAffected, levelOf, maximaOf, townCommand, vitalsOf } from '../sheet/index.ts';
import {
  followersOf,
  groupOf,
  headOfGroup,
  isBehind,
  isInLeadersGroup,
  isPet,
  leaderOf,
  masterOf,
  setMembership,
  startFollowing,
  stopFollowing,
  TOPIC,
} from './following.ts';
import { order } from './orders.ts';
import { shareCoins } from './sharing.ts';

const group = 'Groups';
const noFollowers = state('groups.no-followers', z.literal(true));

function changeLeader({ world, actor }: Call, leader: Entity): Refusal | void {
  const current = leaderOf(world, actor);
  if (current && (isPet(world, actor) || isAffected(world, actor, 'charm')))
    return refuse('{Actor} cannot bear to leave {current}.', { current });
  if (leader === actor)
    return current ? stopFollowing(world, actor) : refuse('{Actor} {are} not following anyone. Type "follow NAME".');
  if (leader === current) return refuse('{Actor} already {follow} {leader}. Type "follow" alone to stop.', { leader });
  if (world.get(noFollowers, leader)) return refuse('{Leader} {do} not want followers.', { leader });
  if (isBehind(world, leader, actor)) return refuse('{Leader} {are} already following {actor}.', { leader });
  stopFollowing(world, actor);
  return startFollowing(world, actor, leader);
}

const follow = townCommand({
  syntax: 'follow <leader:here?>',
  group,
  role: 'player',
  help: 'Walk wherever someone else walks. "follow" alone stops following, and leaves their group.',
  run: (call) => changeLeader(call, call.leader ?? call.actor),
});

const nofollow = townCommand({
  syntax: 'nofollow',
  group,
  role: 'player',
  help: 'Send away your followers and let nobody follow you. Your pet stays. Type it again to allow followers.',
  run({ world, actor }) {
    if (world.get(noFollowers, actor)) {
      world.set(noFollowers, actor, undefined);
      return world.reply(actor, 'Others may follow {actor} again.');
    }
    world.set(noFollowers, actor, true);
    for (const follower of followersOf(world, actor)) if (!isPet(world, follower)) stopFollowing(world, follower);
    return world.reply(actor, 'Nobody may follow {actor} now. Type "nofollow" again to allow it.');
  },
});

function showGroup({ world, actor }: Call): Refusal | void {
  const members = groupOf(world, actor);
  if (members.length === 1)
    return refuse('{Actor} {are} not in a group. When someone follows {actor:them}, type "group NAME" to add them.');
  const rows = members.map((member) => {
    const [now, most] = [vitalsOf(world, member), maximaOf(world, member)];
    const vitals = (['hitPoints', 'mana', 'movement'] as const).map((vital) => `${now[vital]} of ${most[vital]}`);
    return [nameOf(world, member), String(levelOf(world, member)), ...vitals];
  });
  const columns = ['Name', 'Level', 'Hit points', 'Mana', 'Movement'];
  return world.show(actor, { kind: 'table', topic: TOPIC, title: 'Your group', columns, rows });
}

function toggleMember(call: Call, member: Entity): Refusal | void {
  const { world, actor } = call;
  if (member === actor) return showGroup(call);
  const head = headOfGroup(world, actor);
  if (head !== actor) return refuse('Only {head} can choose who is in the group.', { head });
  if (leaderOf(world, actor) === member) {
    return refuse('{Actor} {follow} {member}, so ask {member:them} to type "group" and {actor:their} name.', {
      member,
    });
  }
  if (leaderOf(world, member) !== actor) return refuse('{Member} must follow {actor} first.', { member });
  if (masterOf(world, member)) return refuse("{Member} {are} always in {actor's} group.", { member });
  const wasIn = isInLeadersGroup(world, member);
  const to = new Set([...groupOf(world, actor), member]);
  setMembership(world, member, wasIn ? 'follower' : 'member');
  const template = wasIn ? "{Member} {are} no longer in {actor's} group." : "{Member} {join} {actor's} group.";
  return world.tell(template, { member, actor }, { to, topic: TOPIC });
}

const groupCommand = townCommand({
  syntax: 'group',
  group,
  role: 'player',
  help: 'See how your group is doing. "group NAME" adds someone who follows you, or takes them out again.',
  run: showGroup,
  also: [form('group <member:here>', (call) => toggleMember(call, call.member))],
});

const gtell = townCommand({
  syntax: 'gtell <words:text>',
  freeText: 'speech',
  group,
  role: 'player',
  help: 'Speak to everyone in your group, wherever they are.',
  run({ world, actor, words }) {
    const to = groupOf(world, actor);
    if (to.length === 1) return refuse('{Actor} {are} not in a group. Type "help groups" to see how to make one.');
    const slots = { actor, words: [{ text: words, role: 'speech' }] } as const;
    return world.tell('{Actor} {tell} the group, "{words}"', slots, {
      to,
      topic: 'tell',
      from: actor,
      channel: 'group',
    });
  },
});

const split = townCommand({
  syntax: 'split <coins:number>',
  group,
  role: 'player',
  help: 'Share some of your coins evenly with the players of your group who are here.',
  run: ({ world, actor, coins }) => shareCoins(world, actor, coins),
});

export const commands: readonly Command[] = [follow, groupCommand, gtell, split, nofollow, order];
