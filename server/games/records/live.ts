import { z } from 'zod';
import {
  canSee,
  command,
  DEFAULT_REALM,
  form,
  here,
  refuse,
  state,
  WHOLE_WORLD,
  type Call,
  type Entity,
  type Refusal,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import { moving, transport } from '../../features/movement/index.ts';
import { counted } from '../../protocol/text.ts';
import { liveTables, startWatching, type Table } from '../table/index.ts';
import { TOPIC } from './topic.ts';

const MOST_LISTED = 40;

/** Room flags that keep some people out. */
const PRIVATE_FLAGS = new Set([
  'private',
  'solitary',
  'implementor-only',
  'gods-only',
  'heroes-only',
  'newbies-only',
  'nowhere',
]);

/** A board keeps its number for good, and no other gets it. The whole world's is the last that was given out. */
const tableNumber = state('records.table', z.number());

interface Listing {
  readonly number: number;
  readonly table: Table;
  readonly room: RoomDef;
}

function numberFor(world: World, board: Entity): number {
  const known = world.get(tableNumber, board);
  if (known !== undefined) return known;
  const number = (world.get(tableNumber, WHOLE_WORLD) ?? 0) + 1;
  world.set(tableNumber, WHOLE_WORLD, number);
  world.set(tableNumber, board, number);
  return number;
}

function listingsFor({ world, actor }: Call): Listing[] {
  const listings = liveTables(world).flatMap((table) => {
    const room = world.roomOf(table.board);
    return room && canSee(world, actor, table.board) ? [{ number: numberFor(world, table.board), table, room }] : [];
  });
  return listings.toSorted((a, b) => a.number - b.number);
}

function isPrivate({ flags = [], owner, clan }: RoomDef): boolean {
  return Boolean(owner) || Boolean(clan) || flags.some((flag) => PRIVATE_FLAGS.has(flag));
}

function list(call: Call): void {
  const { world, actor } = call;
  const listings = listingsFor(call);
  const [first] = listings;
  if (!first) return world.reply(actor, 'Nobody is at a board just now. Find one and type "sit".', {}, TOPIC);
  // Those in play come first, so that a long list loses only tables with nothing to see.
  const shown = listings
    .toSorted((a, b) => Number(b.table.isPlaying) - Number(a.table.isPlaying))
    .slice(0, MOST_LISTED);
  const part = shown.length < listings.length ? `, of which these are the first ${shown.length}` : '';
  world.show(actor, {
    kind: 'table',
    topic: TOPIC,
    title: `${counted(listings.length, 'table')} in use${part}:`,
    columns: ['Number', 'Game', 'Players', 'Where'],
    rows: shown.map(({ number, table: { game, company = '' }, room }) => [
      String(number),
      game.name,
      company,
      isPrivate(room) ? 'a private room' : room.name,
    ]),
  });
  return world.reply(
    actor,
    'To go and watch, add the number, as in "games {number}".',
    { number: first.number },
    TOPIC,
  );
}

function goTo({ world, actor }: Call, to: RoomDef): Refusal | void {
  const from = here(world, actor);
  if (from.id === to.id) return undefined;
  if (isPrivate(to)) return refuse('That game is in a private room, so {actor:they} cannot go and watch it.');
  if ((world.atlas.areaOf(to.id)?.realm ?? DEFAULT_REALM) !== DEFAULT_REALM) {
    return refuse('That game is inside an adventure, so the only way to it is on foot.');
  }
  return (
    world.ask(moving, { actor, from, to, how: 'enter' }) ??
    transport(world, actor, to, {
      leaves: '{Actor} {go} off to watch a game.',
      arrives: '{Actor} {come} to watch a game.',
    })
  );
}

function goAndWatch(call: Call & { readonly number: number }): Refusal | void {
  const { actor, number } = call;
  const listing = listingsFor(call).find((each) => each.number === number);
  if (!listing) return refuse('Nobody is playing at number {number} now. Type "games" for the list.', { number });
  return goTo(call, listing.room) ?? startWatching(listing.table, actor);
}

export const games = command({
  syntax: 'games',
  group: 'Games',
  role: 'player',
  help: 'List the games that are being played anywhere in the world. Add a number from the list to go and watch.',
  run: list,
  also: [form('games [watch] <number:number>', goAndWatch)],
});
