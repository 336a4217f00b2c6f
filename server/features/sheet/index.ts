import { playerConnected, travelled, type Entity, type Feature, type World } from '../../engine/index.ts';
import { ageEffects } from './effects.ts';
import { classes, races } from './kinds.ts';
import { keepTicking, ticked, tickTimer } from './ticks.ts';
import { turnTimer, wakeAreaOf } from './turns.ts';

export { ARMOUR_KINDS, armourOf, attributeBonus, attributeOf, damrollOf, hitrollOf } from './attributes.ts';
export { hasFlag, isAffected, modifierOf } from './bearing.ts';
export { dataTable, spoken } from './data-table.ts';
export { addEffect, effectsOf, grant, hasEffect, removeEffect, type TimedEffect } from './effects.ts';
export {
  enchantments,
  equipmentOf,
  equipped,
  extraFlags,
  hasObjectFlag,
  hasWeaponFlag,
  levelOfObject,
  putOn,
  slotOf,
  takeOff,
  WEAPON_FLAGS,
} from './gear.ts';
export { ATTRIBUTES, classes, races, SIZES, type Attribute, type CharacterClass, type Race } from './kinds.ts';
export { isAtLeast, isAwake, positionOf, setPosition, whyNotAtLeast } from './position.ts';
export {
  alignmentOf,
  classOf,
  FIRST_PROFILE,
  isEvil,
  isGood,
  LAST_NEWCOMER_LEVEL,
  levelOf,
  profileOf,
  raceOf,
  raceRowOf,
  sizeOf,
  updateProfile,
} from './profile.ts';
export { chanceToSave, resistanceOf, savesAgainst } from './resistance.ts';
export { rollPercent, skillOf, skillUsed, trySkill } from './skill.ts';
export { HOUR, keepTicking, ROUND, ticked } from './ticks.ts';
export { isInTown, townCommand } from './town.ts';
export { creatureTurn, TURN } from './turns.ts';
export { adjustVitals, maximaOf, vitalsOf } from './vitals.ts';

function stir(world: World, player: Entity): void {
  if (player.kind !== 'player') return;
  keepTicking(world, player);
  wakeAreaOf(world, player);
}

/** What a character is, in figures, and the two clocks that the rules of the living world run by. It has no commands. */
export const sheet: Feature = {
  name: 'sheet',
  traits: [races.trait, classes.trait],
  understands: { race: races.usual },
  timers: [tickTimer, turnTimer],
  listeners: [
    playerConnected.listen((world, { player }) => stir(world, player)),
    travelled.listen((world, { actor }) => stir(world, actor)),
    ticked.listen((world, { character }) => ageEffects(world, character)),
  ],
};
