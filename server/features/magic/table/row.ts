import { z } from 'zod';
import { written } from '../../../engine/index.ts';
import { formula } from '../formula.ts';

const KINDS = [
  'damage',
  'harm',
  'smite',
  'drain',
  'heat-metal',
  'storm',
  'heal',
  'cure',
  'remove-curse',
  'effect',
  'sleep',
  'charm',
  'dispel',
  'cancel',
  'teleport',
  'recall',
  'summon',
  'create',
  'fill',
  'enchant',
  'identify',
  'detect-poison',
  'know-alignment',
  'farsight',
  'reveal',
  'locate',
  'portal',
] as const;
export type Kind = (typeof KINDS)[number];

const { word, whole, scalar } = written;

export const spellRow = z.object({
  kind: z.enum(KINDS).describe('What the spell does.'),
  target: z.enum(['enemy', 'friend', 'self', 'object', 'distant', 'none']).describe('What it is cast on.'),
  reach: z
    .enum(['room', 'splash', 'group'])
    .optional()
    .describe('room: every foe present. splash: the target, and other foes at half strength. group: your group.'),
  mana: whole(0).optional().describe('The least that it costs. The default is 15.'),
  lag: whole(0, 400).optional().describe('Quarter seconds before the next command. The default is 12.'),
  position: z.enum(['resting', 'fighting', 'standing']).optional().describe('The default is fighting.'),
  levels: z.record(z.string(), whole(1)).optional().describe('The level at which each class can learn it.'),
  amount: formula.optional().describe("Damage or healing. L is the spell's level, and H the caster's hit points."),
  bolt: z
    .record(z.string().regex(/^\d{1,4}$/, 'must be a level.'), whole(0, 1_000_000))
    .optional()
    .describe('Typical damage at some levels, in place of an amount. The spell deals from half to twice that.'),
  breath: formula.optional().describe('A second amount. The greater counts in full, and a tenth of the other.'),
  element: word.optional().describe('The kind of harm, for saves and resistances, such as fire.'),
  unavoidable: written.yesOrNo.optional().describe('It allows no saving throw.'),
  spares: word.optional().describe('An affect, such as flying, that keeps a character safe from it.'),
  noun: scalar.optional().describe("What its damage is called. The default is the spell's name."),
  restores: z.enum(['hitPoints', 'mana', 'movement']).optional().describe('What it heals. The default is hitPoints.'),
  cures: word.optional().describe('The affect that it ends, such as poison.'),
  hours: formula.optional().describe('How long its effect, or the thing that it creates, lasts.'),
  hoursOnOthers: formula.optional().describe('How long it lasts on anyone but the caster, if that differs.'),
  strength: formula.optional().describe('The level of its effect. The default is L.'),
  modifiers: z.record(z.string(), formula).optional().describe('What its effect adds to each stat.'),
  grants: word.optional().describe('The affect that its effect gives, such as flying.'),
  undoes: word.optional().describe('A spell that it removes, in place of taking effect.'),
  excludes: word.optional().describe('An affect that keeps it from taking effect.'),
  natural: written.yesOrNo.optional().describe('Its effect cannot be dispelled, only cured.'),
  unwelcome: written.yesOrNo.optional().describe('Cast on someone else, it counts as an attack.'),
  marks: word.optional().describe('The flag that it gives to an object, if it can be cast on one.'),
  object: word.optional().describe('The id of what it creates, or the type of what it enchants.'),
  message: scalar.optional().describe('What everyone sees. {target} and {caster} stand for names.'),
  shows: scalar.optional().describe('What those who look at {target} see while the effect lasts.'),
  wearsOff: scalar.optional().describe('What {actor} is told when the effect ends.'),
});

export type Spell = z.output<typeof spellRow>;
export type Spells = Readonly<Record<string, Spell>>;

/** Stands for a class that never learns a spell. */
export const NEVER = 0;

export function learnt(mage: number, cleric: number, thief: number, warrior: number): Record<string, number> {
  return Object.fromEntries(Object.entries({ mage, cleric, thief, warrior }).filter(([, level]) => level !== NEVER));
}
