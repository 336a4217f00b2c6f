import type { DefId, KeptDef } from '../../engine/definitions.ts';
import { didYouMean } from '../../engine/suggest.ts';
import type { Draft, Parts } from './draft.ts';
import { Misreading } from './scanner.ts';

/** Reads what follows a section's name. */
export type Section = (draft: Draft) => void;

/** By name in capitals. */
export type Sections = ReadonlyMap<string, Section>;

const MOST_ERRORS = 200;

const SECTION_NAME = /#\s*(\$|[A-Za-z]\w{0,30})/y;
const AT_SECTION = /(?=#\s*[$A-Za-z])/y;
const NEXT_SECTION = /^[ \t]*#(?:\$|[A-Z]{4,})[ \t]*$/gm;
const NEXT_RECORD = /^[ \t]*#(?:\$|[A-Z]{4,}|[ \t]*\d+)[ \t]*$/gm;
const RECORD_LINE = /\n#\d+[ \t]*\n/;

/** Ends the reading of a file, once the reason has been reported. */
class Abandoned extends Error {}

function skipTo({ scanner }: Draft, pattern: RegExp, from: number): void {
  pattern.lastIndex = from;
  scanner.position = pattern.exec(scanner.text)?.index ?? scanner.text.length;
}

function isCutShort({ scanner }: Draft): boolean {
  return scanner.peek() === '' && !scanner.text.trimEnd().endsWith('#$');
}

/** A text without its tilde swallows what follows, so the fault shows only further on. */
function lostTildeHint(draft: Draft, start: number, end: number): string {
  const passed = draft.scanner.text.slice(start, end);
  const swallowed = passed.includes('~') ? RECORD_LINE.exec(passed) : null;
  if (swallowed) return ` A closing ~ seems to be missing before line ${draft.lineAt(start + swallowed.index + 1)}.`;
  return /~/.test(passed + draft.scanner.text.charAt(end)) ? ' Check too that each text above it ends with one ~.' : '';
}

function complain(draft: Draft, position: number, message: string): void {
  draft.leaveOut(position, message);
  if (draft.errors < MOST_ERRORS) return;
  draft.report('error', position, `the rest of the file was not read, after ${MOST_ERRORS} errors.`);
  throw new Abandoned();
}

/** Reports a misreading as a problem with the subject. False if there was one. */
export function attempt(draft: Draft, subject: string, read: () => void): boolean {
  const start = draft.scanner.position;
  try {
    read();
    return true;
  } catch (error) {
    if (!(error instanceof Misreading)) throw error;
    if (isCutShort(draft)) {
      draft.report('error', error.position, `the file has been cut short in ${subject}: ${error.message}`);
      throw new Abandoned();
    }
    complain(draft, error.position, `in ${subject}: ${error.message}${lostTildeHint(draft, start, error.position)}`);
    return false;
  }
}

/** True, with a problem reported, where the next section or the end of the file comes before the closing mark. */
export function endsEarly(draft: Draft, closing: string): boolean {
  const { scanner } = draft;
  if (scanner.peek() === '') return true;
  if (!scanner.match(AT_SECTION)) return false;
  complain(draft, scanner.position, `the section before this line should end with "${closing}".`);
  return true;
}

export interface RecordKind<Def> {
  readonly noun: string;
  readonly list: (parts: Parts) => Def[];
  readonly read: (draft: Draft, id: DefId) => Def;
  /** Stands in for a record that could not be read, so that what refers to it is not reported too. */
  readonly blank: (id: DefId) => Def;
}

/** A section of records, each opened by `#vnum`, up to `#0`. */
export function records<Def extends { readonly id: DefId; readonly kept?: readonly KeptDef[] }>({
  noun,
  list,
  read,
  blank,
}: RecordKind<Def>): Section {
  return (draft) => {
    const { scanner } = draft;
    const defs = list(draft.parts);
    const known = new Map(defs.map((def) => [def.id, def]));
    while (!endsEarly(draft, '#0')) {
      const start = scanner.start();
      let vnum: number | undefined;
      attempt(draft, `the list of ${noun}s`, () => {
        if (!scanner.accept('#') || scanner.peek() === '-') throw scanner.unexpected('# and a vnum, or #0');
        vnum = scanner.number('the vnum');
      });
      if (vnum === 0) return;
      if (vnum === undefined) {
        skipTo(draft, NEXT_RECORD, start + 1);
        continue;
      }
      const [id, body] = [draft.idOf(vnum), scanner.position];
      let def = blank(id);
      const whole = attempt(draft, `${noun} ${vnum}`, () => {
        def = draft.keeping(() => read(draft, id));
        if (scanner.peek() !== '#') throw scanner.unexpected(`the # that follows the ${noun}`);
      });
      if (!whole) skipTo(draft, NEXT_RECORD, body);
      if (!whole && draft.lenient) continue;
      const earlier = known.get(id);
      if (earlier) {
        complain(
          draft,
          start,
          `${noun} ${vnum} is already defined on line ${draft.lineAt(draft.positionOf(earlier))}.`,
        );
      } else {
        known.set(id, def);
        defs.push(draft.from(start, def));
      }
    }
  };
}

/** A section with an entry on each line, up to the closing mark. What follows an entry, or a `*`, is a comment. */
export function lines(noun: string, closing: string, read: (draft: Draft, start: number) => void): Section {
  const end = new RegExp(`${closing}(?!\\w)`, 'y');
  return (draft) => {
    const { scanner } = draft;
    while (!endsEarly(draft, closing)) {
      const start = scanner.start();
      if (scanner.match(end)) return;
      const entry = (): void => {
        const line = scanner.restOfLine();
        scanner.position = start;
        if (line.startsWith('*')) return;
        try {
          read(draft, start);
        } catch (error) {
          // What was found on a later line belongs to another entry.
          if (!(error instanceof Misreading) || error.position <= start + line.length) throw error;
          throw new Misreading(error.message.replace(/, but found .*/, ', but the line ends.'), start);
        }
        if (scanner.position > start + line.length) throw new Misreading('the line has too few values.', start);
      };
      attempt(draft, `this ${noun}`, entry);
      scanner.position = start;
      scanner.restOfLine();
    }
  };
}

function readSection(draft: Draft, dialect: Sections): 'more' | 'done' {
  const { scanner } = draft;
  const start = scanner.start();
  if (scanner.peek() === '') {
    draft.report('error', start, 'the file ends without its closing #$, so it may have been cut short.');
    return 'done';
  }
  const name = scanner.match(SECTION_NAME)?.[1]?.toUpperCase();
  if (name === '$') return 'done';
  const section = dialect.get(name ?? '');
  if (name === undefined) complain(draft, start, scanner.unexpected('a section such as #ROOMS, or #$').message);
  else if (!section) complain(draft, start, `there is no section called #${name}.${didYouMean(name, dialect.keys())}`);
  else {
    draft.sections.add(name);
    if (attempt(draft, `#${name}`, () => section(draft))) return 'more';
  }
  skipTo(draft, NEXT_SECTION, start + 1);
  return 'more';
}

/** Reads up to `#$`. After a fault it finds the next record or section, and goes on. */
export function readSections(draft: Draft, dialect: Sections): void {
  try {
    while (readSection(draft, dialect) === 'more');
  } catch (error) {
    if (!(error instanceof Abandoned)) throw error;
  }
}
