import { z } from 'zod';
import {
  command,
  erasing,
  isRefusal,
  nameOf,
  playerCalled,
  refuse,
  state,
  unheardBy,
  type Call,
  type Entity,
  type World,
} from '../../engine/index.ts';
import { plain } from '../../protocol/text.ts';

const MOST_IGNORED = 100;

// Kept from both sides, so that a sentence costs one look-up however many hear it.
const ignored = state('speech.ignored', z.array(z.number()));
const ignoredBy = state('speech.ignored-by', z.array(z.number()));

export function ignores(world: World, listener: Entity, speakerId: number): boolean {
  return world.get(ignored, listener)?.includes(speakerId) ?? false;
}

/** A guest who has gone for good drops out. */
function ignoredPlayers({ world, actor }: Call): Entity[] {
  return (world.get(ignored, actor) ?? []).flatMap((id) => world.entity(id) ?? []);
}

function list({ world, actor }: Call): void {
  const items = ignoredPlayers({ world, actor }).map((player) => plain(nameOf(world, player)));
  if (items.length === 0) world.reply(actor, '{Actor} {are} ignoring nobody.');
  else world.show(actor, { kind: 'list', topic: 'reply', title: 'You are ignoring:', items: items.toSorted() });
}

export const ignore = command({
  syntax: 'ignore <name:word?>',
  group: 'Talking',
  role: 'player',
  essential: true,
  help: 'Stop getting a player\'s words, emotes, socials and mail. They are not told. "ignore" alone lists them, and "unignore NAME" undoes it.',
  run({ world, actor, name }) {
    if (name === undefined) return list({ world, actor });
    const player = playerCalled(world, name);
    if (isRefusal(player)) return player;
    if (player === actor) return refuse('{Actor} cannot ignore {actor}.');
    const slots = { name: nameOf(world, player) };
    const ids = ignoredPlayers({ world, actor }).map(({ id }) => id);
    if (ids.includes(player.id)) return refuse('{Actor} {are} ignoring {name} already. "unignore" undoes it.', slots);
    if (ids.length >= MOST_IGNORED) return refuse('{Actor} can ignore {most} players at most.', { most: MOST_IGNORED });
    world.set(ignored, actor, [...ids, player.id]);
    world.set(ignoredBy, player, [...(world.get(ignoredBy, player) ?? []), actor.id]);
    return world.reply(actor, '{Actor} {are} now ignoring {name}. Type "unignore {name}" to stop.', slots);
  },
});

export const unignore = command({
  syntax: 'unignore <name:word>',
  group: 'Talking',
  role: 'player',
  essential: true,
  help: 'Hear again from a player whom you were ignoring.',
  run({ world, actor, name }) {
    const player = playerCalled(world, name);
    if (isRefusal(player)) return player;
    const slots = { name: nameOf(world, player) };
    if (!ignores(world, actor, player.id)) return refuse('{Actor} {are} not ignoring {name}.', slots);
    world.set(
      ignored,
      actor,
      world.get(ignored, actor)?.filter((id) => id !== player.id),
    );
    world.set(
      ignoredBy,
      player,
      world.get(ignoredBy, player)?.filter((id) => id !== actor.id),
    );
    return world.reply(actor, '{Actor} will hear from {name} again.', slots);
  },
});

export const shieldIgnorers = unheardBy.listen((world, { speaker }) => {
  const ids = world.get(ignoredBy, speaker);
  return ids && new Set(ids);
});

export const forgetIgnoring = erasing.listen((world, { player }) => {
  for (const [own, theirs] of [
    [ignored, ignoredBy],
    [ignoredBy, ignored],
  ] as const) {
    for (const other of world.get(own, player) ?? []) {
      world.set(
        theirs,
        other,
        world.get(theirs, other)?.filter((id) => id !== player.id),
      );
    }
  }
});
