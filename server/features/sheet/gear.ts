import { z, type ZodType } from 'zod';
import { objectDefOf, state, type Entity, type ModifierDef, type World } from '../../engine/index.ts';
import { wornOn } from '../resets/index.ts';

export const modifierSchema: ZodType<ModifierDef> = z.object({
  stat: z.string(),
  amount: z.number(),
  grants: z.object({ set: z.string(), flags: z.array(z.string()) }).optional(),
});

/** On an object: modifiers beyond its definition's. Change them only while it is not worn. */
export const enchantments = state<readonly ModifierDef[]>('sheet.enchantments', z.array(modifierSchema));

/** On an object: object and weapon flags beyond its definition's. One that starts with `-` takes that flag away. */
export const extraFlags = state<readonly string[]>('sheet.flags', z.array(z.string()));

/** In the order of the bits of a weapon's fifth value. */
export const WEAPON_FLAGS = ['flaming', 'frost', 'vampiric', 'sharp', 'vorpal', 'two-handed', 'shocking', 'poison'];

function isFlagged(world: World, item: Entity, flag: string, asDefined: boolean): boolean {
  const extra = world.get(extraFlags, item);
  return extra ? extra.includes(flag) || (asDefined && !extra.includes(`-${flag}`)) : asDefined;
}

export function hasObjectFlag(world: World, item: Entity, flag: string): boolean {
  return isFlagged(world, item, flag, objectDefOf(world, item)?.flags?.includes(flag) ?? false);
}

/** A native weapon may list these among its `flags`. */
export function hasWeaponFlag(world: World, item: Entity, flag: string): boolean {
  const def = objectDefOf(world, item);
  const bit = WEAPON_FLAGS.indexOf(flag);
  if (def?.type !== 'weapon' || bit < 0) return false;
  return isFlagged(world, item, flag, (item.values[4] & (1 << bit)) !== 0 || (def.flags?.includes(flag) ?? false));
}

export function levelOfObject(world: World, item: Entity): number {
  return objectDefOf(world, item)?.level ?? 0;
}

/** Undefined unless a character is wearing or holding it. */
export function slotOf(world: World, item: Entity): string | undefined {
  const slot = world.get(wornOn, item);
  return slot !== undefined && (world.entity(item.place)?.kind ?? 'object') !== 'object' ? slot : undefined;
}

export function equipmentOf(world: World, character: Entity): Map<string, Entity> {
  const worn = new Map<string, Entity>();
  for (const item of world.contents(character)) {
    const slot = world.get(wornOn, item);
    if (slot !== undefined) worn.set(slot, item);
  }
  return worn;
}

export function equipped(world: World, character: Entity, slot: string): Entity | undefined {
  return world.contents(character).find((item) => world.get(wornOn, item) === slot);
}

// Both move the item, even within the same hands: that is how `bearingOf` learns that the gear has changed.

export function putOn(world: World, character: Entity, item: Entity, slot: string): void {
  const before = equipped(world, character, slot);
  if (before) world.set(wornOn, before, undefined);
  world.set(wornOn, item, slot);
  world.move(item, character);
}

export function takeOff(world: World, character: Entity, item: Entity): void {
  world.set(wornOn, item, undefined);
  world.move(item, character);
}
