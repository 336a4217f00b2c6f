import { dirname } from 'node:path';
import type { Feature } from '../../engine/feature.ts';
import type { Setting, SettingValues } from '../../engine/settings.ts';
import { findPlugin, loadPlugins } from '../../runtime/plugins/index.ts';
import { standardRules } from '../../runtime/rules.ts';
import { pluginsSetting, runtimeSettings } from '../../runtime/settings.ts';
import { CannotStart } from '../../runtime/world-files.ts';
import { Failure, WRONG_USAGE } from '../failure.ts';
import { checkedValue, choiceInOption, choicesInFile, type Choice } from './choices.ts';
import { gatewaySettings } from './gateway.ts';
import { quotedForShell } from '../terminal/shell.ts';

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
