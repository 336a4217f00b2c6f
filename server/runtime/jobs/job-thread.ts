// The entry of the thread of `workOnThread`.
import { parentPort } from 'node:worker_threads';
import type { Rulebook, SettingValues } from '../../engine/index.ts';
import { loadPlugins } from '../plugins/index.ts';
import { standardRules } from '../rules.ts';

let rules: Promise<Rulebook> | undefined;

parentPort?.on('message', ({ name, input, settings }: { name: string; input: unknown; settings: SettingValues }) => {
  rules ??= loadPlugins(settings).then((plugins) => standardRules(plugins));
  // A failure is left unhandled, which is how it reaches the thread's owner.
  void rules.then(({ jobs }) => parentPort?.postMessage(jobs.get(name)?.work(input)));
});
