import { Worker } from 'node:worker_threads';
import type { SettingValues } from '../../engine/settings.ts';
import type { SettingOptions } from './config.ts';
import { Failure } from '../failure.ts';

export type SettingsAnswer =
  { readonly settings: SettingValues } | { readonly message: string; readonly exitCode: number };

/** Checking settings takes the code of every feature and plugin. On a thread that ends, none of it stays behind. */
export async function readSettingsOnThread({ config, isConfigUnasked, set }: SettingOptions): Promise<SettingValues> {
  if (config === undefined && !set?.length) return {};
  const thread = new Worker(new URL('settings-thread.js', import.meta.url));
  const answer = await new Promise<SettingsAnswer>((resolve, reject) => {
    thread.once('message', resolve).once('error', reject).postMessage({ config, isConfigUnasked, set });
    thread.once('exit', () => reject(new Failure('A plugin never finished loading.')));
  }).finally(() => thread.terminate());
  if ('message' in answer) throw new Failure(answer.message, answer.exitCode);
  return answer.settings;
}
