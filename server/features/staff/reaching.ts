import {
  command,
  DEFAULT_REALM,
  findCommand,
  form,
  hasRole,
  here,
  isRefusal,
  refuse,
  roleOf,
  runCommand,
  wordFor,
  type Call,
  type Entity,
  type Refusal,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import { roomView } from '../looking/index.ts';
import { transport, type Passage } from '../movement/index.ts';
import { isInTown } from '../sheet/index.ts';
import { forBuilders, namesPlayer, placeCalled } from './lookup.ts';

export const BY_MAGIC: Passage = { leaves: '{Actor} {vanish}.', arrives: '{Actor} {appear} out of thin air.' };

function isTownRoom(world: World, room: RoomDef): boolean {
  return world.atlas.areaOf(room.id)?.realm === DEFAULT_REALM;
}

function bring(call: Call, target: Entity, place: string | undefined): Refusal | void {
  const { world, actor } = call;
  const to =
    place === undefined ? here(world, actor) : placeCalled(call, place, (id) => `transfer #${target.id} ${id}`);
  if (isRefusal(to)) return to;
  if (!hasRole(world, actor, roleOf(world, target))) return refuse('{Target} {have} a higher role.', { target });
  if (target.place === to.id) return refuse('{Target} {are} there already.', { target });
  if (target.kind === 'mobile' && !isTownRoom(world, to)) return refuse('A creature cannot go into one of the games.');
  world.tell(
    '{Actor} {move} {target} to {place}.',
    { actor, target, place: to.name },
    { to: new Set([actor, target]) },
  );
  return transport(world, target, to, BY_MAGIC);
}

export const transfer = command({
  ...forBuilders,
  syntax: 'transfer <player:player> [to] <place:word?>',
  help: 'Bring a player to you from anywhere, or send a player or a creature to a room, an area or another player.',
  when: namesPlayer,
  run: (call) => bring(call, call.player, call.place),
  also: [form('transfer <creature:here> [to] <place:word?>', (call) => bring(call, call.creature, call.place))],
});

function compel({ world, actor }: Call, target: Entity, line: string): Refusal | void {
  if (hasRole(world, target, roleOf(world, actor)))
    return refuse('Only those below {actor:their} own role can be forced.');
  const word = /^[^\p{L}\p{N}\s]|^\S+/u.exec(line)?.[0] ?? '';
  const meant = findCommand(world, target, word.toLowerCase());
  if (meant && (meant.role !== 'player' || (meant.essential && meant.verb !== 'say'))) {
    return refuse('Nobody can be forced to use "{verb}".', { verb: meant.verb });
  }
  world.tell('{Actor} {make} {target} do this: {line}', { actor, target, line }, { to: [actor, target] });
  const refusal = runCommand(world, target, line);
  if (!refusal) return undefined;
  const why = wordFor(world, actor, refusal.refused, { actor: target, ...refusal.slots });
  return refuse('That did not work. {why}', { why });
}

export const force = command({
  ...forBuilders,
  syntax: 'force <player:player> <command:text>',
  freeText: 'speech',
  spelledOut: true,
  help: 'Make a player, or a creature here, carry out a command. They are told who did it. It does not work on staff of your role or above, or for staff commands, or for those that belong to a player alone, such as "quit" and "config".',
  when: namesPlayer,
  run: (call) => compel(call, call.player, call.command),
  also: [form('force <creature:here> <command:text>', (call) => compel(call, call.creature, call.command))],
});

export const at = command({
  ...forBuilders,
  syntax: 'at <place:word> <command:text>',
  freeText: 'speech',
  help: 'Carry out one command in another room, or beside a player, without going there.',
  run(call) {
    const { world, actor } = call;
    const [from, to] = [here(world, actor), placeCalled(call, call.place, (id) => `at ${id} ${call.command}`)];
    if (isRefusal(to)) return to;
    if (!isInTown(world, actor) || !isTownRoom(world, to))
      return refuse('"at" does not reach into or out of the games. Use "goto".');
    world.move(actor, to);
    const refusal = runCommand(world, actor, call.command);
    // A command that goes somewhere else is left to stand.
    if (refusal || actor.place !== to.id) return refusal;
    world.move(actor, from);
    return world.show(actor, { ...roomView(world, actor, from), aside: true });
  },
});
