import type {
  AreaDef,
  DefId,
  DetailDef,
  HelpDef,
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
import { keywordsIn, tidy, withoutControls, type Markup } from './prose.ts';
import { Scanner } from './scanner.ts';

export type Writable<Def> = { -readonly [Key in keyof Def]: Def[Key] };

export type Header = Writable<Partial<Pick<AreaDef, 'name' | 'credits' | 'builders' | 'security' | 'vnums'>>>;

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
  errors = 0;
  readonly #file: SourceFile;
  readonly #positions = new Map<unknown, number>();
  #lineEnds: number[] | undefined;

  constructor(file: SourceFile, markupFor: (text: string) => Markup) {
    this.#file = file;
    this.scanner = new Scanner(withoutControls(file.text));
    this.markup = markupFor(this.scanner.text);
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
