import { z } from 'zod';
import { ROLES, type Role } from '../protocol/control.ts';
import { plain, type Text } from '../protocol/text.ts';
import { PRONOUNS, type MobileDef, type ObjectDef, type Pronouns, type ThingDef } from './definitions.ts';
import type { Entity } from './entities.ts';
import { concealing, conceals, type Finding } from './events.ts';
import { keptDefinition, textSchema } from './kept-definitions.ts';
import { state } from './state.ts';
import type { World } from './world.ts';

/** Who a player is. */
export const identity = state(
  'engine.identity',
  z.object({ name: z.string(), role: z.enum(ROLES), pronouns: z.enum(PRONOUNS).optional() }),
);

/** What one object or creature has in place of its definition's. A creature takes only what any thing has. */
export type Alterations = Partial<Omit<ObjectDef, 'id' | 'values'>>;

// Loose, so that the other fields come back as they were stored.
const altered = state<Alterations>(
  'engine.name',
  z.looseObject({ name: textSchema.optional(), roomLine: textSchema.optional() }),
);

/** A field that is undefined stays as it was. */
export function alter(world: World, entity: Entity, alterations: Alterations): void {
  const given = Object.entries(alterations).filter(([, value]) => value !== undefined);
  if (given.length > 0) world.set(altered, entity, { ...world.get(altered, entity), ...Object.fromEntries(given) });
}

/** Gives one object or creature a name and a room line of its own. It answers to the name's words too. */
export function rename(world: World, entity: Entity, name: Text, roomLine: Text): void {
  alter(world, entity, { name: textSchema.parse(name), roomLine: textSchema.parse(roomLine) });
}

function asAltered<Def extends ThingDef>(world: World, entity: Entity, def: Def | undefined): Def | undefined {
  const own = world.get(altered, entity);
  return def && own ? { ...def, ...own } : def;
}

/** Undefined unless the entity is an object. */
export function objectDefOf(world: World, entity: Entity): ObjectDef | undefined {
  if (entity.kind !== 'object') return undefined;
  return asAltered(world, entity, world.atlas.objects.get(entity.def) ?? world.get(keptDefinition, entity.def));
}

/** Undefined unless the entity is a creature. */
export function mobileDefOf(world: World, entity: Entity): MobileDef | undefined {
  return entity.kind === 'mobile' ? asAltered(world, entity, world.atlas.mobiles.get(entity.def)) : undefined;
}

/** Undefined for a player. */
export function defOf(world: World, entity: Entity): ThingDef | undefined {
  return objectDefOf(world, entity) ?? mobileDefOf(world, entity);
}

export function nameOf(world: World, entity: Entity): Text {
  return (entity.kind === 'player' ? world.get(identity, entity) : defOf(world, entity))?.name ?? 'something';
}

/** Names exactly this entity in a command, wherever its name would do. */
export function refOf(entity: Entity): string {
  return `#${entity.id}`;
}

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** The words that it answers to. */
export function keywordsOf(world: World, entity: Entity): string[] {
  return wordsIn(`${defOf(world, entity)?.keywords.join(' ') ?? ''} ${plain(nameOf(world, entity))}`);
}

export function pronounsOf(world: World, entity: Entity): Pronouns {
  if (entity.kind === 'player') return world.get(identity, entity)?.pronouns ?? 'they';
  const sex = mobileDefOf(world, entity)?.sex ?? 'none';
  return ({ none: 'it', male: 'he', female: 'she', either: 'they' } as const)[sex];
}

export function roleOf(world: World, entity: Entity): Role {
  return world.get(identity, entity)?.role ?? 'player';
}

export function hasRole(world: World, entity: Entity, least: Role): boolean {
  return least === 'player' || ROLES.indexOf(roleOf(world, entity)) >= ROLES.indexOf(least);
}

/** A test of viewers, good until the world next changes. */
export function seenBy(world: World, entity: Entity, how: Finding = 'by-sight'): (viewer: Entity) => boolean {
  const veils = world.gather(concealing, { entity, how });
  const asksEach = conceals.handlersIn(world.rules).length > 0;
  return (viewer) => {
    if (entity === viewer) return true;
    if (entity.privateTo !== undefined && entity.privateTo !== viewer.id) return false;
    for (const hidesFrom of veils) if (hidesFrom(viewer)) return false;
    return !(asksEach && world.ask(conceals, { viewer, entity, how }));
  };
}

export function canSee(world: World, viewer: Entity, entity: Entity, how: Finding = 'by-sight'): boolean {
  return entity === viewer || seenBy(world, entity, how)(viewer);
}
