import { isDeepStrictEqual } from 'node:util';
import { isCollection, isMap, isScalar, isSeq, parseAllDocuments, visit, type Document } from 'yaml';
import { isMapping } from '../../../engine/written.ts';
import { emitYaml, entry as emitEntry, flow, listItem } from '../emit.ts';
import { AREA_ORDER, PART_ORDER } from '../fields.ts';
import type { Data } from './draft.ts';
import { entriesOf, type Entry } from './entries.ts';
import { matchItems, matchKeys, type Fate } from './matching.ts';

export type Style = 'tidy' | 'one-line';

const LINE_EACH = new Set(['exits', 'entrances', 'details']);

/** Marks the mappings that the writer gives a line for each key. */
function laidOut(value: unknown, key = ''): unknown {
  if (Array.isArray(value)) return value.map((item) => laidOut(item));
  if (!isMapping(value)) return value;
  const entries = Object.entries(value).map(([name, item]): [string, unknown] => [name, laidOut(item, name)]);
  if ('id' in value) return new Map(entries.toSorted(([a], [b]) => PART_ORDER(a, b)));
  return LINE_EACH.has(key) ? new Map(entries) : Object.fromEntries(entries);
}

/** Carries the difference between two versions of a file's data into its text, and touches nothing else. */
export class Splicer {
  readonly #bom: string;
  readonly #text: string;
  readonly #lineEnd: string;
  readonly #lacksLastLineEnd: boolean;
  readonly #isJson: boolean;
  readonly #document: Document | undefined;
  readonly #origins: ReadonlyMap<unknown, unknown>;
  #splices: { start: number; end: number; text: string }[] = [];
  #style: Style = 'tidy';

  constructor(text: string, origins: ReadonlyMap<unknown, unknown>) {
    this.#origins = origins;
    this.#bom = text.startsWith('\ufeff') ? '\ufeff' : '';
    const body = text.slice(this.#bom.length);
    this.#lineEnd = /\r?\n/.exec(body)?.[0] ?? '\n';
    this.#lacksLastLineEnd = body !== '' && !body.endsWith('\n');
    this.#text = this.#lacksLastLineEnd ? body + this.#lineEnd : body;
    this.#isJson = /^\s*\{\s*"/.test(body);
    const unfenced = this.#text.replace(/^```/gm, '###');
    const documents = parseAllDocuments(unfenced, { schema: 'failsafe', keepSourceTokens: true, uniqueKeys: false });
    this.#document = [...documents].find(({ contents }) => isMap(contents));
  }

  hasAliases(): boolean {
    let found = false;
    if (this.#document) visit(this.#document, { Alias: () => void (found = true) });
    return found;
  }

  spliced(before: Data, after: Data, style: Style): string {
    this.#splices = [];
    this.#style = style;
    const root = this.#document?.contents;
    if (!this.#patch(root, before, after, true)) {
      const [start = this.#text.length, end = start] = root?.range ?? [];
      const fields = Object.entries(after).toSorted(([a], [b]) => AREA_ORDER(a, b));
      this.#splice(start, end, emitYaml(new Map(fields.map(([key, value]) => [key, laidOut(value)]))));
    }
    let text = this.#bom;
    let at = 0;
    for (const splice of this.#splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      text += this.#text.slice(at, splice.start) + splice.text.replaceAll('\n', this.#lineEnd);
      at = Math.max(at, splice.end);
    }
    text += this.#text.slice(at);
    return this.#lacksLastLineEnd ? text.replace(/\r?\n$/, '') : text;
  }

  #splice(start: number, end: number, text = ''): void {
    this.#splices.push({ start, end, text });
  }

  /** Changes a collection entry by entry. False if it has to be written anew. */
  #patch(node: unknown, before: unknown, after: unknown, isRoot = false): boolean {
    let fates: Fate[] = [];
    if (isMap(node) && isMapping(before) && isMapping(after)) {
      const order = isRoot ? AREA_ORDER : 'id' in after ? PART_ORDER : undefined;
      fates = matchKeys(entriesOf(this.#text, node), before, after, order);
    } else if (isSeq(node) && Array.isArray(before) && Array.isArray(after)) {
      fates = matchItems(entriesOf(this.#text, node), before, after, this.#origins);
    }
    const entries = fates.flatMap((fate) => (fate.is === 'new' ? [] : fate.entry));
    if (!isCollection(node) || entries.length === 0) return false;
    if (!node.flow) return this.#patchBlock(fates, entries, isRoot);
    if (!fates.some(({ is }) => is === 'kept')) return false;
    this.#patchFlow(fates, entries);
    return true;
  }

  #patchFlow(fates: readonly Fate[], entries: readonly Entry[]): void {
    const firstKept = fates.findIndex(({ is }) => is === 'kept');
    const first = entries[0]?.start ?? 0;
    const comma = this.#startsLine(first) ? `,\n${this.#indentAt(first)}` : ', ';
    const emit = (value: unknown): string => (this.#isJson ? JSON.stringify(value) : flow(value));
    let end = first;
    for (const [index, fate] of fates.entries()) {
      if (fate.is === 'new') {
        const text = (fate.key === undefined ? '' : `${emit(fate.key)}: `) + emit(fate.value);
        if (index < firstKept) this.#splice(first, first, text + comma);
        else this.#splice(end, end, comma + text);
        continue;
      }
      const { entry } = fate;
      if (index === firstKept) this.#splice(first, entry.start);
      if (fate.is === 'gone') {
        if (index > firstKept) this.#splice(end, entry.end);
      } else if (!isDeepStrictEqual(fate.before, fate.value) && !this.#patch(entry.node, fate.before, fate.value)) {
        if (entry.key === undefined) this.#splice(entry.start, entry.end, emit(fate.value));
        else this.#splice(entry.afterMark ?? entry.end, entry.end, `${entry.afterMark ? '' : ':'} ${emit(fate.value)}`);
      }
      end = entry.end;
    }
  }

  #patchBlock(fates: readonly Fate[], entries: readonly Entry[], isRoot: boolean): boolean {
    const [first, second] = entries;
    const last = entries.at(-1);
    if (!first || !last || (!isRoot && fates.every(({ is }) => is === 'gone'))) return false;
    const followsDash = !this.#startsLine(first.start);
    if (followsDash && fates[0]?.is !== 'kept' && (fates[0]?.is === 'new' || fates[1]?.is !== 'kept')) return false;

    const indent = this.#indentAt(first.start);
    const isSpaced = second
      ? /\n\s*\n/.test(this.#text.slice(entries.at(-2)?.end, last.start))
      : isMap(first.node) && !first.node.flow && first.node.has('id');
    let at = this.#lineStart(first.start);
    let isFirst = true;
    for (const fate of fates) {
      if (fate.is === 'new') {
        const text = this.#emit(fate.key, fate.value, indent);
        const hasGap = !isFirst && (fate.key === undefined ? isSpaced : isRoot && /^.*:\n/.test(text));
        this.#splice(at, at, `${hasGap ? '\n' : ''}${indent}${text}\n`);
      } else {
        const { entry } = fate;
        const lineAfter = this.#text.indexOf('\n', entry.end) + 1;
        if (fate.is === 'kept') {
          if (!isDeepStrictEqual(fate.before, fate.value) && !this.#patch(entry.node, fate.before, fate.value)) {
            this.#replace(entry, fate.value, indent);
          }
        } else if (entry === first && followsDash) this.#splice(entry.start, second?.start ?? entry.end);
        else if (isFirst) {
          const gap = entry === last ? '' : (/^(?:[ \t]*\r?\n)*/.exec(this.#text.slice(lineAfter))?.[0] ?? '');
          this.#splice(this.#lineStart(entry.start), lineAfter + gap.length);
        } else {
          const start = this.#lineStart(entry.start);
          const above = this.#lineStart(start - 1);
          const below = this.#text.slice(lineAfter, this.#text.indexOf('\n', lineAfter) + 1);
          const takesGap = (this.#text.slice(above, start) + below).trim() === '';
          this.#splice(takesGap ? above : start, lineAfter);
        }
        at = lineAfter;
      }
      isFirst &&= fate.is === 'gone';
    }
    return true;
  }

  /** Writes an entry's value anew. Its key stays as it was spelt, and so does a comment on its first line. */
  #replace({ key, node, start, afterMark = start, end }: Entry, value: unknown, indent: string): void {
    const lineEnd = end + this.#text.slice(end).search(/\r?\n/);
    const isBlock = isCollection(node) ? !node.flow : isScalar(node) && node.type?.startsWith('BLOCK');
    const header = /^[ \t]*(?:[|>][-+\d]*)?([ \t]+#.*)/.exec(this.#text.slice(afterMark, lineEnd))?.[1];
    const comment = header?.trim() ? header.replace(/^\s*/, ' ') : isBlock ? '' : this.#text.slice(end, lineEnd);
    const head = key === undefined ? '-' : emitEntry(key, 0, indent).slice(0, -' 0'.length);
    const body = this.#emit(key, value, indent).slice(head.length);
    this.#splice(
      afterMark,
      lineEnd,
      body.replace(/(?=\n)|$/, () => comment),
    );
  }

  #emit(key: string | undefined, value: unknown, indent: string): string {
    if (this.#style === 'one-line') return `${key === undefined ? '-' : `${flow(key)}:`} ${flow(value)}`;
    return key === undefined ? listItem(laidOut(value), indent) : emitEntry(key, laidOut(value, key), indent);
  }

  #lineStart(offset: number): number {
    return offset <= 0 ? 0 : this.#text.lastIndexOf('\n', offset - 1) + 1;
  }

  #startsLine(offset: number): boolean {
    return this.#text.slice(this.#lineStart(offset), offset).trim() === '';
  }

  #indentAt(offset: number): string {
    return ' '.repeat(offset - this.#lineStart(offset));
  }
}
