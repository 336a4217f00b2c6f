import type { Dialect } from '../dialect.ts';
import type { Draft } from '../draft.ts';
import { ROM, ROM_SECTIONS } from '../rom/dialect.ts';
import { readRecall } from '../rom/header.ts';
import type { Sections } from '../sections.ts';
import { mobilesBy } from './mobiles.ts';
import { objectsBy } from './objects.ts';
import { readProgramList } from './program-list.ts';
import { byDoorBits, byLockNumber, mercRoomsBy } from './rooms.ts';
import { strengthen } from './strength.ts';
import { ENVY_TABLES, MERC_TABLES, type Tables } from './tables.ts';

const line = (...fields: string[]): string => String.raw`\n[ \t]*${fields.join(String.raw`[ \t]+`)}[ \t]*`;
const [NUMBER, FLAGS] = [String.raw`-?\d+`, String.raw`[\d|-]+`];

/** ROM's line has one number fewer before its dice. */
const MOBILE = /\d\s+S\s+(?:[+-]?\d+\s+){3}\d+[dD]\d/;
const TYPE_LINE = `~[ \\t]*${line(NUMBER, FLAGS, FLAGS)}`;
const OBJECT = new RegExp(`${TYPE_LINE}${line(FLAGS, FLAGS, FLAGS, FLAGS)}${line(NUMBER, NUMBER, NUMBER)}\\n`);
const ENVY_OBJECT = new RegExp(`${TYPE_LINE}\\n(?:[^~\\n]{0,60}~){4}`);
const ENVY_RACE = new RegExp(`\\d[ \\t]*${line(NUMBER, String.raw`[A-Za-z][^~\n]{0,40}~`, NUMBER)}\\n`);
const ENVY_SECTION = /^#(?:RECALL|ROOMDATA|NEWOBJECTS)\b/m;
const PROGRAM_LIST = /^#MOBPROGS\s+[MS]\s/m;
const ROM_SECTION = /^#(?:MOBOLD|OBJOLD)\b/m;
const ONE_STRING_HEADER = /^\s*#AREA\s[^~]*~\s*#/i;
const ANY_MOBILE = /#MOBILES\s*#\s*[1-9]/i;
const ANY_OBJECT = /#(?:NEW)?OBJECTS\s*#\s*[1-9]/i;

/** By its mobiles, or else its objects. Only a file with neither is judged by its header and sections. */
function isOfMercLine(text: string): boolean {
  if (ROM_SECTION.test(text)) return false;
  if (ANY_MOBILE.test(text)) return MOBILE.test(text);
  if (ANY_OBJECT.test(text)) return OBJECT.test(text) || ENVY_OBJECT.test(text);
  return [ONE_STRING_HEADER, ENVY_SECTION, PROGRAM_LIST].some((sign) => sign.test(text));
}

const isEnvy2 = (text: string): boolean =>
  ENVY_RACE.test(text) || ENVY_SECTION.test(text) || (!MOBILE.test(text) && ENVY_OBJECT.test(text));

function sectionsBy(tables: Tables): Sections {
  return new Map([
    ...ROM_SECTIONS,
    ['RECALL', readRecall],
    ['MOBILES', mobilesBy(tables)],
    ['MOBPROGS', readProgramList],
    ['OBJECTS', objectsBy(tables)],
    ['NEWOBJECTS', objectsBy(tables)],
    ['ROOMS', mercRoomsBy(tables, byLockNumber)],
    ['ROOMDATA', mercRoomsBy(tables, byDoorBits)],
  ]);
}

function finish(draft: Draft): void {
  const { resets } = draft.parts;
  // Merc reads the limit on an object, but never applies it.
  for (const [index, reset] of resets.entries()) {
    if (reset.kind !== 'give' && reset.kind !== 'contents') continue;
    const { worldLimit, ...unlimited } = reset;
    // ROM gave the number of Envy's second weapon to things that float.
    const slot = reset.kind === 'give' && reset.slot === 'float' && { slot: 'second-wield' };
    if (worldLimit !== undefined || slot)
      resets[index] = draft.from(draft.positionOf(reset), { ...unlimited, ...slot });
  }
  strengthen(draft);
  ROM.finish?.(draft);
}

const ENVY_SECTIONS = sectionsBy(ENVY_TABLES);

export const MERC_DIALECTS: readonly Dialect[] = [
  { name: 'envy', fits: (text) => isOfMercLine(text) && isEnvy2(text), sections: ENVY_SECTIONS, finish },
  { name: 'envy1', fits: (text) => isOfMercLine(text) && ENVY_OBJECT.test(text), sections: ENVY_SECTIONS, finish },
  { name: 'merc', fits: isOfMercLine, sections: sectionsBy(MERC_TABLES), finish },
];
