import { createHash } from 'node:crypto';
import { normalize } from 'node:path';
import type { AreaDef } from '../engine/definitions.ts';
import { colonFormat } from './colon/index.ts';
import { decode, TOO_LARGE } from './decode.ts';
import { circleFormat } from './diku/circle/index.ts';
import { dikuFormat } from './diku/index.ts';
import type { DiskFile } from './disk.ts';
import type { Extensions, Format, LoadOptions, NamedBytes, Problem, ReadFile, Reading, SourceFile } from './format.ts';
import { pastLimit } from './limits.ts';
import { areaIdOfFile, isNamedAsMap, isNamedAsRom, isNamedAsYaml, isWalkthrough } from './names.ts';
import { nativeFormat } from './native/index.ts';
import { fileError, quoted } from './problems.ts';
import { programFilesOf } from './program-files.ts';
import type { ReadingCache } from './reading-cache.ts';
import { checkReferences, type ReadArea } from './references.ts';
import { tileTextFormat, workbookFormat } from './tiles/index.ts';

/**
 * The first that recognises a file reads it. ROM comes late, since a comment such as `# ROOMS` looks like its heading,
 * and tiles last, since any file can have words with a number after them.
 */
const FORMATS: readonly Format[] = [
  circleFormat,
  workbookFormat,
  colonFormat,
  nativeFormat,
  dikuFormat,
  tileTextFormat,
];

const UNKNOWN =
  'this is not an area in any known format: YAML with a "rooms:" list, a ROM .are file, ' +
  'a colon file of lines such as "1:A porch:2:0:0:0:", or a spreadsheet of cells such as "a mossy clearing,0".';
const WALKTHROUGH = 'this is a walkthrough, not an area. Name the area that it belongs to.';
const ORPHAN = 'these rules are not used, because no tile map of the same name was read with them.';

export interface Loaded {
  /** With what could be read of broken files. Use none of them if any problem is an error. */
  readonly areas: AreaDef[];
  readonly problems: Problem[];
  /** What the folders held besides areas. */
  readonly skipped: string[];
  /** Where each area's parts were written. They hold on to the files' text, so do not keep them. */
  readonly readings: readonly ReadArea[];
}

interface Candidate {
  /** For the area's `source`. */
  readonly name: string;
  /** For problems. */
  readonly shownAs: string;
  readonly origin: DiskFile['origin'];
  readonly bytes: Uint8Array;
  readonly oversized?: boolean;
  /** Absent for a file that is in memory. */
  readonly path?: string;
  readonly rules?: NamedBytes & Partial<ReadFile>;
  readonly parts?: readonly (NamedBytes & Partial<ReadFile>)[];
}

function fingerprintOf(format: Format, file: SourceFile): string {
  const hash = createHash('sha256').update(file.bytes);
  if (format.takesRules && file.rules) hash.update('\0').update(file.rules.bytes);
  for (const { bytes } of file.parts ?? []) hash.update('\0').update(bytes);
  for (const program of file.programFiles?.values() ?? []) hash.update('\0').update(program);
  return hash.digest('hex').slice(0, 32);
}

function filesOf(format: Format, candidate: Candidate): ReadFile[] {
  const { rules, parts = [] } = candidate;
  const used = [candidate, ...(format.takesRules && rules ? [rules] : []), ...parts];
  return used.flatMap(({ path, bytes }) => (path === undefined ? [] : [{ path, bytes }]));
}

function forgiven(problem: Problem): Problem {
  return problem.leftOut ? { ...problem, severity: 'warning', message: `${problem.message} It is left out.` } : problem;
}

/** One reading of a set of files, wherever their bytes came from. */
export class Loading {
  readonly problems: Problem[] = [];
  readonly skipped: string[] = [];
  /** How many files have been taken for areas, sound or not. */
  taken = 0;
  readonly #areas: ReadArea[] = [];
  readonly #fileOfId = new Map<string, string>();
  readonly #rulesMet = new Set<string>();
  readonly #rulesUsed = new Set<string>();
  /** Spreadsheets that cannot be read. One whose map has been saved in another form needs no warning. */
  readonly #unreadable: Problem[] = [];
  readonly #extensions: Extensions;
  readonly #lenient: boolean;
  readonly #cache: ReadingCache | undefined;

  constructor(extensions: Extensions, { lenient = false, cache }: LoadOptions & { readonly cache?: ReadingCache }) {
    this.#cache = cache;
    this.#lenient = lenient;
    this.#extensions = extensions;
  }

  refuse(file: string, message: string): void {
    this.taken += 1;
    this.problems.push(fileError(file, message));
  }

  meetRules(file: string): void {
    this.#rulesMet.add(normalize(file));
  }

  async add(candidate: Candidate): Promise<void> {
    const { name, shownAs, origin, bytes, oversized, path, rules, parts } = candidate;
    if (isWalkthrough(name)) return this.refuse(shownAs, WALKTHROUGH);
    const decoded = decode(bytes);
    const text = 'text' in decoded ? decoded.text : '';
    const blank = !/\S/.test(text);
    // To skip an area that has been damaged past recognition would have a reload remove it.
    const isExpected =
      origin === 'named' ||
      isNamedAsRom(name) ||
      (blank && isNamedAsYaml(name)) ||
      (rules !== undefined && isNamedAsMap(name));
    const file: SourceFile = {
      name: shownAs,
      id: areaIdOfFile(name),
      bytes,
      text,
      isExpected,
      rules,
      parts,
      programFiles: path === undefined ? undefined : await programFilesOf(path, text),
      lenient: this.#lenient,
    };
    const format = FORMATS.find((each) => (each.isBinary || !blank) && each.recognises(file));
    if (rules && (format ? format.takesRules : isExpected)) this.#rulesUsed.add(normalize(rules.name));

    if (!format && !isExpected) this.skipped.push(shownAs);
    else if (oversized) this.refuse(shownAs, TOO_LARGE);
    else if ('refusal' in decoded && !format) this.refuse(shownAs, decoded.refusal);
    else if (!format) this.refuse(shownAs, blank ? 'the file is empty: it has no rooms or locations.' : UNKNOWN);
    else await this.#read(format, file, candidate);
  }

  finish(): Loaded {
    for (const file of this.#rulesMet) {
      if (!this.#rulesUsed.has(file)) this.problems.push({ severity: 'warning', file, line: 1, message: ORPHAN });
    }
    for (const problem of this.#unreadable) {
      if (!this.#fileOfId.has(areaIdOfFile(problem.file))) this.problems.push({ ...problem, severity: 'warning' });
    }
    const byFile = new Map<string, Problem[]>([...this.#fileOfId.values()].map((file) => [file, []]));
    for (const problem of [...this.problems, ...checkReferences(this.#areas, this.#extensions)]) {
      if (!byFile.get(problem.file)?.push(problem)) byFile.set(problem.file, [problem]);
    }
    return {
      areas: this.#areas.map(({ area }) => area),
      problems: [...byFile.values()].flatMap((problems) => problems.sort((a, b) => a.line - b.line)),
      skipped: this.skipped.sort(),
      readings: this.#areas,
    };
  }

  async #read(format: Format, file: SourceFile, candidate: Candidate): Promise<void> {
    const fingerprint = fingerprintOf(format, file);
    const parse = async (): Promise<Reading> => {
      const excess = pastLimit(format.name, file);
      return excess ? { problems: [excess], lineOf: () => 1 } : format.read(file, this.#extensions);
    };
    const reading = await (this.#cache?.recall(file, fingerprint, parse) ?? parse());
    const { area, problems, lineOf, fileOf, doubt } = reading;
    const rival = this.#fileOfId.get(file.id);
    if (doubt && !file.isExpected) {
      this.skipped.push(file.name);
      if (doubt === 'unreadable') this.#unreadable.push(...problems);
      return;
    }
    if (rival !== undefined) {
      return this.refuse(file.name, `this and ${rival} would both be the area ${quoted(file.id)}. Rename one of them.`);
    }
    this.taken += 1;
    this.#fileOfId.set(file.id, file.name);
    for (const problem of problems) this.problems.push(this.#lenient ? forgiven(problem) : problem);
    if (!area) return;
    const source = { file: candidate.name, format: reading.format ?? format.name, fingerprint };
    this.#areas.push({ area: { ...area, source }, file: file.name, lineOf, fileOf, files: filesOf(format, candidate) });
  }
}
