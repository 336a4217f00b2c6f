import { hasRole, objectDefOf, type Entity, type Finding, type RoomDef, type World } from '../../engine/index.ts';
import { isCarriedBy } from '../carrying/index.ts';
import type { Gloom } from '../looking/index.ts';
import { equipped, hasObjectFlag, isAffected, isInTown, positionOf } from '../sheet/index.ts';
import { isNight } from '../time/index.ts';

const DARKNESS: Gloom = { name: 'Darkness', description: 'It is too dark to see here. Holding a light would help.' };
const BLINDNESS: Gloom = {
  name: 'Somewhere',
  description: 'You cannot see anything just now, but you can feel your way.',
};

/** A light's third value is the hours that it has left. */
function isBurning(world: World, thing: Entity | undefined): boolean {
  return thing !== undefined && thing.values[2] !== 0 && objectDefOf(world, thing)?.type === 'light';
}

function needsLight(world: World, { flags, terrain = 'inside' }: RoomDef): boolean {
  return flags?.includes('dark') || (terrain !== 'inside' && terrain !== 'city' && isNight(world));
}

function bearsLight(world: World, entity: Entity): boolean {
  return entity.kind !== 'object' && isBurning(world, equipped(world, entity, 'light'));
}

export function isDark(world: World, room: RoomDef): boolean {
  return needsLight(world, room) && !world.contents(room).some((each) => bearsLight(world, each));
}

function seesEverything(world: World, viewer: Entity): boolean {
  return hasRole(world, viewer, 'builder') || !isInTown(world, viewer);
}

export function gloomFor(world: World, viewer: Entity, room: RoomDef): Gloom | undefined {
  if (seesEverything(world, viewer)) return undefined;
  if (isAffected(world, viewer, 'blind')) return BLINDNESS;
  return isDark(world, room) && !isAffected(world, viewer, 'dark-vision') ? DARKNESS : undefined;
}

function isInvisible(world: World, entity: Entity): boolean {
  return entity.kind === 'object'
    ? hasObjectFlag(world, entity, 'invisible')
    : isAffected(world, entity, 'invisible') && isInTown(world, entity);
}

function isHiding(world: World, entity: Entity): boolean {
  return entity.kind !== 'object' && isAffected(world, entity, 'hide') && positionOf(world, entity) !== 'fighting';
}

function shines(world: World, entity: Entity): boolean {
  if (entity.kind !== 'object') return bearsLight(world, entity);
  return isBurning(world, entity) || hasObjectFlag(world, entity, 'glow');
}

/** The test of viewers whose eyes would miss something in a room, which need not be their own. */
function outOfSightOf(world: World, entity: Entity, room: RoomDef): (viewer: Entity) => boolean {
  const invisible = isInvisible(world, entity);
  const hiding = isHiding(world, entity);
  const unlit = isDark(world, room) && !shines(world, entity);
  const nightSense = entity.kind === 'object' ? 'dark-vision' : 'infrared';
  return (viewer) =>
    (isAffected(world, viewer, 'blind') ||
      (invisible && !detects(world, viewer, 'detect-invisible')) ||
      (hiding && !detects(world, viewer, 'detect-hidden')) ||
      // Creatures know their own haunts, so the dark does not trouble them.
      (unlit && viewer.kind !== 'mobile' && !isAffected(world, viewer, nightSense))) &&
    !seesEverything(world, viewer);
}

export function isOutOfSight(world: World, viewer: Entity, entity: Entity, room: RoomDef): boolean {
  return outOfSightOf(world, entity, room)(viewer);
}

/** What you carry you can find by touch. Of those in other rooms, as in `who`, only the invisible are left out. */
export function concealedFrom(world: World, entity: Entity, how: Finding): (viewer: Entity) => boolean {
  const room = how === 'by-sight' ? world.roomOf(entity) : undefined;
  const escapes = room && outOfSightOf(world, entity, room);
  return (viewer) => {
    const missed =
      escapes && room.id === viewer.place
        ? escapes(viewer)
        : isInvisible(world, entity) && !detects(world, viewer, 'detect-invisible') && !seesEverything(world, viewer);
    return missed && !isCarriedBy(world, viewer, entity);
  };
}

function detects(world: World, viewer: Entity, sense: string): boolean {
  return isAffected(world, viewer, sense) || isAffected(world, viewer, 'truesight');
}
