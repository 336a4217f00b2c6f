import { names } from '../names.ts';
import { SPELL_SLOTS, STATS as ROM_STATS } from '../rom/tables.ts';

// In a set of flags, the first name is the letter a.

export const ROOM_FLAGS = names(`dark death no-mob indoors safe soundproof no-track no-magic tunnel private gods-only
  house house-crash atrium being-built search-mark world-map`);

export const SECTORS = names('inside city field forest hills mountain shallow-water deep-water air underwater');

export const DIRECTIONS_BY_NUMBER = [
  'north',
  'east',
  'south',
  'west',
  'up',
  'down',
  'northwest',
  'northeast',
  'southeast',
  'southwest',
] as const;

export const ACT_FLAGS = names(`special sentinel scavenger npc aware aggressive stay-area wimpy aggressive-evil
  aggressive-good aggressive-neutral memory helper no-charm no-summon no-sleep no-bash no-blind no-kill`);

export const AFFECTS = names(`blind invisible detect-alignment detect-invisible detect-magic detect-hidden
  water-walking sanctuary grouped curse infrared poison protect-evil protect-good sleep no-track flying water-breathing
  sneak hide - charm`);
export const TBA_AFFECTS = [undefined, ...AFFECTS];

export const OBJECT_TYPES = names(`- light scroll wand staff weapon furniture - treasure armor potion clothing other
  trash - container note drink key food money pen boat fountain`);

/** As shop files spell them. */
export const TYPE_WORDS = names(`undefined light scroll wand staff weapon fire-weapon missile treasure armor potion worn
  other trash trap container note liq-container key food money pen boat fountain`);

export const OBJECT_FLAGS = names(`glow hum no-rent no-donate no-invisible invisible magic no-drop bless anti-good
  anti-evil anti-neutral anti-mage anti-cleric anti-thief anti-warrior no-sell quest`);

export const STATS = ROM_STATS.slice(0, 25).with(6, 'charisma').with(10, 'weight').with(11, 'height');

/** By the number of the blow: our nearest attack, and the class of weapon that deals it. */
export const BLOWS: readonly (readonly [string, string])[] = [
  ['pound', 'exotic'],
  ['sting', 'dagger'],
  ['whip', 'whip'],
  ['slash', 'sword'],
  ['bite', 'exotic'],
  ['smash', 'mace'],
  ['crush', 'mace'],
  ['pound', 'mace'],
  ['claw', 'exotic'],
  ['smash', 'mace'],
  ['beating', 'flail'],
  ['pierce', 'dagger'],
  ['blast', 'exotic'],
  ['punch', 'exotic'],
  ['stab', 'dagger'],
];

const LATER_SPELLS = names(`animate-dead dispel-good group-armor group-heal group-recall infravision water-walk
  identify fly darkness`);

export const SPELLS: ReadonlyMap<number, string | undefined> = new Map([
  ...[...SPELL_SLOTS].filter(([slot]) => slot < 45),
  ...LATER_SPELLS.map((name, at) => [45 + at, name] as const),
  [9, 'clone'],
  [18, 'know-alignment'],
  [201, 'identify'],
]);

export const CUSTOMERS = names('good evil neutral mage cleric thief warrior');
