import type { DetailDef, KeptDef } from '../../../engine/definitions.ts';
import { plain, type Text } from '../../../protocol/text.ts';
import type { SourceFile } from '../../format.ts';
import { Draft } from '../draft.ts';
import { keywordsIn, tidy } from '../prose.ts';
import { Misreading } from '../scanner.ts';
import { atMarkupFor } from './colour.ts';
import { Row } from './row.ts';

const MOST_ERRORS = 200;
const HEADING = /^#\s*(\d{1,9})(?!\d)/;
const NEXT_RECORD = /^[ \t]*(?:#[ \t]*\d+~?|\$~?)[ \t]*$/gm;
const RECORD_LINE = /\n#\d+~?[ \t]*\n/;
const FIRST_TILDE = /~/g;
/** tbaMUD allows tildes within a line. Art ends a line with a tilde and a space, so that counts only for a lone one. */
const LAST_TILDE = /~$|~(?=[ \t]+$)(?<=^[^~\n]*~)/gm;

/** One file of a zone. These are read by lines, but for texts, which run to a tilde. */
export class Page {
  readonly draft: Draft;
  readonly isTba: boolean;
  readonly #textEnd: RegExp;
  #recordStart = 0;

  constructor(file: SourceFile, dialect: 'circle' | 'tba') {
    this.draft = new Draft(file, atMarkupFor);
    this.isTba = dialect === 'tba';
    this.#textEnd = this.isTba ? LAST_TILDE : FIRST_TILDE;
  }

  /** The next line that is neither blank nor a comment, which stays unread. Empty at the end of the file. */
  peek(): string {
    const { scanner } = this.draft;
    const before = scanner.position;
    const line = this.#nextLine().text;
    scanner.position = before;
    return line;
  }

  row(what: string): Row {
    const row = this.#nextLine();
    if (row.text === '') throw row.fault(`expected ${what}, but the file ends.`);
    return row;
  }

  /** Reads a line of values, and keeps any that a server has added. */
  values<Read>(what: string, read: (row: Row) => Read): Read {
    const row = this.row(what);
    const found = read(row);
    const rest = row.rest();
    if (rest !== '') this.draft.keep(row.start, 'trailing values', `after ${what}`, rest);
    return found;
  }

  /** As written, with the white space that opens it. */
  string(what: string): string {
    const { scanner } = this.draft;
    const start = scanner.position;
    this.#textEnd.lastIndex = start;
    const end = this.#textEnd.exec(scanner.text)?.index;
    scanner.position = end === undefined ? scanner.text.length : end + 1;
    if (end === undefined) throw new Misreading(`the file ends before the ~ that should close ${what}.`, start);
    const rest = this.#restOfLine();
    if (/[^~\s]/.test(rest)) this.draft.keep(end, 'trailing values', `after ${what}`, rest);
    return scanner.text.slice(start, end);
  }

  text(what: string): Text {
    return this.draft.markup(tidy(this.string(what).replace(/^\s*\n/, '')));
  }

  name(what: string): Text {
    return this.draft.markup(this.string(what).trim().replace(/\s+/g, ' '));
  }

  keywords(what: string): string[] {
    return keywordsIn(plain(this.name(what)));
  }

  detail(): DetailDef {
    return { keywords: this.keywords("an extra description's keywords"), text: this.text('an extra description') };
  }

  /** Keeps a value that is part of the format, but that our rules have no use for. */
  setAside(name: string, value: string | number): void {
    if (value !== 0 && value !== '') this.draft.kept.push({ name, text: String(value) });
  }

  get isAtRecordEnd(): boolean {
    return /^(?:[#$]|$)/.test(this.peek());
  }

  /** Keeps the `T vnum` that attaches a trigger, or else an unknown entry up to the next line that is `known`. */
  keepEntry(row: Row, known: RegExp): void {
    const trigger = /^T\s*(\d+)/.exec(row.text)?.[1];
    if (trigger !== undefined) {
      this.setAside('trigger', trigger);
      return this.draft.tally(row.start, 'the triggers that are attached here are kept, but not yet run', trigger);
    }
    if (this.#lostTilde() !== '') throw row.fault('this line does not belong here.');
    const lines = [row.text];
    while (!this.isAtRecordEnd && !known.test(this.peek()) && !/^T\s*\d/.test(this.peek())) {
      lines.push(this.#nextLine().text);
    }
    this.draft.keep(row.start, 'entries', (row.fields[0] ?? '').slice(0, 30), lines.join('\n'));
  }

  /** Reports a misreading as a problem with the subject. */
  attempt(subject: string, read: () => void): 'read' | 'damaged' | 'abandoned' {
    const { draft } = this;
    this.#recordStart = draft.scanner.position;
    try {
      read();
      return 'read';
    } catch (error) {
      if (!(error instanceof Misreading)) throw error;
      if (this.peek() === '' && !/^\s*\$/m.test(draft.scanner.text.trimEnd().slice(-4))) {
        draft.leaveOut(error.position, `the file has been cut short in ${subject}: ${error.message}`);
        return 'abandoned';
      }
      const hint = error.message.endsWith('~".') ? ' Check too that each text above it ends with one ~.' : '';
      draft.leaveOut(error.position, `in ${subject}: ${error.message}${this.#lostTilde() || hint}`);
      if (draft.errors < MOST_ERRORS) return 'damaged';
      draft.report('error', error.position, `the rest of the file was not read, after ${MOST_ERRORS} errors.`);
      return 'abandoned';
    }
  }

  /** Reads records, each opened by `#vnum`, up to `$`. After a fault it finds the next one, and goes on. */
  records<Def extends { readonly kept?: readonly KeptDef[] }>(
    noun: string,
    read: (vnum: number, start: number) => Def,
    add: (def: Def) => void,
  ): void {
    const { draft } = this;
    const starts = new Map<number, number>();
    for (let row = this.#nextLine(); !row.text.startsWith('$'); row = this.#nextLine()) {
      const { start, text } = row;
      if (text === '') return draft.flaw(start, 'the file ends without its closing $, so it may have been cut short.');
      const vnum = Number(HEADING.exec(text)?.[1]);
      // The oldest files have a last heading with nothing under it.
      if (vnum >= 0 && /^\$~?$/.test(this.peek())) return;
      const body = draft.scanner.position;
      const outcome = this.attempt(Number.isNaN(vnum) ? `the list of ${noun}s` : `${noun} ${vnum}`, () => {
        if (Number.isNaN(vnum)) new Row(start, text).take(HEADING, '# and a vnum, or $');
        const earlier = starts.get(vnum);
        if (earlier !== undefined)
          throw new Misreading(`it is already defined on line ${draft.lineAt(earlier)}.`, start);
        const def = draft.keeping(() => read(vnum, start));
        starts.set(vnum, start);
        add(draft.from(start, def));
      });
      if (outcome === 'abandoned') return;
      if (outcome === 'read') continue;
      NEXT_RECORD.lastIndex = body;
      draft.scanner.position = NEXT_RECORD.exec(draft.scanner.text)?.index ?? draft.scanner.text.length;
    }
  }

  /** A text without its tilde swallows what follows, so the fault shows only further on. */
  #lostTilde(): string {
    const { scanner } = this.draft;
    const passed = scanner.text.slice(this.#recordStart, scanner.position);
    const swallowed = RECORD_LINE.exec(passed.slice(0, passed.lastIndexOf('~') + 1));
    if (!swallowed) return '';
    return ` A closing ~ seems to be missing before line ${this.draft.lineAt(this.#recordStart + swallowed.index + 1)}.`;
  }

  #restOfLine(): string {
    const { scanner } = this.draft;
    const line = scanner.restOfLine().trim();
    scanner.position = Math.min(scanner.position + 1, scanner.text.length);
    return line;
  }

  #nextLine(): Row {
    for (;;) {
      const start = this.draft.scanner.start();
      const line = this.#restOfLine();
      if (!line.startsWith('*')) return new Row(start, line);
    }
  }
}
