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
import type { DefPath } from '../format.ts';
import { quoted } from '../problems.ts';
import { Positions } from './positions.ts';
import { syntaxFaults, type Fault } from './syntax.ts';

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

/** An example is often copied together with the Markdown fence around it. Its lines keep their numbers. */
function withoutFence(text: string): string {
  return text.trimStart().startsWith('```') ? text.replace(/^```\w* *$/gm, '') : text;
}

/** A YAML file. Its lines are worked out only when there is a problem or code to place. */
export class YamlFile {
  readonly #text: string;
  #positions: Positions | undefined;
  #document = 0;

  constructor(text: string) {
    this.#text = withoutFence(text);
  }

  load(): { readonly data: unknown } | { readonly faults: readonly Fault[] } {
    let documents: unknown[];
    try {
      documents = loadAll(this.#text, { schema: SCHEMA, maxDepth: DEEPEST });
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const faults = error.reason.includes('duplicated') ? this.#repeatedKeys() : [];
      return { faults: faults.length > 0 ? faults : syntaxFaults(this.#text, error) };
    }
    const [first = 0, second] = [...documents.keys()].filter((index) => documents[index] !== null);
    this.#document = first;
    if (second !== undefined) {
      const line = this.#placed().lineOf([], second);
      return { faults: [{ line, message: 'a second document starts here, after "---". One file holds one area.' }] };
    }
    const data = documents[first] ?? null;
    if (fitsIn(data, this.#text.length + MOST_REPEATED)) return { data };
    const line = this.#text.slice(0, this.#text.search(/(?<=[\s[,])\*\w/)).split('\n').length;
    return { faults: [{ line, message: 'the aliases (*name) repeat too much, or contain themselves.' }] };
  }

  lineOf(path: DefPath): number {
    return this.#placed().lineOf(path, this.#document);
  }

  #placed(): Positions {
    return (this.#positions ??= new Positions(this.#text));
  }

  #repeatedKeys(): Fault[] {
    return this.#placed().repeatedKeys.map(({ key, line, first }) => {
      const hint = key === 'id' ? ' Is a "- " missing before it?' : '';
      return { line, message: `${quoted(key)} is already given on line ${first}.${hint}` };
    });
  }
}
