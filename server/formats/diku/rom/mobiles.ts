import {
  MOBILE_FLAG_SETS,
  type DefId,
  type MobileDef,
  type MobileFlagSet,
  type ProgramUse,
} from '../../../engine/definitions.ts';
import type { Draft, Writable } from '../draft.ts';
import { acceptEntry, keepEntry, keepInlineProgram } from '../entries.ts';
import { byPrefix, flagNames, hyphenated } from '../names.ts';
import { tidy } from '../prose.ts';
import { records, type RecordKind, type Section } from '../sections.ts';
import { addedFlagSets } from './layouts.ts';
import { ATTACKS, MOBILE_FLAGS, POSITIONS, RACES, SEXES, SHIELDS, SIZES, TRIGGERS } from './tables.ts';
import { choiceOf, materialOf, readNames } from './things.ts';

/** What an F line calls each of `MOBILE_FLAG_SETS`. */
const SET_WORDS = ['act', 'aff', 'off', 'imm', 'res', 'vul', 'for', 'par'];
const QUOTED_RACE = /'([^'~\n]*)'(?=[ \t]*\n)/y;
const ARMOUR_SCALE = 10;

function readSet({ scanner }: Draft, set: MobileFlagSet): string[] {
  return flagNames(scanner.flags(`the ${set === 'flags' ? 'act' : set} flags`), MOBILE_FLAGS[set]);
}

function readChoice<Name extends string>(
  draft: Draft,
  kind: string,
  known: readonly (Name | undefined)[],
): Name | undefined {
  return choiceOf(draft, kind, draft.scanner.word(`the ${kind}`), known);
}

/** ROT has a set of shields after the affects. Its later versions have a second set of act flags before them too. */
function readFlagSets(draft: Draft, added: number): Pick<MobileDef, 'flags' | 'affects'> {
  const { scanner } = draft;
  const start = scanner.start();
  const written = (from: number): string => scanner.text.slice(from, scanner.position).trim();
  const flags = readSet(draft, 'flags');
  const second = scanner.position;
  // The first bit only says again that it is a mobile.
  if (added > 1 && scanner.flags('the second act flags') > 1)
    draft.keep(start, 'sets of flags', 'act2', written(second));
  const affects = readSet(draft, 'affects');
  const third = scanner.position;
  const shields = added > 0 ? flagNames(scanner.flags('the shield flags'), SHIELDS) : [];
  if (shields.length === 0) return { flags, affects };
  const known = shields.filter((name) => SHIELDS.includes(name));
  if (known.length < shields.length) draft.keep(start, 'sets of flags', 'shields', written(third));
  for (const name of known) draft.tally(start, "the set of flags before the alignment is read as ROT's shields", name);
  return { flags, affects: [...new Set([...affects, ...known])] };
}

function readRemoval(draft: Draft, mobile: Writable<MobileDef>): void {
  const { scanner } = draft;
  const start = scanner.start();
  const word = scanner.word('the set of flags').slice(0, 3).toLowerCase();
  const set = MOBILE_FLAG_SETS[SET_WORDS.indexOf(word)];
  if (!set) {
    scanner.flags('the flags to remove');
    return draft.keep(start, 'entries', 'F', scanner.text.slice(start, scanner.position));
  }
  const removed = readSet(draft, set);
  mobile[set] = mobile[set]?.filter((flag) => !removed.includes(flag));
  mobile.without = { ...mobile.without, [set]: [...new Set([...(mobile.without?.[set] ?? []), ...removed])] };
}

function readProgramUse(draft: Draft): ProgramUse {
  const { scanner } = draft;
  const start = scanner.start();
  const word = scanner.word("the program's trigger");
  const trigger = byPrefix(word, TRIGGERS);
  if (!trigger) draft.unknown(start, 'triggers', word);
  return draft.from(start, {
    trigger: trigger ?? hyphenated(word),
    program: String(scanner.number("the program's vnum")),
    argument: tidy(scanner.onOneLine(() => scanner.string("the trigger's argument"))),
  });
}

function readMobile(draft: Draft, id: DefId, addedSets: number): MobileDef {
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
    race: raceOf(scanner.match(QUOTED_RACE)?.[1] ?? draft.plainName('the race')),
  };
  draft.line('the group', () => {
    Object.assign(mobile, readFlagSets(draft, addedSets));
    mobile.alignment = scanner.number('the alignment');
    // ROM 2.3 has no groups.
    if (!scanner.accept('S')) mobile.group = scanner.number('the group');
  });
  draft.line('the attack', () => {
    mobile.level = scanner.number('the level');
    mobile.hitroll = scanner.number('the hitroll');
    mobile.hitPoints = scanner.dice('the hit points');
    mobile.mana = scanner.dice('the mana');
    mobile.damage = scanner.dice('the damage');
    mobile.attack = readChoice(draft, 'attack', ATTACKS) ?? 'none';
  });
  mobile.armour = draft.line('the armour class', () => [armour(), armour(), armour(), armour()]);
  draft.line('the vulnerabilities', () => {
    for (const set of ['offence', 'immune', 'resist', 'vulnerable'] as const) mobile[set] = readSet(draft, set);
  });
  draft.line('the wealth', () => {
    mobile.startPosition = readChoice(draft, 'position', POSITIONS) ?? 'standing';
    mobile.defaultPosition = readChoice(draft, 'position', POSITIONS) ?? 'standing';
    mobile.sex = readChoice(draft, 'sex', SEXES) ?? 'none';
    mobile.wealth = scanner.number('the wealth');
  });
  draft.line('the material', () => {
    for (const set of ['form', 'parts'] as const) mobile[set] = readSet(draft, set);
    mobile.size = readChoice(draft, 'size', SIZES) ?? 'medium';
    Object.assign(mobile, materialOf(scanner.word('the material')));
  });
  const programs: ProgramUse[] = [];
  for (;;) {
    if (acceptEntry(draft, 'F')) draft.line('an F entry', () => readRemoval(draft, mobile));
    else if (acceptEntry(draft, 'M')) programs.push(readProgramUse(draft));
    else if (!keepInlineProgram(draft) && !keepEntry(draft))
      return programs.length > 0 ? { ...mobile, programs } : mobile;
  }
}

export const MOBILE: Omit<RecordKind<MobileDef>, 'read'> = {
  noun: 'mobile',
  list: ({ mobiles }) => mobiles,
  blank: (id) => ({ id, keywords: [], name: id }),
};

export const readMobiles: Section = (draft) => {
  const added = addedFlagSets(draft.scanner.text);
  records({ ...MOBILE, read: (_, id) => readMobile(draft, id, added) })(draft);
};
