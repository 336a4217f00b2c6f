import { plain, type Text } from '../../../protocol/text.ts';
import type { Draft } from '../draft.ts';
import { hyphenated } from '../names.ts';
import { keywordsIn, tidy } from '../prose.ts';
import { Misreading } from '../scanner.ts';
import { Line } from './fields.ts';
import type { Table } from './tables.ts';

export interface Field {
  readonly position: number;
  readonly key: string;
  readonly text: string;
}

const TEXT_KEYS = `Name Author Credits ResetMsg Keywords Short Long Desc Race Class Position DefPos Specfun Gender
  Actflags Affected Speaks Speaking Bodyparts Resist Immune Suscept Attacks Defenses Type Action Flags WFlags Sector
  Direction ExDescKey ExDesc Progtype Arglist Comlist`.split(/\s+/);
const LINE_KEYS = `Version Ranges Economy ResetFreq WeatherX WeatherY Vnum Stats Stats1 Stats2 Stats3 Stats4 Attribs
  Saves ShopData RepairData Values Spells Affect AffectData Reset ToRoom Key Distance Pull`.split(/\s+/);
const IS_TEXT = new Set(TEXT_KEYS.map((key) => key.toLowerCase()));
const IS_LINE = new Set(LINE_KEYS.map((key) => key.toLowerCase()));

/** A line that cannot be part of a text. Keys are padded, which tells them from the words of a sentence. */
const STRUCTURE = String.raw`\n(?:#(?:END[A-Z]+|EXIT|EXDESC|MUDPROG)[ \t]*(?:\n|$)|(?:${[...TEXT_KEYS, ...LINE_KEYS].join('|')}) {2,}\S)`;
const HAS_STRUCTURE = new RegExp(STRUCTURE);
const END_OF_UNKNOWN = new RegExp(String.raw`~|\n#|${STRUCTURE}|\n[A-Z]\w* +-?\d[-\d ]*\n`, 'g');
const NUMBERS_ONLY = /[ \t]*-?\d[-\d&. \t]*(?=\n)/y;
const TOP_BLOCKS = new Set(['AREADATA', 'MOBILE', 'OBJECT', 'ROOM', 'ENDAREA']);
const DEEPEST = 4;

/** `#NAME`, then keys with values and inner blocks, then `#ENDNAME`. Each is taken once, and the rest is kept. */
export class Block {
  readonly name: string;
  readonly position: number;
  readonly #draft: Draft;
  readonly #fields = new Map<string, Field[]>();
  #children: Block[] = [];
  #end = 0;

  constructor(draft: Draft, name: string, position: number) {
    this.#draft = draft;
    this.name = name;
    this.position = position;
  }

  /** Reads from after its name to its end. */
  read(depth = 1): void {
    const { scanner } = this.#draft;
    const closing = this.name === 'MUDPROG' ? 'ENDPROG' : `END${this.name}`;
    for (;;) {
      const position = scanner.start();
      const [whole, mark, key] = scanner.match(/(#?)([A-Za-z][\w-]{0,40})/y) ?? [];
      if (key === undefined) throw scanner.unexpected(`a key or #${closing}`);
      const name = key.toUpperCase();
      if (!mark) {
        const fields = this.#fields.get(key.toLowerCase()) ?? [];
        fields.push({ position, key, text: this.#readValue(key) });
        this.#fields.set(key.toLowerCase(), fields);
      } else if (name === closing) break;
      else if (TOP_BLOCKS.has(name) || name.startsWith('END') || name === this.name || depth === DEEPEST)
        throw new Misreading(`expected #${closing}, but found "${whole}".`, position);
      else {
        const child = new Block(this.#draft, name, position);
        child.read(depth + 1);
        this.#children.push(child);
      }
    }
    this.#end = scanner.position;
  }

  /** As written. */
  get source(): string {
    return this.#draft.scanner.text.slice(this.position, this.#end);
  }

  #readValue(key: string): string {
    const { scanner } = this.#draft;
    if (IS_LINE.has(key.toLowerCase())) return scanner.restOfLine().trim();
    const start = scanner.position;
    NUMBERS_ONLY.lastIndex = END_OF_UNKNOWN.lastIndex = start;
    if (!IS_TEXT.has(key.toLowerCase())) {
      const isText = !NUMBERS_ONLY.test(scanner.text) && END_OF_UNKNOWN.exec(scanner.text)?.[0] === '~';
      if (!isText) return scanner.restOfLine().trim();
    }
    const text = scanner.string(`the value of ${key}`);
    if (HAS_STRUCTURE.test(text)) throw new Misreading(`the value of ${key} has no closing ~.`, start);
    return text;
  }

  all(key: string): Field[] {
    const fields = this.#fields.get(key.toLowerCase()) ?? [];
    this.#fields.delete(key.toLowerCase());
    return fields;
  }

  /** The last one, where a key is repeated. */
  field(key: string): Field | undefined {
    return this.#fields.get(key.toLowerCase())?.pop();
  }

  string(key: string): string {
    return this.field(key)?.text ?? '';
  }

  text(key: string): Text {
    return this.#draft.markup(tidy(this.string(key)));
  }

  title(key: string): Text {
    return this.#draft.markup(this.string(key).trim().replace(/\s+/g, ' '));
  }

  keywords(key: string): string[] {
    return keywordsIn(plain(this.title(key)));
  }

  line(key: string): Line {
    const field = this.field(key);
    return new Line(this.#draft, field?.position ?? this.position, field?.text ?? '');
  }

  numbers(key: string, count: number): number[] {
    const line = this.line(key);
    const numbers = line.numbers(count, key);
    line.end(key);
    return numbers;
  }

  number(key: string): number {
    return this.numbers(key, 1)[0] ?? 0;
  }

  /** Our name for the word. One that the table lacks stays, with a warning. */
  choice(key: string, table: Table, kind: string): string | undefined {
    const field = this.field(key);
    return field?.text.trim() ? this.#named(field.position, field.text, table, kind) : undefined;
  }

  flags(key: string, table: Table): string[] {
    const { position = 0, text = '' } = this.field(key) ?? {};
    return [...new Set((text.match(/\S+/g) ?? []).map((word) => this.#named(position, word, table, 'flags')))];
  }

  #named(position: number, word: string, table: Table, kind: string): string {
    const name = table.byWord.get(hyphenated(word));
    if (name === undefined) this.#draft.unknown(position, kind, word.trim());
    return name ?? hyphenated(word);
  }

  /** Reads each inner block of this name. */
  inner<Part>(name: string, read: (block: Block) => Part): Part[] {
    const found = this.#children.filter((child) => child.name === name);
    this.#children = this.#children.filter((child) => child.name !== name);
    return found.map((child) => {
      const part = read(child);
      child.keepRest();
      return part;
    });
  }

  keepRest(): void {
    for (const { position, key, text } of [...this.#fields.values()].flat())
      this.#draft.keep(position, 'keys', key, text.trimEnd());
    for (const { position, name, source } of this.#children) this.#draft.keep(position, 'blocks', `#${name}`, source);
  }
}
