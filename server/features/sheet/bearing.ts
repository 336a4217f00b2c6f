import {
  MOBILE_FLAG_SETS,
  mobileDefOf,
  objectDefOf,
  perEntity,
  type Entity,
  type MobileFlagSet,
  type ModifierDef,
  type World,
} from '../../engine/index.ts';
import { effectsOf } from './effects.ts';
import { enchantments, equipmentOf } from './gear.ts';
import { raceOf, raceRowOf } from './profile.ts';

/** How much of a piece of armour's value counts, by where it is worn. Once, where it is not listed. */
const COVER: Readonly<Record<string, number>> = {
  body: 3,
  head: 2,
  legs: 2,
  about: 2,
  'left-finger': 0,
  'right-finger': 0,
  light: 0,
  wield: 0,
  float: 0,
};

/** All that a character's race, definition, gear and effects add up to. */
interface Bearing {
  /** The sums of the modifiers, by stat. */
  readonly amounts: ReadonlyMap<string, number>;
  /** By the set that they belong to. */
  readonly flags: ReadonlyMap<string, readonly string[]>;
  /** What worn armour takes off each of the four armour classes. */
  readonly cover: readonly number[];
}

// Most changes to a character, such as a wound, leave the sum alone: it is kept while its parts are the very same data.
const known = new WeakMap<
  Entity,
  { held: unknown; effects: unknown; race: string; edition: number; bearing: Bearing }
>();

const NO_FLAGS: Bearing['flags'] = new Map();

function innateFlags(world: World, character: Entity): Map<string, readonly string[]> {
  const def = mobileDefOf(world, character);
  const race: Partial<Record<MobileFlagSet, readonly string[]>> = raceRowOf(world, character);
  const flags = new Map<string, readonly string[]>();
  for (const set of MOBILE_FLAG_SETS) {
    const own = [...(race[set] ?? []), ...(def?.[set] ?? [])].filter((flag) => !def?.without?.[set]?.includes(flag));
    if (own.length > 0) flags.set(set, own);
  }
  return flags;
}

function addUp(world: World, character: Entity): Bearing {
  const modifiers: ModifierDef[] = effectsOf(world, character).flatMap((effect) => effect.modifiers);
  let cover = [0, 0, 0, 0];
  for (const [slot, item] of equipmentOf(world, character)) {
    const def = objectDefOf(world, item);
    modifiers.push(...(def?.modifiers ?? []), ...(world.get(enchantments, item) ?? []));
    if (def?.type === 'armor') cover = cover.map((sum, kind) => sum + (item.values[kind] ?? 0) * (COVER[slot] ?? 1));
  }
  const amounts = new Map<string, number>();
  const flags = innateFlags(world, character);
  for (const { stat, amount, grants } of modifiers) {
    const pool = stat.startsWith('save-') ? 'saves' : stat;
    amounts.set(pool, (amounts.get(pool) ?? 0) + amount);
    if (grants) flags.set(grants.set, [...(flags.get(grants.set) ?? []), ...grants.flags]);
  }
  return { amounts, flags: flags.size > 0 ? flags : NO_FLAGS, cover };
}

export const bearingOf = perEntity((world, character): Bearing => {
  const [held, effects, race] = [world.contents(character), effectsOf(world, character), raceOf(world, character)];
  const { edition } = world.atlas;
  const last = known.get(character);
  if (last?.held === held && last.effects === effects && last.race === race && last.edition === edition)
    return last.bearing;
  const bearing = addUp(world, character);
  known.set(character, { held, effects, race, edition, bearing });
  return bearing;
});

export function modifierOf(world: World, character: Entity, stat: string): number {
  return bearingOf(world, character).amounts.get(stat) ?? 0;
}

export function hasFlag(world: World, character: Entity, set: MobileFlagSet, flag: string): boolean {
  const { flags } = bearingOf(world, character);
  return flags !== NO_FLAGS && flags.get(set)?.includes(flag) === true;
}

export function isAffected(world: World, character: Entity, flag: string): boolean {
  return hasFlag(world, character, 'affects', flag);
}
