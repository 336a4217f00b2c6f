// What the owner wrote in a config file or after `--set`, and what is wrong with it.
import { readFileSync } from 'node:fs';
import { isMap, isNode, LineCounter, parseDocument, type Document, type YAMLMap } from 'yaml';
import type { Setting } from '../../engine/settings.ts';
import { didYouMean } from '../../engine/suggest.ts';
import { codeOf } from '../../protocol/errors.ts';
import { Failure, WRONG_USAGE } from '../failure.ts';

export interface Choice {
  /** Where it was written, to begin a complaint. */
  readonly source: string;
  readonly key: string;
  /** What it may mean. The first that the setting takes is used. */
  readonly readings: readonly unknown[];
}

function readText(file: string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    const code = codeOf(error);
    const why = code === 'ENOENT' ? 'there is no such file' : code === 'EISDIR' ? 'it is a folder' : code;
    throw new Failure(`Cannot read the config file ${file}: ${why}.`, WRONG_USAGE);
  }
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
}

/** Undefined if it cannot be built, as with an alias that names nothing. */
function plainValue(node: unknown, document: Document): unknown {
  try {
    return isNode(node) ? node.toJS(document) : null;
  } catch {
    return undefined;
  }
}

export function choicesInFile(file: string, known: ReadonlyMap<string, Setting>): Choice[] {
  const lineCounter = new LineCounter();
  const document = parseDocument(readText(file), { lineCounter, prettyErrors: false });
  const place = (offset = 0): string => `${file}:${lineCounter.linePos(offset).line}`;
  const [error] = document.errors;
  if (error) throw new Failure(`${place(error.pos[0])}: this is not valid YAML: ${error.message}`, WRONG_USAGE);

  const flatten = (map: YAMLMap, prefix: string): Choice[] =>
    map.items.flatMap((pair) => {
      const key = prefix + String(pair.key);
      if (isMap(pair.value) && !known.has(key)) return flatten(pair.value, `${key}.`);
      const value = plainValue(pair.value, document);
      // A heading whose settings are all commented out chooses nothing.
      if (value === null && [...known.keys()].some((each) => each.startsWith(`${key}.`))) return [];
      return [{ source: place(isNode(pair.key) ? pair.key.range?.[0] : 0), key, readings: [value ?? null] }];
    });

  const { contents } = document;
  if (isMap(contents)) return flatten(contents, '');
  if (plainValue(contents, document) === null) return [];
  throw new Failure(`${place(contents?.range[0])}: write each setting like "limits.connections: 500".`, WRONG_USAGE);
}

export function choiceInOption(assignment: string): Choice {
  const equals = assignment.indexOf('=');
  if (equals < 1) throw new Failure(`--set takes KEY=VALUE, not "${assignment}".`, WRONG_USAGE);
  const text = assignment.slice(equals + 1).trim();
  const document = parseDocument(text);
  const parsed = document.errors.length === 0 ? plainValue(document.contents, document) : undefined;
  return { source: '--set', key: assignment.slice(0, equals).trim(), readings: [text, parsed ?? text] };
}

function describeValue(value: unknown): string {
  if (value === null || value === '') return 'empty';
  return typeof value === 'object' ? 'that list' : JSON.stringify(value);
}

export function checkedValue({ source, key, readings }: Choice, known: ReadonlyMap<string, Setting>): unknown {
  const setting = known.get(key);
  if (!setting) {
    const hint = didYouMean(key, known.keys()) || ` The settings are ${[...known.keys()].toSorted().join(', ')}.`;
    throw new Failure(`${source}: there is no setting "${key}".${hint}`, WRONG_USAGE);
  }
  const value = readings.find((reading) => setting.schema.safeParse(reading).success);
  if (value !== undefined) return value;
  throw new Failure(
    `${source}: ${key} cannot be ${describeValue(readings[0])}. It takes ${setting.takes}.`,
    WRONG_USAGE,
  );
}
