import { labelOf, type MobileDef } from '../../../engine/definitions.ts';
import { POSITIONS, SEXES } from '../rom/tables.ts';
import type { Page } from './page.ts';
import type { Row } from './row.ts';
import { ACT_FLAGS, BLOWS } from './tables.ts';
import { readAffects, readNames } from './things.ts';

const ARMOUR_SCALE = 10;
const UNSKILLED_THAC0 = 20;
const KEYED = /^(\w+)\s*:\s*(.*)$/;
const STOCK_KEYS = /^(?:Str|StrAdd|Int|Wis|Dex|Con|Cha|Saving(?:Para|Rod|Petri|Breath|Spell))$/i;
const IMMUNITIES: Readonly<Record<string, string>> = { 'no-charm': 'charm', 'no-summon': 'summon' };

/** The server, not the files, says what a special creature does. These are known by their keywords. */
const BEHAVIOURS = new Map([
  ['cityguard', 'guard'],
  ['fido', 'fido'],
  ['janitor', 'janitor'],
  ['thief', 'thief'],
]);

function readNature(row: Row): Pick<MobileDef, 'flags' | 'affects' | 'alignment' | 'immune' | 'offence'> {
  const sets = row.fields.length >= 10 ? 4 : 1;
  const flags = row.flags('the act flags', ACT_FLAGS, sets);
  const [affects, alignment] = [readAffects(row, sets), row.number('the alignment')];
  row.take(/^[SE]$/i, 'the S or E after the alignment');
  return {
    flags: flags.filter((flag) => flag !== 'helper' && !IMMUNITIES[flag]),
    affects,
    alignment,
    immune: flags.flatMap((flag) => IMMUNITIES[flag] ?? []),
    offence: flags.includes('helper') ? ['assist-all'] : [],
  };
}

function readProwess(row: Row): Pick<MobileDef, 'level' | 'hitroll' | 'armour' | 'hitPoints' | 'damage'> {
  const [level, hitroll] = [row.number('the level'), UNSKILLED_THAC0 - row.number('the THAC0')];
  const armour = row.number('the armour class') * ARMOUR_SCALE;
  const [hitPoints, damage] = [row.dice('the hit points'), row.dice('the damage')];
  return { level, hitroll, armour: [armour, armour, armour, armour], hitPoints, damage };
}

function readChoice<Name extends string>(
  page: Page,
  row: Row,
  what: string,
  known: readonly (Name | undefined)[],
): Name | undefined {
  const number = row.number(`the ${what}`);
  if (!known[number]) page.draft.keep(row.start, 'values', what, String(number));
  return known[number];
}

/** The `Key: value` lines and whatever else follows. Gives the attack. */
function readEntries(page: Page): string {
  let attack = 'punch';
  while (!page.isAtRecordEnd) {
    const row = page.row('an entry');
    const [, key, value = ''] = KEYED.exec(row.text) ?? [];
    const blow = key?.toLowerCase() === 'barehandattack' ? BLOWS[Number(value)] : undefined;
    if (blow) [attack] = blow;
    else if (key !== undefined && STOCK_KEYS.test(key)) page.setAside(key, value);
    else if (key !== undefined) page.draft.keep(row.start, 'keys', key, value);
    else if (row.text !== 'E') page.keepEntry(row, /^E$|^\w+\s*:/);
  }
  return attack;
}

function readMobile(page: Page, vnum: number): MobileDef {
  const names = readNames(page, vnum);
  const description = page.text('the description');
  const nature = page.values("the mobile's flags", readNature);
  const prowess = page.values('the level and dice', readProwess);
  const wealth = page.values('the gold and experience', (row) => {
    const gold = row.number('the gold');
    page.setAside('experience', row.number('the experience'));
    return gold;
  });
  const bearing = page.values('the positions and sex', (row) => ({
    startPosition: readChoice(page, row, 'position', POSITIONS) ?? 'standing',
    defaultPosition: readChoice(page, row, 'position', POSITIONS) ?? 'standing',
    sex: readChoice(page, row, 'sex', SEXES) ?? 'none',
  }));
  const teaching = names.keywords.includes('guildmaster') ? ['trainer', 'practice-teacher'] : [];
  const flags = [...(nature.flags ?? []), ...teaching];
  return { ...names, description, ...nature, flags, ...prowess, wealth, ...bearing, attack: readEntries(page) };
}

export function readMobiles(page: Page): void {
  const { mobiles, specials } = page.draft.parts;
  page.records(
    'mobile',
    (vnum) => readMobile(page, vnum),
    (mobile) => {
      mobiles.push(mobile);
      const [behaviour] = mobile.keywords.flatMap((keyword) => BEHAVIOURS.get(keyword) ?? []);
      if (behaviour && mobile.flags?.includes('special')) specials.push({ mobile: labelOf(mobile.id), behaviour });
    },
  );
}
