import { z } from 'zod';
import { setting, switchSetting, wholeNumberSetting, type Setting } from '../engine/index.ts';
import { backupSettings } from './backups.ts';
import { loginSettings } from './logins/settings.ts';
import { moderationSettings } from './moderation/settings.ts';

/** For each area. */
export const versionsKept = wholeNumberSetting('history.versions', { min: 2, max: 10_000, usual: 100 });

/** `serve --record` turns it on. */
export const recordingOn = switchSetting('record.enabled', 'off');
export const recordingSize = wholeNumberSetting('record.megabytes', { min: 1, max: 10_000, usual: 50 });

export const synchronous = setting(
  'store.synchronous',
  'normal or full',
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(['normal', 'full']))
    .default('normal'),
);

const pluginName = z.string().trim().min(1);

/** Once the config has been read, these are the full paths of files. */
export const pluginsSetting = setting(
  'plugins',
  'a list of files or package names',
  z
    .union([
      z.array(pluginName),
      // What `--set` gives in brackets is to be read as a list.
      pluginName.regex(/^[^[]/).transform((name) => [name]),
      z.literal(['', null]).transform((): string[] => []),
    ])
    .default([]),
);

export const runtimeSettings: readonly Setting[] = [
  ...loginSettings,
  ...moderationSettings,
  ...backupSettings,
  versionsKept,
  recordingOn,
  recordingSize,
  synchronous,
  pluginsSetting,
];
