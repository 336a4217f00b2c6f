import type { MobileFlagSet } from '../../../engine/definitions.ts';
import { names, type Names } from '../names.ts';

// In a set of flags, the first name is the letter A.

const HARMS = names(`summon charm magic weapon bash pierce slash fire cold lightning acid poison negative holy energy
  mental disease drowning light sound - - - wood silver iron`);

export const MOBILE_FLAGS: Readonly<Record<MobileFlagSet, Names>> = {
  flags: names(`npc sentinel scavenger - - aggressive stay-area wimpy pet trainer practice-teacher - - - undead - cleric
    mage thief warrior no-align no-purge outdoors-only - indoors-only - healer skill-seller update-always
    money-changer`),
  affects: names(`blind invisible detect-evil detect-invisible detect-magic detect-hidden detect-good sanctuary
    faerie-fire infrared curse - poison protect-evil protect-good sneak hide sleep charm flying pass-door haste calm
    plague weaken dark-vision berserk swim regeneration slow`),
  offence: names(`area-attack backstab bash berserk disarm dodge fade fast kick kick-dirt parry rescue tail trip crush
    assist-all assist-alignment assist-race assist-players assist-guard assist-vnum`),
  immune: HARMS,
  resist: HARMS,
  vulnerable: HARMS,
  form: names(`edible poisonous magical instant-decay other - animal sentient undead construct mist intangible biped
    centaur insect spider crustacean worm blob - - mammal bird reptile snake dragon amphibian fish cold-blooded`),
  parts: names(`head arms legs heart brains guts hands feet fingers ears eyes long-tongue eyestalks tentacles fins wings
    tail - - - claws fangs horns scales tusks`),
};

/** ROT moved its protections to a set of their own. */
export const SHIELDS = names(`- invisible iceshield fireshield shockshield - - sanctuary - - - - - protect-evil
  protect-good`);

export const RACES = names(`unique human elf dwarf giant bat bear cat centipede dog doll dragon fido fox goblin
  hobgoblin kobold lizard modron orc pig rabbit school-monster snake song-bird troll water-fowl wolf wyvern`);

export const POSITIONS = names(
  'dead mortally-wounded incapacitated stunned sleeping resting sitting fighting standing',
);
export const SEXES = ['none', 'male', 'female', 'either'] as const;
export const SIZES = names('tiny small medium large huge giant');

export const ATTACKS = names(`none slice stab slash whip claw blast pound crush grep bite pierce suction beating
  digestion charge slap punch wrath magic divine cleave scratch peck peckb chop sting smash shbite flbite frbite acbite
  chomp drain thrust slime shock thwack flame chill`);

export const TRIGGERS = names(`act bribe death entry fight give greet grall kill hpcnt random speech exit exall delay
  surrender`);

export const OBJECT_TYPES = names(`- light scroll wand staff weapon - - treasure armor potion clothing furniture trash -
  container - drink key food money - boat npc-corpse pc-corpse fountain pill protect map portal warp-stone room-key gem
  jewelry jukebox`);

export const OBJECT_FLAGS = names(`glow hum dark lock evil invisible magic no-drop bless anti-good anti-evil
  anti-neutral no-remove inventory no-purge rot-death visible-death - non-metal no-locate melt-drop had-timer
  sell-extract - burn-proof no-uncurse`);

export const WEAR_FLAGS = names(`take finger neck body head legs feet hands arms shield about waist wrist wield hold
  no-sacrifice float`);

export const LID_FLAGS = names('closable pickproof closed locked put-on');
export const WEAPON_CLASSES = names('exotic sword dagger staff mace axe flail whip polearm');

export const STATS = names(`none strength dexterity intelligence wisdom constitution sex class level age height weight
  mana hit-points movement gold experience armour hitroll damroll saves save-rod save-petrification save-breath
  save-spell spell-affect`);

export const LIQUIDS = names(`water beer red-wine ale dark-ale whisky lemonade firebreather local-specialty
  slime-mold-juice milk tea coffee blood salt-water coke root-beer elvish-wine white-wine champagne mead rose-wine
  benedictine-wine vodka cranberry-juice orange-juice absinthe brandy aquavit schnapps icewine amontillado sherry
  framboise rum cordial`);

/** By the first slot number of each run. Only #OBJOLD gives spells by number. */
const SPELL_RUNS = {
  1: `armor teleport bless blindness burning-hands call-lightning charm-person chill-touch - colour-spray
    control-weather create-food create-water cure-blindness cure-critical cure-light curse detect-evil detect-invis
    detect-magic detect-poison dispel-evil earthquake enchant-weapon energy-drain fireball harm heal invisibility
    lightning-bolt locate-object magic-missile poison protection-evil remove-curse sanctuary shocking-grasp sleep
    giant-strength summon ventriloquate word-of-recall cure-poison detect-hidden`,
  53: `identify - - fly continual-light know-alignment dispel-magic - cure-serious cause-light cause-critical
    cause-serious flamestrike stone-skin shield weaken mass-invis acid-blast - faerie-fire faerie-fog pass-door - -
    infravision - - create-spring refresh change-sex gate`,
  200: 'acid-breath fire-breath frost-breath gas-breath lightning-breath',
  401: 'general-purpose high-explosive',
  500: `chain-lightning cure-disease haste plague frenzy demonfire holy-word cancellation mass-healing calm
    enchant-armor create-rose dispel-good detect-good protection-good slow heat-metal recharge ray-of-truth portal nexus
    farsight floating-disc fireproof`,
};

export const SPELL_SLOTS: ReadonlyMap<number, string | undefined> = new Map(
  Object.entries(SPELL_RUNS).flatMap(([first, run]) => names(run).map((name, at) => [Number(first) + at, name])),
);

export const ROOM_FLAGS = names(`dark - no-mob indoors - - - - - private safe solitary pet-shop no-recall
  implementor-only gods-only heroes-only newbies-only law nowhere`);

export const SECTORS = names('inside city field forest hills mountain shallow-water deep-water unused air desert');

export const SLOTS = names(`light left-finger right-finger neck second-neck body head legs feet hands arms shield about
  waist left-wrist right-wrist wield hold float`);

export const SPECIALS = names(`breath-any breath-acid breath-fire breath-frost breath-gas breath-lightning cast-adept
  cast-cleric cast-judge cast-mage cast-undead executioner fido guard janitor mayor poison thief nasty troll-member
  ogre-member patrolman`);

export const DOOR_BITS = names('door closed locked - - pickproof no-pass easy hard infuriating no-close no-lock');
