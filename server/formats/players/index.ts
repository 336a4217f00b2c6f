import { markupFor } from '../diku/colours.ts';
import { withoutControls, type Markup } from '../diku/prose.ts';
import { Misreading, Scanner } from '../diku/scanner.ts';
import { quoted } from '../problems.ts';
import { ANY, KeyedRecord, keys, readRecord, type Entry, type Keys } from './records.ts';

export type { KeyedRecord } from './records.ts';

export const PLAYER_LIMITS = { bytes: 1024 * 1024, objects: 5000, nesting: 100 };

const AFFECTS = { wnnnnnf: 'Affc', wnnnnf: 'AffD' };

const PLAYER_KEYS = keys(
  {
    l: 'Name Race Clan',
    s: 'Desc/Description',
    n: `Sex TSex/TrueSex Cla/Class Levl/Level/Lev Tru/Trust Room Gold Silv Exp Prac/Practice Trai Alig/Alignment
      Pnts/Points`,
    nnn: 'HMVP/HpManaMovePerm',
    nnnnn: 'Attr/AttrPerm',
    nnnnnn: 'HMV/HpManaMove',
    nw: 'Sk/Skill',
    ws: 'Alias',
    ...AFFECTS,
  },
  {
    l: 'Pass/Password',
    s: 'ShD/ShortDescr LnD/LongDescr Prom/Prompt Titl/Title Bin/Bamfin Bout/Bamfout',
    // A file lists each skill of a group as well.
    w: 'Gr/Group',
    [ANY]: `Id LogO Vers/Version Sec Plyd/Played Scro Not Note Act AfBy/AffectedBy Comm Wizn Invi/InvisLevel Inco
      Pos/Position Save/SavingThrow Hit/Hitroll Dam/Damroll ACs/AC/Armor Wimp/Wimpy AMod/AttrMod LLev/LastLevel
      Cnd/Cond/Condition Boards Coloura/Colourb/Colourc/Colourd/Coloure/Colourf/Colourg`,
  },
);

const OBJECT_KEYS = keys(
  {
    '-': 'Enchanted',
    n: 'Vnum Nest Ityp/ItemType Wt/Weight Cond Wear/WearLoc Lev/Level Time/Timer Cost',
    f: 'ExtF/ExtraFlags WeaF/WearFlags',
    s: 'Name ShD/ShortDescr Desc/Description',
    ss: 'ExDe/ExtraDescr',
    nnnnn: 'Val',
    nw: 'Spell',
    ...AFFECTS,
  },
  { '-': 'Oldstyle' },
);

const PET_KEYS = keys(
  { n: 'Vnum', s: 'Name ShD' },
  {
    s: 'LnD Desc Race Clan',
    [ANY]: 'LogO Sex Levl HMV Gold Silv Exp Act AfBy Comm Pos Save Alig Hit Dam ACs Attr AMod Affc AffD',
  },
);

export interface SavedObject {
  readonly record: KeyedRecord;
  readonly contents: SavedObject[];
}

/** A character as ROM 2.4 saved it, in that server's own keys and numbers. */
export interface SavedPlayer {
  readonly name: string;
  readonly record: KeyedRecord;
  readonly belongings: readonly SavedObject[];
  readonly pet: KeyedRecord | undefined;
  readonly markup: Markup;
  /** What the file held that is not understood. */
  readonly unread: readonly string[];
  /** The file again with only the keys that are used, and so without the password's hash. */
  readonly essentials: string;
}

export interface Damage {
  readonly line: number;
  readonly cause: string;
}

const SECTION = /#\S*/y;
const TO_NEXT_SECTION = /[^]*?(?=^\s{0,8}#[A-Z])/my;
const COMMENT = /\*.*/y;

export function looksLikePlayer(text: string): boolean {
  return /^[ \t]*#PLAYER\b/im.test(text.slice(0, 4096));
}

class Reading {
  readonly #scanner: Scanner;
  readonly #unread = new Set<string>();
  readonly #essentials: string[] = [];
  readonly #belongings: SavedObject[] = [];
  /** The last object read at each depth. */
  readonly #holders: SavedObject[] = [];
  #objects = 0;
  #pet: KeyedRecord | undefined;

  constructor(text: string) {
    this.#scanner = new Scanner(text);
  }

  read(): SavedPlayer {
    const first = this.#section('"#PLAYER"');
    if (first.name !== '#PLAYER') throw new Misreading('a player file starts with "#PLAYER".', first.position);
    const record = this.#record(first, PLAYER_KEYS, ['Name', 'Levl']);
    for (let next = this.#section(); next.name !== '#END'; next = this.#section()) {
      if (next.name === '#O' || next.name === '#OBJECT') this.#object(next);
      else if (next.name === '#PET') this.#pet = this.#record(next, PET_KEYS, ['Vnum']);
      else if (next.name === '#PLAYER') throw new Misreading('a second player starts here.', next.position);
      else {
        this.#unread.add(`the unknown section ${quoted(next.name)}`);
        if (!this.#scanner.match(TO_NEXT_SECTION)) this.#scanner.position = this.#scanner.text.length;
      }
    }
    if (this.#scanner.peek() !== '') this.#unread.add('the text after "#END"');
    const essentials = [...this.#essentials, '#END'].join('\n');
    return {
      name: record.text('Name')?.trim() ?? '',
      record,
      belongings: this.#belongings,
      pet: this.#pet,
      markup: markupFor(essentials),
      unread: [...this.#unread],
      essentials,
    };
  }

  #section(expected = '"#O", "#PET" or "#END"'): Section {
    while (this.#scanner.match(COMMENT));
    const position = this.#scanner.start();
    const name = this.#scanner.match(SECTION)?.[0].toUpperCase();
    if (name === undefined) throw this.#scanner.unexpected(expected);
    return { name, position };
  }

  #record({ name, position }: Section, known: Keys, required: readonly string[]): KeyedRecord {
    const entries = readRecord(this.#scanner, known, (what) => this.#unread.add(what));
    const record = new KeyedRecord(entries);
    const missing = required.find((key) => record.all(key).length === 0);
    if (missing) throw new Misreading(`this ${name} has no "${missing}".`, position);
    this.#essentials.push([name, ...entries.map(({ source }: Entry) => source), 'End'].join('\n'));
    return record;
  }

  #object(section: Section): void {
    const refusal = (cause: string): Misreading => new Misreading(cause, section.position);
    if (++this.#objects > PLAYER_LIMITS.objects) throw refusal(`there are over ${PLAYER_LIMITS.objects} objects.`);
    const object = { record: this.#record(section, OBJECT_KEYS, ['Vnum']), contents: [] };
    const depth = object.record.number('Nest') ?? 0;
    if (depth >= PLAYER_LIMITS.nesting) throw refusal(`objects are nested over ${PLAYER_LIMITS.nesting} deep.`);
    const siblings = depth === 0 ? this.#belongings : this.#holders[depth - 1]?.contents;
    if (!siblings) throw refusal(`this object has "Nest ${depth}", but no container comes before it.`);
    siblings.push(object);
    this.#holders.splice(depth, Infinity, object);
  }
}

interface Section {
  readonly name: string;
  readonly position: number;
}

/** Reads the text of a player file: all of it, or else the first damage. */
export function readPlayer(file: string): SavedPlayer | Damage {
  const text = withoutControls(file);
  try {
    return new Reading(text).read();
  } catch (error) {
    if (!(error instanceof Misreading)) throw error;
    const before = text.slice(0, Math.min(error.position, text.trimEnd().length));
    return { line: before.split('\n').length, cause: error.message };
  }
}
