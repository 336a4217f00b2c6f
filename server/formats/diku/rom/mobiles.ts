import {
  MOBILE_FLAG_SETS,
  type DefId,
  type MobileDef,
  type MobileFlagSet,
  type ProgramUse,
} from '../../../engine/definitions.ts';
import type { Draft, Writable } from '../draft.ts';
import { byPrefix, flagNames, hyphenated } from '../names.ts';
import { tidy } from '../prose.ts';
import { Misreading } from '../scanner.ts';
import { records, type RecordKind } from '../sections.ts';
import { ATTACKS, MOBILE_FLAGS, POSITIONS, RACES, SEXES, SIZES, TRIGGERS } from './tables.ts';
import { materialOf, readNames } from './things.ts';

/** What an F line calls each of `MOBILE_FLAG_SETS`. */
const SET_WORDS = ['act', 'aff', 'off', 'imm', 'res', 'vul', 'for', 'par'];
const ARMOUR_SCALE = 10;

function readSet({ scanner }: Draft, set: MobileFlagSet): string[] {
  return flagNames(scanner.flags(`the ${set === 'flags' ? 'act' : set} flags`), MOBILE_FLAGS[set]);
}

function readChoice<Name extends string>(
  draft: Draft,
  what: string,
  known: readonly (Name | undefined)[],
  otherwise: Name,
): Name {
  const start = draft.scanner.start();
  const word = draft.scanner.word(`the ${what}`);
  const found = byPrefix(word, known);
  if (!found)
    draft.report('warning', start, `"${word.slice(0, 30)}" is not a ${what}, so it is read as "${otherwise}".`);
  return found ?? otherwise;
}

function readRemoval(draft: Draft, mobile: Writable<MobileDef>): void {
  const start = draft.scanner.start();
  const word = draft.scanner.word('the set of flags').slice(0, 3).toLowerCase();
  const set = MOBILE_FLAG_SETS[SET_WORDS.indexOf(word)];
  if (!set) throw new Misreading(`an F line names one of ${SET_WORDS.join(', ')}, not "${word}".`, start);
  const removed = readSet(draft, set);
  mobile[set] = mobile[set]?.filter((flag) => !removed.includes(flag));
  mobile.without = { ...mobile.without, [set]: [...new Set([...(mobile.without?.[set] ?? []), ...removed])] };
}

function readProgramUse(draft: Draft): ProgramUse {
  const { scanner } = draft;
  const start = scanner.start();
  const word = scanner.word("the program's trigger");
  const trigger = byPrefix(word, TRIGGERS);
  if (!trigger) draft.report('warning', start, `ROM has no trigger called "${word.slice(0, 30)}".`);
  return draft.from(start, {
    trigger: trigger ?? hyphenated(word),
    program: String(scanner.number("the program's vnum")),
    argument: tidy(scanner.string("the trigger's argument")),
  });
}

function readMobile(draft: Draft, id: DefId): MobileDef {
  const { scanner } = draft;
  const armour = (): number => scanner.number('the armour class') * ARMOUR_SCALE;
  const raceOf = (word: string): string => byPrefix(word, RACES) ?? (hyphenated(word) || 'unique');
  // A literal this large is several times slower to build if it opens with a spread.
  const { keywords, name, roomLine } = readNames(draft, id);
  const mobile: Writable<MobileDef> = {
    id,
    keywords,
    name,
    roomLine,
    description: draft.text('the description'),
    race: raceOf(draft.plainName('the race')),
    flags: readSet(draft, 'flags'),
    affects: readSet(draft, 'affects'),
    alignment: scanner.number('the alignment'),
    group: scanner.number('the group'),
    level: scanner.number('the level'),
    hitroll: scanner.number('the hitroll'),
    hitPoints: scanner.dice('the hit points'),
    mana: scanner.dice('the mana'),
    damage: scanner.dice('the damage'),
    attack: byPrefix(scanner.word('the attack'), ATTACKS) ?? 'none',
    armour: [armour(), armour(), armour(), armour()],
    offence: readSet(draft, 'offence'),
    immune: readSet(draft, 'immune'),
    resist: readSet(draft, 'resist'),
    vulnerable: readSet(draft, 'vulnerable'),
    startPosition: readChoice(draft, 'position', POSITIONS, 'standing'),
    defaultPosition: readChoice(draft, 'position', POSITIONS, 'standing'),
    sex: readChoice(draft, 'sex', SEXES, 'none'),
    wealth: scanner.number('the wealth'),
    form: readSet(draft, 'form'),
    parts: readSet(draft, 'parts'),
    size: readChoice(draft, 'size', SIZES, 'medium'),
    ...materialOf(scanner.word('the material')),
  };
  const programs: ProgramUse[] = [];
  for (;;) {
    if (scanner.accept('F')) readRemoval(draft, mobile);
    else if (scanner.accept('M')) programs.push(readProgramUse(draft));
    else return programs.length > 0 ? { ...mobile, programs } : mobile;
  }
}

export const MOBILE: Omit<RecordKind<MobileDef>, 'read'> = {
  noun: 'mobile',
  list: ({ mobiles }) => mobiles,
  blank: (id) => ({ id, keywords: [], name: id }),
};

export const readMobiles = records({ ...MOBILE, read: readMobile });
