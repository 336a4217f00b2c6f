import { createReadStream } from 'node:fs';
import { Command } from 'commander';
import { codeOf } from '../protocol/errors.ts';
import { Narrator } from '../runtime/recording/narrator.ts';
import { Replayer } from '../runtime/recording/replayer.ts';
import { ownVersion } from '../runtime/version.ts';
import { readPlugins } from './settings/config.ts';
import { Failure } from './failure.ts';

/** Far more than the largest area takes. It bounds what a file without line ends can cost. */
const LONGEST_LINE = 2 ** 28;
const OPENING = /^[\da-f]{8} \{"is":/;

interface ReplayOptions {
  readonly player?: string;
  readonly quiet?: boolean;
  readonly plugin?: readonly string[];
}

function notARecording(file: string): Failure {
  return new Failure(`${file} is not a recording. "mudwright serve --record" keeps one in the data folder.`);
}

/** Line ends may have been changed on the way here. */
async function* linesOf(file: string): AsyncGenerator<string> {
  let rest: string | undefined;
  try {
    for await (const chunk of createReadStream(file, 'utf8')) {
      const text = String(chunk);
      if (rest === undefined && !OPENING.test(text)) throw notARecording(file);
      const [first = '', ...others] = text.split('\n');
      const lines = [(rest ?? '') + first, ...others];
      rest = lines.pop() ?? '';
      for (const line of lines) yield line.trimEnd();
      if (rest.length > LONGEST_LINE) break;
    }
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(`Cannot read ${file} (${codeOf(error)}).`);
  }
  if (rest === undefined) throw notARecording(file);
  yield rest;
}

async function replay(file: string, { player, quiet, plugin = [] }: ReplayOptions): Promise<void> {
  // Never a config file that lies beside the recording: it may have come with it.
  const { plugins } = await readPlugins({ set: plugin.map((name) => `plugins=${name}`) });
  const narrator = new Narrator({
    print: (line) => process.stdout.write(`${line}\n`),
    version: ownVersion(),
    plugins: plugins.map(({ name }) => name),
    player,
    quiet,
  });
  const replayer = new Replayer(plugins, narrator);
  for await (const line of linesOf(file)) await replayer.take(line);
  const verdict = replayer.finish();
  narrator.sumUp(verdict);
  if (verdict.divergences > 0 || verdict.damage.length > 0) process.exitCode = 1;
}

export function replayCommand(): Command {
  const collect = (one: string, earlier: string[] = []): string[] => [...earlier, one];
  return new Command('replay')
    .description('run a recording from "serve --record" again, and check that the same happens')
    .argument('<file>', 'the recording')
    .option('--player <name>', 'show only what this player typed and saw')
    .option('--quiet', 'show only faults and the result')
    .option('--plugin <file>', 'load this plugin, which runs with your rights; may be repeated', collect)
    .action(replay);
}
