// The entry of the thread of `readSettingsOnThread`.
import { parentPort } from 'node:worker_threads';
import { readSettings, type SettingOptions } from './config.ts';
import { Failure } from '../failure.ts';
import type { SettingsAnswer } from './apart.ts';

async function answer(options: SettingOptions): Promise<SettingsAnswer> {
  try {
    return { settings: (await readSettings(options)).settings };
  } catch (error) {
    if (error instanceof Failure) return { message: error.message, exitCode: error.exitCode };
    throw error;
  }
}

parentPort?.once('message', (options: SettingOptions) => {
  void answer(options).then((result) => parentPort?.postMessage(result));
});
