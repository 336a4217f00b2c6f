import { z } from 'zod';
import { written } from '../../engine/index.ts';
import { dataTable } from './data-table.ts';

export const ATTRIBUTES = ['strength', 'intelligence', 'wisdom', 'dexterity', 'constitution'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const SIZES = ['tiny', 'small', 'medium', 'large', 'huge', 'giant'] as const;

const flags = written.words.default([]);
const fiveScores = z.array(written.whole(3, 25)).length(ATTRIBUTES.length);

const raceRow = z.object({
  playable: z.boolean().default(false),
  size: z.enum(SIZES).default('medium'),
  start: fiveScores
    .default([13, 13, 13, 13, 13])
    .describe('Strength, intelligence, wisdom, dexterity and constitution.'),
  most: fiveScores.default([18, 18, 18, 18, 18]).describe('How far each can be trained.'),
  cost: z
    .record(z.string(), written.whole(1))
    .default({})
    .describe('The cost of a level by class, as a percentage. 100 unless said.'),
  skills: flags.describe('The skills that a player of this race has from the start.'),
  flags,
  affects: flags,
  offence: flags,
  immune: flags,
  resist: flags,
  vulnerable: flags,
});
export type Race = z.output<typeof raceRow>;

const HUNTER = { affects: 'dark-vision', offence: 'dodge fast' };
const REPTILE = { resist: 'poison', vulnerable: 'cold' };

export const races = dataTable({
  name: 'races',
  row: raceRow,
  rows: {
    human: { playable: true },
    elf: {
      playable: true,
      size: 'small',
      start: [12, 14, 13, 15, 11],
      most: [16, 20, 18, 21, 15],
      cost: { cleric: 125, warrior: 120 },
      skills: 'sneak hide',
      affects: 'infrared',
      resist: 'charm',
      vulnerable: 'iron',
    },
    dwarf: {
      playable: true,
      start: [14, 12, 14, 10, 15],
      most: [20, 16, 19, 14, 21],
      cost: { mage: 150, thief: 125 },
      skills: 'berserk',
      affects: 'infrared',
      resist: 'poison disease',
      vulnerable: 'drowning',
    },
    giant: {
      playable: true,
      size: 'large',
      start: [16, 11, 13, 11, 14],
      most: [22, 15, 18, 15, 20],
      cost: { mage: 200, cleric: 150, thief: 150, warrior: 105 },
      skills: 'bash fast-healing',
      resist: 'fire cold',
      vulnerable: 'mental lightning',
    },
    unique: {},
    pig: {},
    bat: { ...HUNTER, affects: 'flying dark-vision', vulnerable: 'light' },
    bear: { offence: 'berserk disarm crush', resist: 'bash cold' },
    cat: HUNTER,
    fox: HUNTER,
    wolf: HUNTER,
    centipede: { affects: 'dark-vision', resist: 'pierce cold', vulnerable: 'bash' },
    dog: { offence: 'fast' },
    doll: {
      immune: 'cold poison negative holy mental disease drowning',
      resist: 'bash light',
      vulnerable: 'slash fire lightning acid energy',
    },
    dragon: { affects: 'infrared flying', resist: 'charm bash fire', vulnerable: 'pierce cold' },
    fido: { offence: 'dodge assist-race', vulnerable: 'magic' },
    goblin: { affects: 'infrared', resist: 'disease', vulnerable: 'magic' },
    hobgoblin: { affects: 'infrared', resist: 'poison disease' },
    kobold: { affects: 'infrared', resist: 'poison', vulnerable: 'magic' },
    lizard: REPTILE,
    snake: REPTILE,
    modron: {
      affects: 'infrared',
      offence: 'assist-alignment assist-race',
      immune: 'charm negative holy mental disease',
      resist: 'fire cold acid',
    },
    orc: { affects: 'infrared', resist: 'disease', vulnerable: 'light' },
    rabbit: { offence: 'dodge fast' },
    'school-monster': { flags: 'no-align', immune: 'summon charm', vulnerable: 'magic' },
    'song-bird': { affects: 'flying', offence: 'dodge fast' },
    troll: {
      affects: 'detect-hidden infrared regeneration',
      offence: 'berserk',
      resist: 'charm bash',
      vulnerable: 'fire acid',
    },
    'water-fowl': { affects: 'flying swim', resist: 'drowning' },
    wyvern: {
      affects: 'detect-invisible detect-hidden flying',
      offence: 'bash dodge fast',
      immune: 'poison',
      vulnerable: 'light',
    },
  },
});

const classRow = z.object({
  prime: z.enum(ATTRIBUTES),
  hitPoints: z.tuple([written.whole(1), written.whole(1)]).describe('The least and the most that a level gives.'),
  thac0: written.whole().describe('What it needs to hit armour class 0, at level 32.'),
  caster: z.boolean().describe('It gains and regains mana in full.'),
  weapon: written.word.describe('The weapon skill that it starts with.'),
  guilds: z.array(written.word).default([]).describe('The rooms that are closed to other classes.'),
});
export type CharacterClass = z.output<typeof classRow>;

export const classes = dataTable({
  name: 'classes',
  row: classRow,
  rows: {
    mage: {
      prime: 'intelligence',
      hitPoints: [6, 8],
      thac0: 6,
      caster: true,
      weapon: 'dagger',
      guilds: ['3018', '9618'],
    },
    cleric: { prime: 'wisdom', hitPoints: [7, 10], thac0: 2, caster: true, weapon: 'mace', guilds: ['3003', '9619'] },
    thief: {
      prime: 'dexterity',
      hitPoints: [8, 13],
      thac0: -4,
      caster: false,
      weapon: 'dagger',
      guilds: ['3028', '9639'],
    },
    warrior: {
      prime: 'strength',
      hitPoints: [11, 15],
      thac0: -10,
      caster: false,
      weapon: 'sword',
      guilds: ['3022', '9633'],
    },
  },
});

/** For a race that no table has. */
export const PLAIN_RACE: Race = raceRow.parse({});
