import { Command } from 'commander';
import { counted } from '../protocol/text.ts';
import { testWalkthroughs } from '../runtime/walkthroughs/index.ts';
import { CannotStart } from '../runtime/world-files.ts';
import { readSettings, type SettingOptions } from './settings/config.ts';
import { Failure } from './failure.ts';
import { configOption, seedOption, setOption } from './options.ts';

const NONE_FOUND = 'No walkthroughs were found. That of tower.yaml, say, is a text file beside it: tower.walkthrough.';

async function test(paths: string[], { seed, ...options }: SettingOptions & { seed?: number }): Promise<void> {
  const { settings, plugins } = await readSettings(options);
  const tally = { passed: 0, failed: 0 };
  try {
    for await (const { passed, lines } of testWalkthroughs({ paths, settings, plugins, seed })) {
      console.log(lines.join('\n'));
      tally[passed ? 'passed' : 'failed'] += 1;
    }
  } catch (error) {
    throw error instanceof CannotStart ? new Failure(`${error.message}\nNo walkthroughs were run.`) : error;
  }
  const { passed, failed } = tally;
  if (passed + failed === 0) throw new Failure(NONE_FOUND);
  console.log(`${counted(passed + failed, 'walkthrough')}: ${passed} passed, ${failed} failed.`);
  if (failed > 0) process.exitCode = 1;
}

export function testCommand(): Command {
  return new Command('test')
    .description("run the areas' walkthroughs, and show the first line that differs")
    .argument('[path...]', 'area files, folders or walkthroughs (default: the bundled world)')
    .addOption(seedOption())
    .addOption(configOption())
    .addOption(setOption())
    .action(test);
}
