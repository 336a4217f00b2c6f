import type { DiceDef, MobileDef, ThingDef } from '../../../engine/definitions.ts';
import type { Draft } from '../draft.ts';
import { keepUnused } from './fields.ts';

type Flags = readonly string[];

/** What both forms say of a creature, in our names. */
export interface WrittenMobile {
  readonly position: number;
  readonly thing: ThingDef;
  readonly flags: Flags;
  readonly affects: Flags;
  readonly alignment: number;
  readonly level: number;
  readonly thac0: number;
  readonly armour: number;
  readonly hitPoints: DiceDef;
  readonly damage: DiceDef;
  readonly gold: number;
  readonly experience: number;
  readonly startPosition: string;
  readonly defaultPosition: string;
  readonly sex: NonNullable<MobileDef['sex']>;
  readonly detail: MobileDetail;
}

/** What only a "complex" creature states. */
export interface MobileDetail {
  readonly attributes: readonly number[];
  readonly saves: readonly number[];
  readonly race: string;
  readonly class: string;
  readonly height: number;
  readonly weight: number;
  readonly speaks: Flags;
  readonly speaking: Flags;
  readonly attackCount: number;
  readonly hitroll: number;
  readonly damroll: number;
  readonly parts: Flags;
  readonly resist: Flags;
  readonly immune: Flags;
  readonly vulnerable: Flags;
  readonly attacks: Flags;
  readonly defences: Flags;
}

export const SIMPLE: MobileDetail = {
  attributes: [],
  saves: [],
  race: 'human',
  class: 'warrior',
  height: 0,
  weight: 0,
  speaks: [],
  speaking: [],
  attackCount: 0,
  hitroll: 0,
  damroll: 0,
  parts: [],
  resist: [],
  immune: [],
  vulnerable: [],
  attacks: [],
  defences: [],
};

/** Attacks that name the creature's ordinary blow, the most telling first. */
const BLOWS = ['bite', 'claw', 'sting', 'drain', 'punch'];
const SKILLS = new Set(['tail', 'kick', 'trip', 'bash', 'backstab', 'parry', 'dodge', 'disarm']);
const CLASS_FLAGS = new Set(['mage', 'cleric', 'thief', 'warrior']);
/** Affects that include some of ours. */
const IMPLIED = new Map([
  ['truesight', ['detect-invisible', 'detect-hidden', 'dark-vision']],
  ['water-breathing', ['swim']],
  ['floating', ['flying']],
]);

export function withImplied(affects: Flags): string[] {
  return [...new Set(affects.flatMap((affect) => [affect, ...(IMPLIED.get(affect) ?? [])]))];
}

function keepUnusedOf(draft: Draft, { position, thac0, experience, detail }: WrittenMobile): void {
  const keep = (name: string, values: readonly (number | string)[], usual?: RegExp): void =>
    keepUnused(draft, position, name, values.join(' '), usual);
  keep('thac0', [thac0]);
  keep('experience', [experience]);
  keep('attributes', detail.attributes, /^(?:13 ?)*$/);
  keep('saves', detail.saves);
  keep('class', CLASS_FLAGS.has(detail.class) ? [] : [detail.class]);
  keep('height and weight', [detail.height, detail.weight]);
  keep('speaks', detail.speaks, /^(?:common)?$/);
  keep('speaking', detail.speaking, /^(?:common)?$/);
  keep('attack count', [detail.attackCount], /^[012]$/);
  keep(
    'attacks',
    detail.attacks.filter((attack) => !SKILLS.has(attack) && attack !== blowOf(detail)),
  );
  keep(
    'defences',
    detail.defences.filter((defence) => !SKILLS.has(defence)),
  );
}

function blowOf({ attacks }: MobileDetail): string {
  return BLOWS.find((blow) => attacks.includes(blow)) ?? 'none';
}

/** Dice or armour of 0 are left out, so that they follow from the level. */
export function mobileOf(draft: Draft, written: WrittenMobile): MobileDef {
  const { detail, armour, hitPoints, damage } = written;
  keepUnusedOf(draft, written);
  const skills = [...detail.attacks, ...detail.defences].filter((skill) => SKILLS.has(skill));
  return {
    ...written.thing,
    race: detail.race,
    flags: [...new Set(['npc', ...written.flags, ...(CLASS_FLAGS.has(detail.class) ? [detail.class] : [])])],
    affects: withImplied(written.affects),
    alignment: written.alignment,
    level: written.level,
    hitroll: detail.hitroll,
    ...(hitPoints.count > 0 && { hitPoints }),
    ...((damage.count > 0 || damage.bonus + detail.damroll !== 0) && {
      damage: { ...damage, bonus: damage.bonus + detail.damroll },
    }),
    attack: blowOf(detail),
    ...(armour !== 0 && { armour: [armour, armour, armour, armour] }),
    offence: detail.attackCount > 1 ? [...skills, 'fast'] : skills,
    immune: detail.immune,
    resist: detail.resist,
    vulnerable: detail.vulnerable,
    startPosition: written.startPosition,
    defaultPosition: written.defaultPosition,
    sex: written.sex,
    wealth: Math.max(0, written.gold),
    parts: detail.parts,
  };
}
