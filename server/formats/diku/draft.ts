import type {
  AreaDef,
  DefId,
  DetailDef,
  HelpDef,
  KeptDef,
  MobileDef,
  ObjectDef,
  ProgramDef,
  ResetDef,
  RoomDef,
  ShopDef,
  SocialDef,
  SpecialDef,
} from '../../engine/definitions.ts';
import { plain, type Text } from '../../protocol/text.ts';
import type { DefPath, Problem, SourceFile } from '../format.ts';
import { quoted } from '../problems.ts';
import { keywordsIn, tidy, withoutControls, type Markup } from './prose.ts';
import { Misreading, Scanner } from './scanner.ts';

export type Writable<Def> = { -readonly [Key in keyof Def]: Def[Key] };

export type Header = Writable<Partial<Omit<AreaDef, keyof Parts | 'id' | 'source' | 'kept'>>>;

/** References in here are all bare vnums, since the sections come in any order. */
export interface Parts {
  readonly rooms: RoomDef[];
  readonly objects: ObjectDef[];
  readonly mobiles: MobileDef[];
  readonly resets: ResetDef[];
  readonly shops: ShopDef[];
  readonly specials: SpecialDef[];
  readonly programs: ProgramDef[];
  readonly helps: HelpDef[];
  readonly socials: SocialDef[];
}

/** Those with the same message are reported as one warning. */
interface Tally {
  readonly position: number;
  readonly message: string;
  readonly example: string;
}

const MOST_EXAMPLES = 6;
/** A room's clan or owner, where a text that has lost its tilde ends. */
const SWALLOWED_ENTRY = /^[CO] \w+~/m;
const ADDED_NUMBERS = /(?:[ \t]+-?\d+)+[ \t]*(?=\n)/y;
const MORE_VALUES = /^\s[^~#]*$/;

/** A file that is being read: the place reached, what has been found, and what is wrong. */
export class Draft {
  readonly scanner: Scanner;
  readonly markup: Markup;
  readonly header: Header = {};
  readonly parts: Parts = {
    rooms: [],
    objects: [],
    mobiles: [],
    resets: [],
    shops: [],
    specials: [],
    programs: [],
    helps: [],
    socials: [],
  };
  readonly problems: Problem[] = [];
  /** The names of the sections met so far. */
  readonly sections = new Set<string>();
  /** What is kept for the area or, within `keeping`, for the part that is being read. */
  kept: KeptDef[] = [];
  errors = 0;
  /** Characters that were read in vain, and may be read again as part of a later record. */
  wasted = 0;
  readonly lenient: boolean;
  isCutShort = false;
  /** Finds the next heading of a section that the dialect knows. */
  nextHeading = /^#\$/gm;
  readonly #tallies: Tally[] = [];
  #byLines = false;
  #linesRead = 0;
  readonly #file: SourceFile;
  readonly #positions = new Map<unknown, number>();
  #lineEnds: number[] | undefined;

  constructor(file: SourceFile, markupFor: (text: string) => Markup) {
    this.#file = file;
    this.lenient = file.lenient ?? false;
    this.scanner = new Scanner(withoutControls(file.text));
    this.markup = markupFor(this.scanner.text);
  }

  get programFiles(): SourceFile['programFiles'] {
    return this.#file.programFiles;
  }

  idOf(vnum: number): DefId {
    return `${this.#file.id}:${vnum}`;
  }

  /** A string that players will read. */
  text(what: string): Text {
    return this.markup(tidy(this.scanner.string(what)));
  }

  /** A string for use in a sentence or a title, where a line break has no place. */
  name(what: string): Text {
    return this.markup(this.scanner.string(what).trimEnd().replace(/\s+/g, ' '));
  }

  plainName(what: string): string {
    return plain(this.name(what));
  }

  keywords(what: string): string[] {
    return keywordsIn(this.plainName(what));
  }

  detail(): DetailDef {
    const detail = {
      keywords: this.keywords("an extra description's keywords"),
      text: this.text('an extra description'),
    };
    const [start, end] = this.scanner.lastString;
    const swallowed = SWALLOWED_ENTRY.exec(this.scanner.text.slice(start, end));
    if (swallowed) throw new Misreading('a text runs on into this line.', start + swallowed.index);
    return detail;
  }

  /** Remembers where a part was written, for problems that are found later. */
  from<Part extends object>(position: number, part: Part): Part {
    this.#positions.set(part, position);
    return part;
  }

  positionOf(part: object): number {
    return this.#positions.get(part) ?? 0;
  }

  report(severity: Problem['severity'], position: number, message: string): void {
    if (severity === 'error') this.errors += 1;
    this.problems.push({ severity, file: this.#file.name, line: this.lineAt(position), message });
  }

  /** Reports damage that costs no record. */
  flaw(position: number, message: string): void {
    this.report(this.lenient ? 'warning' : 'error', position, message);
  }

  /** Reports a part that could not be read: an error, or a warning if the loading is lenient. */
  leaveOut(position: number, message: string): void {
    this.errors += 1;
    this.problems.push({
      severity: 'error',
      file: this.#file.name,
      line: this.lineAt(position),
      message,
      leftOut: true,
    });
  }

  /** The file gets one warning for each message, with examples and a count. The message has no full stop. */
  tally(position: number, message: string, example: string): void {
    this.#tallies.push({ position, message, example });
  }

  /** Warns of a name that no rule knows. The kind is a plural, such as "spells". */
  unknown(position: number, kind: string, name: string): void {
    this.tally(position, `unknown ${kind} are kept, but have no effect`, name);
  }

  /** Keeps what no rule uses, and warns of it. The kind is a plural, such as "header keys". */
  keep(position: number, kind: string, name: string, text: string): void {
    this.kept.push({ name, text });
    this.unknown(position, kind, name);
  }

  /** Keeps the numbers that end this line, which would otherwise open the text that follows. */
  keepAddedNumbers(what: string): void {
    const { scanner } = this;
    ADDED_NUMBERS.lastIndex = scanner.position;
    if (ADDED_NUMBERS.test(scanner.text))
      this.keep(scanner.position, 'trailing values', `after ${what}`, scanner.restOfLine().trim());
  }

  /** Reads a part, which gets whatever is kept meanwhile. */
  keeping<Part extends { readonly kept?: readonly KeptDef[] }>(read: () => Part): Part {
    const outer = this.kept;
    const kept: KeptDef[] = (this.kept = []);
    try {
      const part = read();
      return kept.length > 0 ? { ...part, kept: [...(part.kept ?? []), ...kept] } : part;
    } finally {
      this.kept = outer;
    }
  }

  /** Reads values that are usually a line of their own, to the end of which a server may have added more. */
  line<Value>(what: string, read: () => Value): Value {
    const { scanner } = this;
    this.#linesRead += 1;
    if (!this.#byLines) return read();
    const value = scanner.onOneLine(read);
    const end = scanner.position;
    const rest = scanner.restOfLine();
    if (rest.trim() === '') return value;
    if (MORE_VALUES.test(rest)) this.keep(end, 'trailing values', `after ${what}`, rest.trim());
    else {
      scanner.position = end;
      throw scanner.unexpected(`the end of the line after ${what}`);
    }
    return value;
  }

  /**
   * Reads a record as the old servers do, for which a line break is just a space. If that fails, it is read again with
   * each `line` held to one line, which tells an added value from a missing one. A failed reading leaves no trace.
   */
  record<Def>(read: () => Def): Def {
    const [start, linesRead] = [this.scanner.position, this.#linesRead];
    const lists: unknown[][] = [this.problems, this.#tallies, this.kept, ...Object.values({ ...this.parts })];
    const [lengths, errors] = [lists.map(({ length }) => length), this.errors];
    try {
      return read();
    } catch (error) {
      for (const [index, list] of lists.entries()) list.length = lengths[index] ?? 0;
      this.errors = errors;
      if (this.#byLines || this.#linesRead === linesRead || !(error instanceof Misreading)) throw error;
      this.scanner.position = start;
      this.#byLines = true;
      try {
        return this.record(read);
      } finally {
        this.#byLines = false;
      }
    }
  }

  /** All the problems, once the file has been read. */
  allProblems(): Problem[] {
    const groups = new Map<string, Tally[]>();
    for (const tally of this.#tallies) {
      if (!groups.get(tally.message)?.push(tally)) groups.set(tally.message, [tally]);
    }
    const tallied = [...groups].map(([message, group]): Problem => {
      const examples = [...new Set(group.map(({ example }) => example))];
      const more = examples.length > MOST_EXAMPLES ? ' and more' : '';
      const shown = examples.slice(0, MOST_EXAMPLES).map(quoted).join(', ') + more;
      const times = group.length > 1 ? ` (${group.length} in this file)` : '';
      const line = this.lineAt(group[0]?.position ?? 0);
      return { severity: 'warning', file: this.#file.name, line, message: `${message}: ${shown}${times}.` };
    });
    return [...this.problems, ...tallied];
  }

  lineAt(position: number): number {
    this.#lineEnds ??= Array.from(this.scanner.text.trimEnd().matchAll(/\n/g), ({ index }) => index);
    let [low, high] = [0, this.#lineEnds.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#lineEnds[middle] ?? position) < position) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  }

  lineOf(path: DefPath): number {
    let part: unknown = this.parts;
    let position = 0;
    for (const key of path) {
      part = typeof part === 'object' && part !== null ? Reflect.get(part, key) : undefined;
      position = this.#positions.get(part) ?? position;
    }
    return this.lineAt(position);
  }
}
