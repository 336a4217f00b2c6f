import {
  DEFAULT_REALM,
  DIRECTIONS,
  type AreaDef,
  type DetailDef,
  type Direction,
  type DoorDef,
  type ExitDef,
  type MobileDef,
  type ObjectDef,
  type ProgramUse,
  type RoomDef,
  type SocialDef,
  type SocialScene,
} from '../../engine/definitions.ts';
import type { Qualify } from './resets.ts';
import type {
  WrittenArea,
  WrittenCreature,
  WrittenExit,
  WrittenLock,
  WrittenObject,
  WrittenRoom,
  WrittenScene,
} from './schema.ts';
import { fiveOf, valuesFromNames } from './values.ts';
import { splitWords } from '../../engine/written.ts';

export const USUAL_RESET_MINUTES = { empty: 5, occupied: 15 };

/** A label means this area's own, except a number that it does not define, which is another area's vnum. */
export function qualifier(
  areaId: string,
  written: Partial<Record<'rooms' | 'objects' | 'creatures' | 'programs', readonly { id: string }[]>>,
): Qualify {
  const labels = (defs: readonly { id: string }[] = []): Set<string> => new Set(defs.map(({ id }) => id));
  const own = {
    room: labels(written.rooms),
    object: labels(written.objects),
    mobile: labels(written.creatures),
    program: labels(written.programs),
  };
  return (kind, ref) => (ref.includes(':') || (/^-?\d+$/.test(ref) && !own[kind].has(ref)) ? ref : `${areaId}:${ref}`);
}

function doorOf({ state = 'closed', key, flags = [] }: WrittenLock, qualify: Qualify): DoorDef {
  return { starts: state, flags, ...(key !== undefined && { key: qualify('object', key) }) };
}

function exitOf(direction: Direction, written: string | WrittenExit, qualify: Qualify): ExitDef {
  if (typeof written === 'string') return { direction, to: qualify('room', written) };
  const { to, description, door, keywords = [], exitFlags, kept, ...lock } = written;
  const names = typeof door === 'string' ? [...new Set([door, ...splitWords(door), ...keywords])] : keywords;
  const hasDoor = door !== false && (door !== undefined || Object.keys(lock).length > 0);
  return {
    direction,
    ...(to !== undefined && { to: qualify('room', to) }),
    ...(description !== undefined && { description }),
    ...(names.length > 0 && { keywords: names }),
    ...(hasDoor && { door: doorOf(lock, qualify) }),
    ...(exitFlags && { flags: exitFlags }),
    ...(kept && { kept }),
  };
}

function programsOf(uses: readonly ProgramUse[] | undefined, qualify: Qualify): { programs?: ProgramUse[] } {
  return uses ? { programs: uses.map((use) => ({ ...use, program: qualify('program', use.program) })) } : {};
}

function detailsOf(details: WrittenRoom['details']): { details?: DetailDef[] } {
  if (!details) return {};
  if (Array.isArray(details)) return { details };
  return { details: Object.entries(details).map(([keywords, text]) => ({ keywords: splitWords(keywords), text })) };
}

function roomOf(written: WrittenRoom, qualify: Qualify, ownRooms: ReadonlySet<string>): RoomDef {
  const { exits = {}, entrances, details, objects: _objects, creatures: _creatures, ...rest } = written;
  return {
    ...rest,
    ...detailsOf(details),
    ...programsOf(rest.programs, qualify),
    ...(rest.teleport && { teleport: { ...rest.teleport, to: qualify('room', rest.teleport.to) } }),
    id: qualify('room', written.id),
    description: written.description ?? '',
    exits: DIRECTIONS.flatMap((way) => (exits[way] === undefined ? [] : exitOf(way, exits[way], qualify))),
    ...(entrances && {
      entrances: Object.entries(entrances).map(([name, to]) => ({
        name: name.toLowerCase(),
        to: ownRooms.has(to) ? qualify('room', to) : to,
      })),
    }),
  };
}

export function typeOf({ type, lid }: WrittenObject): string {
  return type ?? (lid ? 'container' : 'thing');
}

function objectOf(written: WrittenObject, qualify: Qualify): ObjectDef {
  const { values = [], lid: lock, details, ...rest } = written;
  const type = typeOf(written);
  const lid = lock && doorOf(lock, qualify);
  return {
    keywords: [],
    type,
    portable: true,
    ...rest,
    ...detailsOf(details),
    ...programsOf(rest.programs, qualify),
    id: qualify('object', rest.id),
    ...(Array.isArray(values) ? { values: fiveOf(values) } : valuesFromNames(type, values, lid)),
    ...(lid && { lid }),
  };
}

function mobileOf({ programs, ...rest }: WrittenCreature, qualify: Qualify): MobileDef {
  return {
    keywords: [],
    ...rest,
    id: qualify('mobile', rest.id),
    ...programsOf(programs, qualify),
  };
}

function sceneOf(scene: WrittenScene, viewers: readonly (keyof SocialScene)[]): SocialScene {
  if (typeof scene !== 'string' && !('length' in scene)) return scene;
  return Object.fromEntries(viewers.map((viewer) => [viewer, scene]));
}

function socialOf({ alone, atTarget, atSelf, ...rest }: NonNullable<WrittenArea['socials']>[number]): SocialDef {
  return {
    ...rest,
    alone: sceneOf(alone, ['actor', 'others']),
    ...(atTarget !== undefined && { atTarget: sceneOf(atTarget, ['actor', 'target', 'others']) }),
    ...(atSelf !== undefined && { atSelf: sceneOf(atSelf, ['actor', 'others']) }),
  };
}

/** All of an area but its resets and traits. */
export function areaOf(id: string, written: WrittenArea, qualify: Qualify): Omit<AreaDef, 'source' | 'resets'> {
  const { rooms = [], objects = [], creatures = [], shops = [], specials = [], programs = [], ...more } = written;
  const { help = [], socials = [], start, resetMinutes = USUAL_RESET_MINUTES, ...others } = more;
  const { $schema: _schema, resets: _resets, ...settings } = others;
  const ownRooms = new Set(rooms.map((room) => room.id));
  return {
    id,
    name: id,
    realm: DEFAULT_REALM,
    ...settings,
    ...(start !== undefined && { start: `${id}:${start}` }),
    ...(resetMinutes !== 'never' && {
      resetMinutes: typeof resetMinutes === 'number' ? { empty: resetMinutes, occupied: resetMinutes } : resetMinutes,
    }),
    rooms: rooms.map((room) => roomOf(room, qualify, ownRooms)),
    objects: objects.map((object) => objectOf(object, qualify)),
    mobiles: creatures.map((creature) => mobileOf(creature, qualify)),
    shops: shops.map((shop) => ({
      ...shop,
      keeper: qualify('mobile', shop.keeper),
      ...(shop.rooms && { rooms: shop.rooms.map((room) => qualify('room', room)) }),
      ...(shop.products && { products: shop.products.map((product) => qualify('object', product)) }),
    })),
    specials: specials.map(({ creature, behaviour }) => ({ mobile: qualify('mobile', creature), behaviour })),
    programs: programs.map((program) => ({ ...program, id: qualify('program', program.id) })),
    helps: help,
    socials: socials.map(socialOf),
  };
}
