import {
  DEFAULT_REALM,
  hasRole,
  here,
  labelOf,
  nameOf,
  refuse,
  type Entity,
  type Refusal,
  type RoomDef,
  type World,
  whyClosed,
} from '../../engine/index.ts';
import { listInWords, plain } from '../../protocol/text.ts';
import { classes, classOf, hasFlag, isAffected, LAST_NEWCOMER_LEVEL, levelOf } from '../sheet/index.ts';

const HERO_LEVEL = 51;
const RANDOM_TRIES = 100;

export function hasRoomFlag(room: RoomDef, flag: string): boolean {
  return room.flags?.includes(flag) ?? false;
}

interface Bar {
  readonly keepsOut: (world: World, character: Entity, room: RoomDef) => boolean;
  readonly why: string;
}

function othersIn(world: World, character: Entity, room: RoomDef): number {
  return world.contents(room).filter((each) => each.kind !== 'object' && each !== character).length;
}

/** The flags that keep somebody out of a room. */
export const BARS: Readonly<Record<string, Bar>> = {
  'implementor-only': { keepsOut: () => true, why: 'Only those who run the game may go in there.' },
  'gods-only': { keepsOut: () => true, why: 'Only the staff may go in there.' },
  'heroes-only': {
    keepsOut: (world, character) => levelOf(world, character) < HERO_LEVEL,
    why: `Only heroes of level ${HERO_LEVEL} may go in there.`,
  },
  'newbies-only': {
    keepsOut: (world, character) => levelOf(world, character) > LAST_NEWCOMER_LEVEL,
    why: `That place is for newcomers, up to level ${LAST_NEWCOMER_LEVEL}.`,
  },
  private: {
    keepsOut: (world, character, room) => othersIn(world, character, room) >= 2,
    why: 'There is only room for two in there, and it is full. Try again later.',
  },
  solitary: {
    keepsOut: (world, character, room) => othersIn(world, character, room) >= 1,
    why: 'There is only room for one in there, and it is taken. Try again later.',
  },
  tunnel: {
    keepsOut: (world, character, room) =>
      room.capacity === undefined && world.playersIn(room).filter((each) => each !== character).length >= 2,
    why: 'It is too narrow in there for anyone else. Try again later.',
  },
  death: { keepsOut: (_world, { kind }) => kind === 'mobile', why: '{Actor} will not go in there.' },
  'no-mob': {
    keepsOut: (world, character) => character.kind === 'mobile' && !isAffected(world, character, 'charm'),
    why: 'Creatures may not go in there.',
  },
  law: {
    keepsOut: (world, character) =>
      character.kind === 'mobile' &&
      isAffected(world, character, 'charm') &&
      hasFlag(world, character, 'flags', 'aggressive'),
    why: '{Actor} {are} too fierce to be let in there.',
  },
};

/** A guild is named by a room's id, or by its vnum in an area that goes by them. */
function whyNotInGuild(world: World, player: Entity, { id }: RoomDef): Refusal | undefined {
  const vnum = world.atlas.areaOf(id)?.numbered ? labelOf(id) : id;
  const welcome: string[] = [];
  for (const [name, { guilds }] of classes.all(world))
    if (guilds.includes(id) || guilds.includes(vnum)) welcome.push(name);
  if (welcome.length === 0 || welcome.some((name) => name === classOf(world, player))) return undefined;
  return refuse('Only members of the {guild} guild may go in there.', { guild: listInWords(welcome, 'or') });
}

/** Why a room's flags, its guild or its owner keep a character out, however they come. */
export function whyKeptOut(world: World, character: Entity, room: RoomDef): Refusal | undefined {
  if (hasRole(world, character, hasRoomFlag(room, 'implementor-only') ? 'admin' : 'builder')) return undefined;
  const closed = whyClosed(world, character, room);
  if (closed) return closed;
  if (room.owner && room.owner.toLowerCase() !== plain(nameOf(world, character)).toLowerCase()) {
    return refuse('That room belongs to {owner}.', { owner: room.owner });
  }
  const bar = room.flags?.map((flag) => BARS[flag]).find((each) => each?.keepsOut?.(world, character, room));
  if (bar) return refuse(bar.why);
  if (room.capacity && othersIn(world, character, room) >= room.capacity)
    return refuse('There is no room in there for anyone else. Try again later.');
  return character.kind === 'player' ? whyNotInGuild(world, character, room) : undefined;
}

/** Any room of the default realm that is open to the character, and not private or safe. Failing that, their own. */
export function randomRoom(world: World, character: Entity): RoomDef {
  const areas = [...world.atlas.areas.values()].filter(({ realm }) => realm === DEFAULT_REALM);
  const total = areas.reduce((sum, { rooms }) => sum + rooms.length, 0);
  const roomAt = (index: number): RoomDef | undefined => {
    for (const { rooms } of areas) {
      if (index < rooms.length) return rooms[index];
      index -= rooms.length;
    }
    return undefined;
  };
  for (let tries = 0; tries < RANDOM_TRIES && total > 0; tries++) {
    const room = roomAt(world.dice.below(total));
    if (!room || ['private', 'solitary', 'safe', 'death'].some((flag) => hasRoomFlag(room, flag))) continue;
    if (!whyKeptOut(world, character, room)) return room;
  }
  return here(world, character);
}
