import { existsSync, statSync } from 'node:fs';
import { register } from 'node:module';
import { isAbsolute, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { didYouMean, valueOf, type Feature, type Setting, type SettingValues } from '../../engine/index.ts';
import { messageOf } from '../../protocol/errors.ts';
import { auditCommand } from '../audit/index.ts';
import { building } from '../building/index.ts';
import {
  passwordCommand,
  quitCommand,
  registerCommand,
  restartCommand,
  shutdownCommand,
  waitCommand,
} from '../host-commands.ts';
import { PACKAGE_QUERY } from './resolver.ts';
import { standardRules } from '../rules.ts';
import { pluginsSetting } from '../settings.ts';
import { CannotStart } from '../world-files.ts';

const LISTS = Object.keys({
  commands: true,
  verbSources: true,
  listeners: true,
  timers: true,
  modes: true,
  realms: true,
  traits: true,
  settings: true,
  prototypes: true,
  helps: true,
  jobs: true,
} satisfies Record<Exclude<keyof Feature, 'name' | 'understands'>, true>);

const nothing = (): void => undefined;
/** Stands for the commands that `serve` and `play` add, so that a plugin cannot take their words. */
const HOST: Feature = {
  name: 'host',
  commands: [
    ...[quitCommand, registerCommand, passwordCommand, restartCommand, shutdownCommand, auditCommand].map((make) =>
      make(nothing),
    ),
    waitCommand,
    ...(building(nothing).commands ?? []),
  ],
};

function cannotLoad(file: string, cause: string): CannotStart {
  return new CannotStart(`Cannot load the plugin ${file}: ${cause}${/[.?!]$/.test(cause) ? '' : '.'}`);
}

function installResolver(): void {
  register('./resolver.js', import.meta.url);
}

/** The file of a plugin that is named by its path from `folder`, or as a package that is installed there. */
export function findPlugin(name: string, folder: string): string {
  const path = resolve(folder, name);
  if (name.startsWith('.') || isAbsolute(name) || (existsSync(path) && statSync(path).isFile())) return path;
  installResolver();
  const query = new URLSearchParams({ name, from: pathToFileURL(resolve(folder) + sep).href });
  try {
    return fileURLToPath(import.meta.resolve(`${PACKAGE_QUERY}?${query.toString()}`));
  } catch {
    if (existsSync(path)) return path;
    throw cannotLoad(path, `there is no such file, and no package "${name}" is installed there`);
  }
}

function whyNoFeature(value: unknown): string | undefined {
  if (typeof value !== 'object' || value === null || !('name' in value) || typeof value.name !== 'string')
    return 'its default export must be a feature, which is an object with a name, or a list of features';
  if ('parseMove' in value) return `"${value.name}" is a game. Export tableGame(game), which makes a feature of it`;
  for (const [key, part] of Object.entries(value)) {
    if (key === 'name' || key === 'understands' || part === undefined) continue;
    if (!LISTS.includes(key)) return `a feature has no part called "${key}".${didYouMean(key, LISTS)}`;
    if (!Array.isArray(part)) return `"${key}" must be a list`;
  }
  return undefined;
}

function assertFeature(value: unknown): asserts value is Feature {
  const why = whyNoFeature(value);
  if (why !== undefined) throw new Error(why);
}

async function importFeatures(file: string): Promise<Feature[]> {
  if (!existsSync(file)) throw new Error('there is no such file');
  if (statSync(file).isDirectory()) throw new Error('it is a folder. Name the file inside it');
  const module: unknown = await import(pathToFileURL(file).href);
  const exported: unknown[] = [Object.getOwnPropertyDescriptor(module, 'default')?.value].flat();
  if (exported.length === 0) throw new Error('its default export is an empty list');
  return exported.map((value) => {
    assertFeature(value);
    return value;
  });
}

function assertDistinct(what: string, names: readonly string[]): void {
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice !== undefined) throw new Error(`The ${what} "${twice}" is declared twice.`);
}

function assertNoClash(features: readonly Feature[], otherSettings: readonly Setting[]): void {
  const { settings, prototypes } = standardRules([HOST, ...features]);
  const keys = [...settings, ...otherSettings].map(({ key }) => key);
  const ids = prototypes.map(({ id }) => id);
  assertDistinct('setting', keys);
  assertDistinct('prototype', ids);
}

function describeError(error: unknown, file: string): CannotStart {
  const [cause = ''] = messageOf(error).split('\n');
  const stack = (error instanceof Error && error.stack) || '';
  const line = /^\d+/.exec(stack.split(`${pathToFileURL(file).href}:`)[1] ?? '')?.[0];
  if (line !== undefined) return cannotLoad(`${file}:${line}`, cause);
  // Node does not say where a module's syntax is wrong, except when it runs the file itself.
  return cannotLoad(file, error instanceof SyntaxError ? `${cause}. "node --check" on the file shows where` : cause);
}

/** The features of the plugins that the settings list. None may declare one of `otherSettings` again. */
export async function loadPlugins(settings: SettingValues, otherSettings: readonly Setting[] = []): Promise<Feature[]> {
  const files = valueOf(pluginsSetting, settings);
  if (files.length > 0) installResolver();
  const features: Feature[] = [];
  for (const file of new Set(files)) {
    try {
      features.push(...(await importFeatures(file)));
      assertNoClash(features, otherSettings);
    } catch (error) {
      throw describeError(error, file);
    }
  }
  return features;
}
