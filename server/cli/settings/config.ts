import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isMap, isNode, LineCounter, parseDocument, type Document, type YAMLMap } from 'yaml';
import type { Feature } from '../../engine/feature.ts';
import type { Setting, SettingValues } from '../../engine/settings.ts';
import { didYouMean } from '../../engine/suggest.ts';
import { codeOf } from '../../gateway/errors.ts';
import { findPlugin, loadPlugins } from '../../runtime/plugins/index.ts';
import { standardRules } from '../../runtime/rules.ts';
import { pluginsSetting, runtimeSettings } from '../../runtime/settings.ts';
import { CannotStart } from '../../runtime/world-files.ts';
import { Failure, WRONG_USAGE } from '../failure.ts';
import { gatewaySettings } from './gateway.ts';
import { quotedForShell } from '../terminal/shell.ts';

interface Choice {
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

function choicesInFile(file: string, known: ReadonlyMap<string, Setting>): Choice[] {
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

function choiceInOption(assignment: string): Choice {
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

function checkedValue({ source, key, readings }: Choice, known: ReadonlyMap<string, Setting>): unknown {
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

export interface SettingOptions {
  readonly config?: string;
  /** The config file was found in a world's folder, which may have come from a stranger. */
  readonly isConfigUnasked?: boolean;
  readonly set?: readonly string[];
}

const OWN_SETTINGS = [...runtimeSettings, ...gatewaySettings];

function settingsWith(plugins: readonly Feature[]): ReadonlyMap<string, Setting> {
  return new Map([...standardRules(plugins).settings, ...OWN_SETTINGS].map((setting) => [setting.key, setting]));
}

/** Several `--set plugins=` add up, and together replace the file's list. */
function pluginFiles({ config, isConfigUnasked, set = [] }: SettingOptions): string[] {
  const known = new Map([[pluginsSetting.key, pluginsSetting]]);
  const filesIn = (choices: readonly Choice[], folder: string): string[] =>
    choices
      .filter(({ key }) => known.has(key))
      .flatMap((choice) => pluginsSetting.schema.parse(checkedValue(choice, known)))
      .map((name) => findPlugin(name, folder));
  const options = set.map(choiceInOption);
  if (config === undefined || options.some(({ key }) => known.has(key))) return filesIn(options, '.');
  const files = filesIn(choicesInFile(config, known), dirname(config));
  if (!isConfigUnasked || files.length === 0) return files;
  const advice = `If you trust them, add --config ${quotedForShell(config)}`;
  throw new Failure(`${config} lists plugins, which are programs that run on this computer. ${advice}`, WRONG_USAGE);
}

export async function readPlugins(options: SettingOptions): Promise<{ listed: SettingValues; plugins: Feature[] }> {
  try {
    const files = pluginFiles(options);
    const listed = files.length > 0 ? { [pluginsSetting.key]: files } : {};
    return { listed, plugins: await loadPlugins(listed, OWN_SETTINGS) };
  } catch (error) {
    throw error instanceof CannotStart ? new Failure(error.message, WRONG_USAGE) : error;
  }
}

/** The settings that were chosen, checked, and the plugins that they list. `--set` wins over the file. */
export async function readSettings(options: SettingOptions): Promise<{ settings: SettingValues; plugins: Feature[] }> {
  const { config, set = [] } = options;
  // Plugins come first, because they bring settings of their own.
  const { listed, plugins } = await readPlugins(options);
  const known = settingsWith(plugins);
  const choices = [...(config === undefined ? [] : choicesInFile(config, known)), ...set.map(choiceInOption)];
  const chosen = choices
    .filter(({ key }) => key !== pluginsSetting.key)
    .map((choice) => [choice.key, checkedValue(choice, known)] as const);
  const settings = { ...Object.fromEntries(chosen), ...listed };
  const unset = [...known.values()].find(({ key, schema }) => !schema.safeParse(settings[key]).success);
  if (unset) throw new Failure(`The setting ${unset.key} needs a value. It takes ${unset.takes}.`, WRONG_USAGE);
  return { settings, plugins };
}
