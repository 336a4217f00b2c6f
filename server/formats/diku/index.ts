import { DEFAULT_REALM, labelOf, type AreaDef, type RoomDef } from '../../engine/definitions.ts';
import type { Format, Problem, Reading, SourceFile } from '../format.ts';
import { isNamedAsRom } from '../names.ts';
import { Draft } from './draft.ts';
import { linked } from './linking.ts';
import { CIRCLE_OPENING, guessDialect } from './other-dialects.ts';
import { braceMarkupFor } from './prose.ts';
import { ROM } from './rom/dialect.ts';
import { warnOfIdleResets } from './rom/resets.ts';
import { readSections } from './sections.ts';

const SECTION = `(?:${[...ROM.keys(), 'FUSSAREA'].join('|')})\\b`;
const OPENS_WITH_SECTION = new RegExp(`^\\s*#${SECTION}`);
const HAS_SECTION = new RegExp(`^[ \\t]*#${SECTION}`, 'im');

/** The school for new players fills up again much sooner than other areas. */
const SCHOOL_ROOM = '3700';

function resetMinutesOf(rooms: readonly RoomDef[]): AreaDef['resetMinutes'] {
  return rooms.some(({ id }) => labelOf(id) === SCHOOL_ROOM) ? { empty: 2, occupied: 4 } : { empty: 6, occupied: 30 };
}

// A comment in another format can look like a section, so only a file called .are gets the benefit of the doubt.
function recognises({ name, text }: SourceFile): boolean {
  if (OPENS_WITH_SECTION.test(text) || CIRCLE_OPENING.test(text)) return true;
  return isNamedAsRom(name) && HAS_SECTION.test(text);
}

function read(file: SourceFile): Reading {
  const draft = new Draft(file, braceMarkupFor);
  const lineOf: Reading['lineOf'] = (path) => draft.lineOf(path);
  readSections(draft, ROM);

  const guess = draft.errors > 0 ? guessDialect(draft.scanner.text) : undefined;
  if (guess) {
    const message = `this seems to be an area for ${guess.dialect} (${guess.sign}). Of that family, only ROM 2.4 areas can be read.`;
    const problem: Problem = { severity: 'error', file: file.name, line: draft.lineAt(guess.position), message };
    return { problems: [problem], lineOf };
  }

  warnOfIdleResets(draft);
  const area = {
    id: file.id,
    ...draft.header,
    name: draft.header.name || file.id,
    numbered: true,
    realm: DEFAULT_REALM,
    resetMinutes: resetMinutesOf(draft.parts.rooms),
    restocksUnseen: true,
    ...linked(draft.parts),
  };
  return { area, problems: draft.problems, lineOf };
}

export const romFormat: Format = { name: 'rom', recognises, read };
