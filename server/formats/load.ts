import { createHash } from 'node:crypto';
import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import type { AreaDef } from '../engine/definitions.ts';
import { colonFormat } from './colon/index.ts';
import { decode, TOO_LARGE } from './decode.ts';
import { romFormat } from './diku/index.ts';
import { readBytes, Survey, whyUnreadable, type DiskFile } from './disk.ts';
import type { Extensions, Format, Problem, SourceFile } from './format.ts';
import { areaIdOfFile, isNamedAsRom, isNamedAsYaml } from './names.ts';
import { nativeFormat } from './native/index.ts';
import { fileError, quoted } from './problems.ts';
import { checkReferences, type ReadArea } from './references.ts';

/** The first that recognises a file reads it. ROM is last, since a comment such as `# ROOMS` looks like its heading. */
const FORMATS: readonly Format[] = [colonFormat, nativeFormat, romFormat];

const UNKNOWN =
  'this is not an area in any known format: YAML with a "rooms:" list, a ROM .are file, ' +
  'or a colon file of lines such as "1:A porch:2:0:0:0:".';

export interface Loaded {
  /** With what could be read of broken files. Use none of them if any problem is an error. */
  readonly areas: AreaDef[];
  readonly problems: Problem[];
  /** What the folders held besides areas. */
  readonly skipped: string[];
}

interface Candidate {
  /** For the area's `source`. */
  readonly name: string;
  /** For problems. */
  readonly shownAs: string;
  readonly origin: DiskFile['origin'];
  readonly bytes: Uint8Array;
  readonly oversized?: boolean;
}

/** One reading of a set of files. */
class Loading {
  readonly problems: Problem[] = [];
  readonly skipped: string[] = [];
  /** How many files have been taken for areas, sound or not. */
  taken = 0;
  readonly #areas: ReadArea[] = [];
  readonly #fileOfId = new Map<string, string>();
  readonly #extensions: Extensions;

  constructor(extensions: Extensions) {
    this.#extensions = extensions;
  }

  refuse(file: string, message: string): void {
    this.taken += 1;
    this.problems.push(fileError(file, message));
  }

  async add({ name, shownAs, origin, bytes, oversized }: Candidate): Promise<void> {
    const decoded = decode(bytes);
    const text = 'text' in decoded ? decoded.text : '';
    const file: SourceFile = { name: shownAs, id: areaIdOfFile(name), bytes, text };
    const blank = !/\S/.test(text);
    const format = blank ? undefined : FORMATS.find((each) => each.recognises(file));
    // To skip an area that has been damaged past recognition would have a reload remove it.
    const expected = origin === 'named' || isNamedAsRom(name) || (blank && isNamedAsYaml(name));
    const rival = this.#fileOfId.get(file.id);

    if (!format && !expected) this.skipped.push(shownAs);
    else if (oversized) this.refuse(shownAs, TOO_LARGE);
    else if ('refusal' in decoded) this.refuse(shownAs, decoded.refusal);
    else if (!format) this.refuse(shownAs, blank ? 'the file is empty: it has no rooms or locations.' : UNKNOWN);
    else if (rival !== undefined) {
      this.refuse(shownAs, `this and ${rival} would both be the area ${quoted(file.id)}. Rename one of them.`);
    } else await this.#read(format, file, name);
  }

  finish(): Loaded {
    const byFile = new Map<string, Problem[]>([...this.#fileOfId.values()].map((file) => [file, []]));
    for (const problem of [...this.problems, ...checkReferences(this.#areas, this.#extensions)]) {
      if (!byFile.get(problem.file)?.push(problem)) byFile.set(problem.file, [problem]);
    }
    return {
      areas: this.#areas.map(({ area }) => area),
      problems: [...byFile.values()].flatMap((problems) => problems.sort((a, b) => a.line - b.line)),
      skipped: this.skipped.sort(),
    };
  }

  async #read(format: Format, file: SourceFile, name: string): Promise<void> {
    this.taken += 1;
    this.#fileOfId.set(file.id, file.name);
    const { area, problems, lineOf } = await format.read(file, this.#extensions);
    for (const problem of problems) this.problems.push(problem);
    if (!area) return;
    const fingerprint = createHash('sha256').update(file.bytes).digest('hex').slice(0, 32);
    const source = { file: name, format: format.name, fingerprint };
    this.#areas.push({ area: { ...area, source }, file: file.name, lineOf });
  }
}

/** Reads files that are in memory. Each must be an area. */
export async function readAreas(
  files: readonly { readonly name: string; readonly bytes: Uint8Array }[],
  extensions: Extensions,
): Promise<Loaded> {
  const loading = new Loading(extensions);
  for (const { name, bytes } of files) await loading.add({ name, shownAs: name, origin: 'named', bytes });
  return loading.finish();
}

/** Reads files and folders. A file that is reached in two ways is read once. */
export async function loadAreas(paths: readonly string[], extensions: Extensions): Promise<Loaded> {
  const loading = new Loading(extensions);
  const areaFiles = new Set<string>();
  for (const path of paths) {
    const { files, problems, skipped, folder } = await Survey.of(path);
    // Among several paths, a name alone would not say which folder is meant.
    const shown = (name: string): string => (folder !== undefined && paths.length > 1 ? join(folder, name) : name);
    for (const problem of problems) loading.problems.push({ ...problem, file: shown(problem.file) });
    for (const name of skipped) loading.skipped.push(shown(name));

    let holdsAreas = problems.length > 0;
    for (const { path: where, name, origin } of files) {
      const real = await realpath(where).catch(() => where);
      const before = loading.taken;
      if (!areaFiles.has(real)) {
        const content = await readBytes(where).catch(whyUnreadable);
        if (typeof content === 'string') loading.refuse(shown(name), content);
        else await loading.add({ name, shownAs: shown(name), origin, ...content });
      }
      if (loading.taken > before) areaFiles.add(real);
      holdsAreas ||= areaFiles.has(real);
    }
    if (!holdsAreas) loading.refuse(path, 'there are no area files in this folder.');
  }
  return loading.finish();
}
