import {
  CORE_SCHEMA,
  defineScalarTag,
  floatCoreTag,
  intCoreTag,
  loadAll,
  mergeTag,
  NOT_RESOLVED,
  YAMLException,
} from 'js-yaml';
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments, type Document } from 'yaml';
import type { DefPath } from '../format.ts';

export interface Fault {
  readonly line: number;
  readonly message: string;
}

/** The most that aliases may add to a file, in characters. */
const MOST_REPEATED = 2_000_000;
const DEEPEST = 40;

/** A number stays text unless it prints as it was written, so `007` and `1.10` survive as ids and names. */
const SCHEMA = CORE_SCHEMA.withTags(
  mergeTag,
  [intCoreTag, floatCoreTag].map(({ tagName, implicitFirstChars }) =>
    defineScalarTag(tagName, {
      implicit: true,
      implicitFirstChars,
      identify: () => false,
      resolve: (source) => (String(Number(source)) === source ? Number(source) : NOT_RESOLVED),
    }),
  ),
);

/** Stops at the limit, so that it is quick on aliases that multiply or go round in a circle. */
function fitsIn(data: unknown, limit: number): boolean {
  let left = limit;
  const fits = (value: unknown, depth: number): boolean => {
    left -= typeof value === 'string' ? value.length + 1 : 1;
    if (left < 0 || depth > DEEPEST) return false;
    return typeof value !== 'object' || value === null || Object.values(value).every((item) => fits(item, depth + 1));
  };
  return fits(data, 0);
}

const QUOTE_IT = 'If it is text, put it in quotes.';
const LINE_UP = 'the indentation is wrong. Line this up with the others of its kind.';
const COLON_IN_TEXT = `this line has a second ": ", or is indented further than the line above. ${QUOTE_IT}`;
const CAUSES: Readonly<Record<string, string>> = {
  TAB_AS_INDENT: 'this line is indented with a tab. Use spaces.',
  BAD_INDENT: LINE_UP,
  BLOCK_AS_IMPLICIT_KEY: COLON_IN_TEXT,
  MULTILINE_IMPLICIT_KEY: 'this line needs a key, then a colon and a space, as in "name: The Inn".',
  BAD_SCALAR_START: `a value cannot start with this sign. ${QUOTE_IT}`,
};

function causeOf({ code, message }: { code: string; message: string }): string {
  const bracket = /end with a ([\]}])/.exec(message)?.[1];
  if (bracket) return `a "${bracket}" is missing here or just above.`;
  if (/closing .quote/.test(message)) return 'a quote is opened and never closed.';
  if (/same column|without - indicator/.test(message)) return LINE_UP;
  if (/followed by map values/.test(message)) return CAUSES.MULTILINE_IMPLICIT_KEY ?? message;
  if (/at node end/.test(message))
    return 'there is more after a closing quote or bracket. Put all of the text in quotes.';
  return CAUSES[code] ?? `this is not valid YAML: ${message}.`;
}

/** A YAML file. It is loaded by the fast library; the slow one, which knows lines, runs only for problems. */
export class YamlFile {
  readonly #text: string;
  readonly #lines = new LineCounter();
  #documents: Document.Parsed[] | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  load(): { readonly data: unknown } | { readonly faults: readonly Fault[] } {
    let documents: unknown[];
    try {
      documents = loadAll(this.#text, { schema: SCHEMA, maxDepth: DEEPEST }).filter((data) => data !== null);
    } catch (error) {
      if (error instanceof YAMLException) return { faults: this.#syntaxFaults(error) };
      throw error;
    }
    if (documents.length > 1) {
      const line = this.#lineAt(this.#parsed()[1]?.range[0] ?? 0);
      return { faults: [{ line, message: 'a second document starts here. One file holds one area.' }] };
    }
    if (fitsIn(documents[0], this.#text.length + MOST_REPEATED)) return { data: documents[0] };
    const line = this.#text.slice(0, Math.max(0, this.#text.search(/[\s[,]\*\w/)) + 1).split('\n').length;
    return { faults: [{ line, message: 'the aliases (*name) repeat too much, or contain themselves.' }] };
  }

  /** The line of the key or item at the end of the path, or of the nearest that exists. */
  lineOf(path: DefPath): number {
    let node: unknown = this.#parsed()[0]?.contents;
    let offset = 0;
    for (const step of path) {
      if (isAlias(node)) break;
      const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.source === String(step)) : undefined;
      const item: unknown = isSeq(node) ? node.items[Number(step)] : undefined;
      const start = pair?.key ?? item;
      if (!isNode(start)) break;
      offset = start.range?.[0] ?? offset;
      node = pair ? pair.value : item;
    }
    return this.#lineAt(offset);
  }

  #parsed(): Document.Parsed[] {
    this.#documents ??= parseAllDocuments(this.#text, {
      lineCounter: this.#lines,
      uniqueKeys: false,
      prettyErrors: false,
    }).filter(({ contents, errors }) => errors.length > 0 || !isScalar(contents) || contents.value !== null);
    return this.#documents;
  }

  #lineAt(offset: number): number {
    return Math.max(1, this.#lines.linePos(offset).line);
  }

  #syntaxFaults({ reason, mark }: YAMLException): Fault[] {
    const line = (mark?.line ?? 0) + 1;
    if (reason.includes('maxDepth')) return [{ line, message: `this is nested more than ${DEEPEST} deep.` }];
    const faults: Fault[] = [];
    let previous = -Infinity;
    for (const error of this.#parsed().flatMap(({ errors }) => errors)) {
      const unclosed = /closing .quote/.test(error.message);
      const at = this.#lineAt(unclosed ? this.#openingQuote(error) : error.pos[0]);
      // One slip upsets the lines that follow it, which are not at fault.
      if (at > previous + 1 && error.code !== 'UNEXPECTED_TOKEN') faults.push({ line: at, message: causeOf(error) });
      else if (faults.length === 0) faults.push({ line: at, message: causeOf(error) });
      previous = Math.max(previous, at);
    }
    if (faults.length > 0) return faults;
    if (reason.includes('duplicated'))
      return [{ line, message: 'this key is given twice. Is a "- " missing before it?' }];
    return [{ line, message: `this is not valid YAML: ${reason}. ${QUOTE_IT}` }];
  }

  #openingQuote({ message, pos }: { message: string; pos: [number, number] }): number {
    return Math.max(0, this.#text.lastIndexOf(message.includes('"') ? '"' : "'", pos[0] - 1));
  }
}
