import { DEFAULT_REALM, labelOf, type AreaDef, type RoomDef } from '../../engine/definitions.ts';
import type { Extensions, Format, Reading, SourceFile } from '../format.ts';
import { isNamedAsRom } from '../names.ts';
import { isError } from '../problems.ts';
import { markupFor } from './colours.ts';
import { DIALECTS } from './dialects.ts';
import { Draft } from './draft.ts';
import { linked } from './linking.ts';
import { ROM, ROM_SECTIONS } from './rom/dialect.ts';
import { readSections } from './sections.ts';
import { warnOfUnknownNames } from './unknown-names.ts';

const SECTION = `(?:${[...ROM_SECTIONS.keys(), 'FUSSAREA'].join('|')})\\b`;
const OPENS_WITH_SECTION = new RegExp(`^\\s*#${SECTION}`);
const HAS_SECTION = new RegExp(`^[ \\t]*#${SECTION}`, 'im');

/** The school for new players fills up again much sooner than other areas. */
const SCHOOL_ROOM = '3700';

function resetMinutesOf(rooms: readonly RoomDef[]): AreaDef['resetMinutes'] {
  return rooms.some(({ id }) => labelOf(id) === SCHOOL_ROOM) ? { empty: 2, occupied: 4 } : { empty: 6, occupied: 30 };
}

// A comment in another format can look like a section, so only a file called .are gets the benefit of the doubt.
function recognises({ name, text }: SourceFile): boolean {
  if (OPENS_WITH_SECTION.test(text)) return true;
  return isNamedAsRom(name) && HAS_SECTION.test(text);
}

function read(file: SourceFile, extensions: Extensions): Reading {
  const dialect = DIALECTS.find((each) => each.fits(file.text)) ?? ROM;
  const draft = new Draft(file, dialect.markupFor ?? markupFor);
  if (typeof dialect.sections === 'function') dialect.sections(draft);
  else readSections(draft, dialect.sections);
  const lineOf: Reading['lineOf'] = (path) => draft.lineOf(path);
  // All that is missing would be reported too, and hide the cause.
  if (draft.isCutShort && !draft.lenient) return { problems: draft.problems.filter(isError), lineOf };
  dialect.finish?.(draft);
  warnOfUnknownNames(draft, extensions);
  const area = {
    id: file.id,
    numbered: true,
    realm: DEFAULT_REALM,
    resetMinutes: resetMinutesOf(draft.parts.rooms),
    restocksUnseen: true,
    ...draft.header,
    name: draft.header.name || file.id,
    ...linked(draft.parts),
    ...(draft.kept.length > 0 && { kept: draft.kept }),
  };
  return { area, format: dialect.name, problems: draft.allProblems(), lineOf };
}

export const dikuFormat: Format = { name: 'rom', recognises, read };
