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
import { Scanner } from './scanner.ts';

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

/** Warnings of one kind, which are reported as one. */
interface Tally {
  readonly position: number;
  readonly examples: Set<string>;
  count: number;
}

const MOST_EXAMPLES = 6;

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
  readonly lenient: boolean;
  readonly #tallies = new Map<string, Tally>();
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
    return { keywords: this.keywords("an extra description's keywords"), text: this.text('an extra description') };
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
    const tally = this.#tallies.get(message) ?? { position, examples: new Set(), count: 0 };
    this.#tallies.set(message, tally);
    tally.count += 1;
    if (tally.examples.size <= MOST_EXAMPLES) tally.examples.add(example);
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

  /** All the problems, once the file has been read. */
  allProblems(): Problem[] {
    const tallied = [...this.#tallies].map(([message, { position, examples, count }]): Problem => {
      const shown = [...examples].map((example, at) => (at < MOST_EXAMPLES ? quoted(example) : 'and more')).join(', ');
      const times = count > 1 ? ` (${count} in this file)` : '';
      return {
        severity: 'warning',
        file: this.#file.name,
        line: this.lineAt(position),
        message: `${message}: ${shown}${times}.`,
      };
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
