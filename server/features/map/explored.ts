import { z } from 'zod';
import { areaIdOf, labelOf, state, type Entity, type ExitDef, type RoomDef, type World } from '../../engine/index.ts';
import { isVeiled } from '../doors/index.ts';
import { exitsOf } from '../movement/index.ts';

/** Labels between bars, oldest first, owned by `player/area/page`. Short pages keep a step's write small. */
const explored = state('map.explored', z.string());
const PAGE_LENGTH = 500;
/** No map is made of more rooms than this. */
const MOST_RECALLED = 2000;

const ownerOf = (player: Entity, area: string, page: number): string => `${player.id}/${area}/${page}`;

function pagesOf(world: World, player: Entity, area: string): string[] {
  const pages: string[] = [];
  for (;;) {
    const page = world.get(explored, ownerOf(player, area, pages.length));
    if (page === undefined) return pages;
    pages.push(page);
    if (page.length < PAGE_LENGTH) return pages;
  }
}

function isListed(pages: readonly string[], { id }: RoomDef): boolean {
  const entry = `|${labelOf(id)}|`;
  return pages.some((page) => page.includes(entry));
}

export function hasExplored(world: World, player: Entity, room: RoomDef): boolean {
  return isListed(pagesOf(world, player, areaIdOf(room.id)), room);
}

export function noteExplored(world: World, player: Entity, room: RoomDef): void {
  const area = areaIdOf(room.id);
  const pages = pagesOf(world, player, area);
  if (isListed(pages, room)) return;
  const last = pages.at(-1);
  const [index, before] = last && last.length < PAGE_LENGTH ? [pages.length - 1, last] : [pages.length, '|'];
  world.set(explored, ownerOf(player, area, index), `${before}${labelOf(room.id)}|`);
}

/** The rooms of an area that the player has seen and that still exist. Of very many, the latest found. */
export function exploredRooms(world: World, player: Entity, area: string): RoomDef[] {
  return pagesOf(world, player, area)
    .flatMap((page) => page.split('|').slice(1, -1))
    .slice(-MOST_RECALLED)
    .flatMap((label) => world.atlas.rooms.get(`${area}:${label}`) ?? []);
}

/** The exits of a room that shuffles them are known only to those who stand in it. */
export function knownExits(world: World, player: Entity, room: RoomDef): readonly ExitDef[] {
  const exits = exitsOf(world, room);
  if (exits !== room.exits && player.place !== room.id) return [];
  return exits.filter((exit) => !isVeiled(world, player, room, exit));
}

export function forgetExplored(world: World, player: Entity): void {
  for (const area of world.atlas.areas.keys()) {
    for (const index of pagesOf(world, player, area).keys())
      world.set(explored, ownerOf(player, area, index), undefined);
  }
}
