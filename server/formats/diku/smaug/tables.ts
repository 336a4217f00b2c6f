import { hyphenated, names, type Names } from '../names.ts';
import { OBJECT_TYPES as ROM_TYPES, SLOTS as ROM_SLOTS, SPELL_SLOTS } from '../rom/tables.ts';

/** Our names for what the classic form gives by number and the key-value form by word. */
export interface Table {
  readonly byNumber: Names;
  readonly byWord: ReadonlyMap<string, string>;
}

/** An entry is SMAUG's word and then, where it differs, `=` and our name. */
function table(list: string): Table {
  const pairs = names(list).map((entry) => entry?.split('='));
  return {
    byNumber: pairs.map((pair) => pair?.at(-1)),
    byWord: new Map(pairs.flatMap((pair) => (pair?.[0] ? [[hyphenated(pair[0]), pair[1] ?? pair[0]] as const] : []))),
  };
}

export const ACT_FLAGS = table(`npc sentinel scavenger stopscript=stop-script nosteal=no-steal aggressive
  stayarea=stay-area wimpy pet train=trainer practice=practice-teacher immortal deadly polyself meta_aggr=meta-aggressive
  guardian running nowander=no-wander mountable mounted scholar secretive hardhat mobinvis=staff-invisible
  noassist=no-assist autonomous pacifist noattack=no-attack annoying statshield prototype`);

export const AFFECTS = table(`blind invisible detect_evil=detect-evil detect_invis=detect-invisible
  detect_magic=detect-magic detect_hidden=detect-hidden hold sanctuary faerie_fire=faerie-fire infrared curse
  _flaming=flaming poison protect=protect-evil _paralysis=paralysis sneak hide sleep charm flying pass_door=pass-door
  floating truesight detect_traps=detect-traps scrying fireshield shockshield r1=bit-27 iceshield possess berserk
  aqua_breath=water-breathing recurringspell=recurring-spell contagious acidmist venomshield grapple`);

export const HARMS = table(`fire cold electricity=lightning energy blunt=bash pierce slash acid poison drain=negative
  sleep charm hold nonmagic=weapon plus1 plus2 plus3 plus4 plus5 plus6 magic paralysis`);

export const PARTS = table(`head arms legs heart brains guts hands feet fingers ear=ears eye=eyes
  long_tongue=long-tongue eyestalks tentacles fins wings tail scales claws fangs horns tusks tailattack=tail-attack
  sharpscales=sharp-scales beak haunches hooves paws forelegs feathers shell`);

export const ATTACKS = table(`bite claws=claw tail sting punch kick trip bash stun gouge backstab feed drain
  firebreath=fire-breath frostbreath=frost-breath acidbreath=acid-breath lightnbreath=lightning-breath
  gasbreath=gas-breath poison nastypoison=nasty-poison gaze blindness causeserious=cause-serious earthquake
  causecritical=cause-critical curse flamestrike harm fireball colorspray=colour-spray weaken spiralblast=spiral-blast`);

export const DEFENCES = table(`parry dodge heal curelight=cure-light cureserious=cure-serious curecritical=cure-critical
  dispelmagic=dispel-magic dispelevil=dispel-evil sanctuary fireshield shockshield shield bless stoneskin=stone-skin
  teleport monsum1 monsum2 monsum3 monsum4 disarm iceshield grip truesight acidmist venomshield`);

export const LANGUAGES = table(`common elvish dwarven pixie ogre orcish trollese rodent insectoid mammal reptile dragon
  spiritual magical goblin god ancient halfling clan gith gnomish`);

export const RACES = table(`human elf dwarf halfling pixie vampire half-ogre half-orc half-troll half-elf gith drow
  sea-elf lizardman gnome - - - - - troll ant ape baboon bat bear bee beetle boar bugbear cat dog dragon ferret fly
  gargoyle gelatin ghoul gnoll goblin golem gorgon harpy hobgoblin kobold lizardman locust lycanthrope minotaur mold
  mule neanderthal ooze orc rat rustmonster shadow shapeshifter shrew shrieker skeleton slime snake spider stirge thoul
  troglodyte undead wight wolf worm zombie bovine canine feline porcine mammal rodent avis reptile amphibian fish
  crustacean insect spirit magical horse animal humanoid monster god`);

export const CLASSES = table(`mage cleric thief warrior vampire druid ranger augurer paladin nephandi savage - - - - - -
  - - - baker butcher blacksmith mayor king queen`);

/** Numbered from 100. The key-value form writes "aggressive" for a creature that sits. */
export const POSITIONS = table(`dead mortal=mortally-wounded incapacitated stunned sleeping berserk=standing resting
  evasive=standing aggressive=sitting fighting=standing defensive=standing evasive=standing standing mounted=standing
  shove=standing drag=standing sitting`);

export const OBJECT_TYPES = table(`none=trash light scroll wand staff weapon _fireweapon=fire-weapon _missile=missile
  treasure armor potion _worn=clothing furniture trash _oldtrap=old-trap container _note=note drinkcon=drink key food
  money pen boat corpse=${ROM_TYPES[23]} corpse_pc=${ROM_TYPES[24]} fountain pill blood bloodstain scraps pipe
  herbcon=herb-container herb incense fire book switch lever pullchain button dial rune runepouch=rune-pouch match trap
  map portal paper tinder lockpick spike disease oil fuel puddle journal missileweapon=missile-weapon projectile quiver
  shovel salve cook=food keyring odor chance piece housekey=house-key mix`);

export const OBJECT_FLAGS = table(`glow hum dark loyal evil invis=invisible magic nodrop=no-drop bless
  antigood=anti-good antievil=anti-evil antineutral=anti-neutral noremove=no-remove inventory antimage=anti-mage
  antithief=anti-thief antiwarrior=anti-warrior anticleric=anti-cleric organic=non-metal metal donation
  clanobject=clan-object clancorpse=clan-corpse antivampire=anti-vampire antidruid=anti-druid hidden poisoned covering
  deathrot=rot-death buried prototype nolocate=no-locate groundrot=ground-rot lootable personal
  multi_invoke=multi-invoke enchanted permanent nofill=no-fill deathdrop=death-drop skinned`);

export const WEAR_FLAGS = table(`take finger neck body head legs feet hands arms shield about waist wrist wield hold
  _dual_=dual ears eyes missile back face ankle`);

export const SLOTS: Names = [
  ...ROM_SLOTS.slice(0, 18),
  ...names('second-wield ears eyes missile back face left-ankle right-ankle'),
];

export const STATS = names(`none strength dexterity intelligence wisdom constitution sex class level age height weight
  mana hit-points movement gold experience armour hitroll damroll saves save-rod save-petrification save-breath
  save-spell charisma affects resist immune vulnerable weapon-spell luck backstab pick track steal sneak hide palm
  detrap dodge peek scan gouge search mount disarm kick parry bash stun punch climb grip scribe brew wear-spell
  remove-spell emotion mental-state strip-spell remove dig full thirst drunk blood cook recurring-spell contagious
  extra-affect odor room-flag sector room-light teleport-room teleport-delay`);

/** By a weapon's fourth value: its blow, and the class of weapon that deals it. */
export const BLOWS = names(`none:exotic slice:sword stab:dagger slash:sword whip:whip claw:exotic blast:exotic
  pound:mace crush:mace grep:exotic bite:exotic pierce:dagger suction:exotic pierce:exotic pierce:exotic pierce:exotic
  pound:exotic pound:exotic`);

export const ROOM_FLAGS = table(`dark death nomob=no-mob indoors house neutral chaotic nomagic=no-magic tunnel private
  safe solitary petshop=pet-shop norecall=no-recall donation nodropall=no-drop-all silence=silent logspeech=log-speech
  nodrop=no-drop clanstoreroom=clan-storeroom nosummon=no-summon noastral=no-astral teleport
  teleshowdesc=teleport-shows nofloor=no-floor nosupplicate=no-supplicate arena nomissile=no-missile noyell=no-yell
  noquit=no-quit prototype dnd=do-not-disturb _track_=tracked nowhere notrack=no-track`);

export const SECTORS = table(`inside city field forest hills mountain water_swim=shallow-water water_noswim=deep-water
  underwater air desert dunno=unused oceanfloor=ocean-floor underground lava swamp`);

export const EXIT_FLAGS = table(`isdoor=door closed locked secret swim pickproof fly climb dig eatkey=eats-key
  nopassdoor=no-pass hidden passage portal r1=bit-14 r2=bit-15 can_climb=can-climb can_enter=can-enter
  can_leave=can-leave auto noflee=no-flee searchable bashed bashproof nomob=no-mob window can_look=can-look
  isbolt=bolt bolted`);

export const AREA_FLAGS = table(`nopkill freekill noteleport spelllimit prototype hidden silence noportalin noportalout
  nomagic noastral nowhere`);

/** Spells that we have under another name. */
export const SPELL_NAMES: ReadonlyMap<string, string> = new Map([
  ['invis', 'invisibility'],
  ['protection', 'protection-evil'],
  ['kindred-strength', 'giant-strength'],
  ['color-spray', 'colour-spray'],
]);

/** By the first slot number of each run. */
const SPELL_RUNS = {
  51: 'shocking-grasp',
  84: 'restore-mana create-fire detect-traps remove-trap fireshield shockshield astral-walk scry',
  96: 'plague',
  101: `create-symbol alertness fatigue grounding charged-beacon resilience feebleness ill-fortune lethargy
    unravel-defense holy-sanctity divinity restoration necromantic-touch spiritual-wrath`,
  205: `slink trollish-vigor eldritch-sphere valiance swordbait demonskin razorbait dragonskin inner-warmth winter-mist
    blazeward blazebane ethereal-shield ethereal-funnel transport portal iceshield farsight - antimagic-shell shadowform
    elven-beauty dragon-wit sagacity recharge remove-invis animate-dead possess dream knock true-sight aqua-breath`,
  291: 'plant-pass float solar-flight polymorph spiral-blast scorching-surge',
  301: `black-hand acetum-primus black-lightning galvanic-whip disruption spectral-furor hand-of-chaos sulfurous-spray
    sonic-resonance black-fist magnetic-thrust ethereal-fist caustic-fount quantum-spike`,
};
const LAST_SHARED_SLOT = 204;

export const SPELLS: ReadonlyMap<number, string | undefined> = new Map([
  ...[...SPELL_SLOTS].filter(([slot]) => slot <= LAST_SHARED_SLOT),
  ...Object.entries(SPELL_RUNS).flatMap(([first, run]) =>
    names(run).map((name, at) => [Number(first) + at, name] as const),
  ),
]);
