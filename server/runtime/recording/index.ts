import { valueOf, type Feature, type SettingValues, type World } from '../../engine/index.ts';
import type { WorldMessage } from '../../protocol/link.ts';
import { recordingSize } from '../settings.ts';
import { ownVersion } from '../version.ts';
import { FileReel } from './file-reel.ts';
import { Recorder } from './recorder.ts';
import { settingsOfRules } from './secrecy.ts';

const MEGABYTE = 2 ** 20;

export interface RecordingParts {
  readonly world: World;
  readonly dataFolder: string;
  readonly settings: SettingValues;
  readonly plugins: readonly Feature[];
  readonly log: (message: WorldMessage) => void;
}

/** Resolves once the world as it stands is in the file, with the way to stop. */
export async function startRecording({
  world,
  dataFolder,
  settings,
  plugins,
  log,
}: RecordingParts): Promise<() => Promise<void>> {
  const reel = new FileReel(dataFolder, valueOf(recordingSize, settings) * MEGABYTE, (cause) => {
    world.tap = undefined;
    log({ type: 'log', level: 'warn', message: 'the recording has stopped, and play goes on', fields: { cause } });
  });
  const recorder = new Recorder(world, reel, {
    version: ownVersion(),
    settings: settingsOfRules(world.rules, settings),
    plugins: plugins.map(({ name }) => name),
  });
  await reel.settled();
  return async () => {
    recorder.stop();
    await reel.settled();
    reel.close();
  };
}
