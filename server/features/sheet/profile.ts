import { z } from 'zod';
import { mobileDefOf, state, type Entity, type World } from '../../engine/index.ts';
import { ATTRIBUTES, PLAIN_RACE, races, SIZES, type Race } from './kinds.ts';

const SIDE_BEGINS_AT = 350;
const CLASS_FLAGS = ['warrior', 'thief', 'cleric', 'mage'];

const profileSchema = z.object({
  race: z.string(),
  class: z.string(),
  /** The player has picked a race or a class, rather than being given the usual ones. */
  chosen: z.boolean(),
  level: z.number(),
  experience: z.number(),
  alignment: z.number(),
  attributes: z.record(z.enum(ATTRIBUTES), z.number()),
  hitPoints: z.number(),
  mana: z.number(),
  movement: z.number(),
  practices: z.number(),
  trains: z.number(),
  /** Percentages, by name. */
  skills: z.record(z.string(), z.number()),
});
export type Profile = Readonly<z.infer<typeof profileSchema>>;

export const LAST_NEWCOMER_LEVEL = 5;

/** A character with none stored is this one. */
export const FIRST_PROFILE: Profile = {
  race: 'human',
  class: 'warrior',
  chosen: false,
  level: 1,
  experience: 0,
  alignment: 0,
  attributes: { strength: 16, intelligence: 13, wisdom: 13, dexterity: 13, constitution: 13 },
  hitPoints: 20,
  mana: 100,
  movement: 100,
  practices: 5,
  trains: 3,
  skills: { sword: 40, recall: 50 },
};

const profile = state<Profile>('sheet.profile', profileSchema);

export function profileOf(world: World, player: Entity): Profile {
  return world.get(profile, player) ?? FIRST_PROFILE;
}

export function updateProfile(world: World, player: Entity, change: Partial<Profile>): void {
  world.set(profile, player, { ...profileOf(world, player), ...change });
}

export function levelOf(world: World, character: Entity): number {
  return character.kind === 'player' ? profileOf(world, character).level : (mobileDefOf(world, character)?.level ?? 1);
}

export function alignmentOf(world: World, character: Entity): number {
  return (character.kind === 'player' ? profileOf(world, character) : mobileDefOf(world, character))?.alignment ?? 0;
}

export const isGood = (world: World, character: Entity): boolean => alignmentOf(world, character) >= SIDE_BEGINS_AT;
export const isEvil = (world: World, character: Entity): boolean => alignmentOf(world, character) <= -SIDE_BEGINS_AT;

/** The race's name. */
export function raceOf(world: World, character: Entity): string {
  return (character.kind === 'player' ? profileOf(world, character) : mobileDefOf(world, character))?.race ?? 'unique';
}

export function raceRowOf(world: World, character: Entity): Race {
  return races.get(world, raceOf(world, character)) ?? PLAIN_RACE;
}

/** The class's name. A creature has one only by a flag. */
export function classOf(world: World, character: Entity): string | undefined {
  if (character.kind === 'player') return profileOf(world, character).class;
  return CLASS_FLAGS.find((name) => mobileDefOf(world, character)?.flags?.includes(name));
}

/** From 0, tiny, to 5, giant. */
export function sizeOf(world: World, character: Entity): number {
  const own = SIZES.findIndex((size) => size === mobileDefOf(world, character)?.size);
  return own >= 0 ? own : SIZES.indexOf(raceRowOf(world, character).size);
}
