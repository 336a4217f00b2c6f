import type { DefId, KeptDef } from '../../engine/definitions.ts';
import { closest } from '../../engine/suggest.ts';
import { MOST_SUGGESTIONS } from '../problems.ts';
import type { Draft, Parts } from './draft.ts';
import { Misreading } from './scanner.ts';

/** Reads what follows a section's name. */
export type Section = (draft: Draft) => void;

/** By name in capitals. */
export type Sections = ReadonlyMap<string, Section>;

const MOST_ERRORS = { strict: 200, lenient: 5000 };
/** Beyond the file's own length. Records without tildes would otherwise each read the whole of it. */
const MOST_WASTED = 200_000;

const SECTION_NAME = /#\s*(\$|[A-Za-z]\w{0,30})/y;
const AT_SECTION = /(?=#\s*[$A-Za-z])/y;
const AT_COMMENT = /(?=\/?\*)/y;
const AT_RECORD = /(?=#[ \t]*[1-9])/y;
const ANY_HEADING = /^#[A-Z][A-Z_]{3,}(?!\S)/gm;
const NEXT_RECORD = /^[ \t]*#[ \t]*\d+[ \t]*$/gm;
const RECORD_LINE = /\n#\d+[ \t]*\n/;
/** A record's vnum and its first text, at the end of another text. */
const SWALLOWED_RECORD = /\n#\d+[ \t]*\n[^\n~]*~/;
const CLOSING_MARK = /#\$\s*$|^[ \t]*(?:#\$|\$~?|#ENDAREA)[ \t]*$/m;
/** A comment can start with a number too, but goes on with words. */
const TRAILING_NUMBERS = /^(?:[ \t]+-?\d+)+[ \t]*(?:\*|$)/;

/** Ends the reading of a file, once the reason has been reported. */
class Abandoned extends Error {}

/** Goes to whichever comes first: the pattern, or a section that the dialect knows. */
function skipTo({ scanner, nextHeading }: Draft, pattern: RegExp, from: number): void {
  const either = new RegExp(`${pattern.source}|${nextHeading.source}`, 'gm');
  either.lastIndex = from;
  scanner.position = either.exec(scanner.text)?.index ?? scanner.text.length;
}

function isCutShort({ scanner }: Draft, start: number): boolean {
  const lineEnd = scanner.text.indexOf('\n', scanner.start());
  const isLastLine = lineEnd < 0 || scanner.text.slice(lineEnd).trim() === '';
  return isLastLine && !CLOSING_MARK.test(scanner.text.slice(start));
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
  const most = MOST_ERRORS[draft.lenient ? 'lenient' : 'strict'];
  if (draft.errors < most && draft.wasted < draft.scanner.text.length + MOST_WASTED) return;
  draft.report('error', position, `the rest of the file was not read, after ${draft.errors} errors.`);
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
    draft.wasted += Math.max(0, draft.scanner.position - start);
    if (isCutShort(draft, start)) {
      draft.isCutShort = true;
      draft.leaveOut(error.position, `the file has been cut short in ${subject}: ${error.message}`);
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
  draft.flaw(scanner.position, `the section before this line should end with "${closing}".`);
  return true;
}

export interface RecordKind<Def> {
  readonly noun: string;
  readonly list: (parts: Parts) => Def[];
  readonly read: (draft: Draft, id: DefId) => Def;
  /** Stands in for a record that could not be read, so that what refers to it is not reported too. */
  readonly blank: (id: DefId) => Def;
}

function warnOfSwallowing(draft: Draft, body: number): void {
  const found = SWALLOWED_RECORD.exec(draft.scanner.text.slice(body, draft.scanner.position));
  const message = 'this looks like the start of a record, but is read as text. Check that the text above ends with ~.';
  if (found) draft.report('warning', body + found.index + 1, message);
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
      if (vnum === 0) {
        if (!scanner.match(AT_RECORD)) return;
        draft.report('warning', start, `this #0 should end the ${noun}s, but more follow. They are read too.`);
        continue;
      }
      if (vnum === undefined) {
        skipTo(draft, NEXT_RECORD, start + 1);
        continue;
      }
      const [id, body] = [draft.idOf(vnum), scanner.position];
      let def = blank(id);
      const whole = attempt(draft, `${noun} ${vnum}`, () => {
        def = draft.record(() => {
          const found = draft.keeping(() => {
            draft.keepAddedNumbers('the vnum');
            return read(draft, id);
          });
          if (scanner.peek() !== '#') throw scanner.unexpected(`the # that follows the ${noun}`);
          return found;
        });
      });
      if (whole) warnOfSwallowing(draft, body);
      else skipTo(draft, NEXT_RECORD, body);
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
        draft.record(() => scanner.onOneLine(() => read(draft, start)));
        if (TRAILING_NUMBERS.test(scanner.restOfLine()))
          draft.keep(start, 'trailing values', `after a ${noun}`, line.trim());
      };
      attempt(draft, `this ${noun}`, entry);
      scanner.position = start;
      scanner.restOfLine();
    }
  };
}

function keepSection(draft: Draft, name: string, start: number, known: Sections): void {
  const { scanner } = draft;
  const body = scanner.position;
  skipTo(draft, ANY_HEADING, body);
  const text = scanner.text.slice(body, scanner.position).trim();
  const meant = draft.kept.length < MOST_SUGGESTIONS ? closest(name, known.keys()) : undefined;
  if (meant === undefined) return draft.keep(start, 'sections', `#${name}`, text);
  draft.kept.push({ name: `#${name}`, text });
  draft.report('warning', start, `the unknown section #${name} is kept, but has no effect. Did you mean "${meant}"?`);
}

function keepWhatFollows(draft: Draft): void {
  const start = draft.scanner.start();
  const text = draft.scanner.text.slice(start).trim();
  if (!/[^\s#$~]/.test(text)) return;
  draft.kept.push({ name: 'after #$', text });
  draft.report('warning', start, 'the text from here on comes after the closing #$. It is kept, but has no effect.');
}

function readSection(draft: Draft, dialect: Sections): 'more' | 'done' {
  const { scanner } = draft;
  const start = scanner.start();
  if (scanner.peek() === '') {
    draft.isCutShort = true;
    draft.flaw(start, 'the file ends without its closing #$, so it may have been cut short.');
    return 'done';
  }
  if (scanner.match(AT_COMMENT)) {
    draft.kept.push({ name: 'comment', text: scanner.restOfLine().trim() });
    return 'more';
  }
  const name = scanner.match(SECTION_NAME)?.[1]?.toUpperCase();
  if (name === '$') {
    keepWhatFollows(draft);
    return 'done';
  }
  const section = dialect.get(name ?? '');
  if (name !== undefined && !section) keepSection(draft, name, start, dialect);
  else {
    if (name !== undefined) draft.sections.add(name);
    const isRead = attempt(draft, name === undefined ? 'the text between sections' : `#${name}`, () => {
      if (!section) throw scanner.unexpected('a section such as #ROOMS, or #$');
      section(draft);
    });
    if (!isRead) skipTo(draft, ANY_HEADING, start + 1);
  }
  return 'more';
}

/** Reads up to `#$`. After a fault it finds the next record or section, and goes on. */
export function readSections(draft: Draft, dialect: Sections): void {
  const names = [...dialect.keys()].flatMap((name) => [name, name.toLowerCase()]).join('|');
  draft.nextHeading = new RegExp(String.raw`^[ \t]*#(?:\$[ \t]*$|[ \t]*\n?(?:${names})(?!\S))`, 'gm');
  try {
    while (readSection(draft, dialect) === 'more');
  } catch (error) {
    if (!(error instanceof Abandoned)) throw error;
  }
}
