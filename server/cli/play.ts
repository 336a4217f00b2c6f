import { createInterface } from 'node:readline';
import { Command } from 'commander';
import { ProgramFault } from '../features/programs/index.ts';
import { ScriptFault } from '../features/scripts/index.ts';
import { renderPrompt, renderView } from '../render/index.ts';
import { Solo } from '../runtime/solo.ts';
import { CannotStart } from '../runtime/world-files.ts';
import { readSettings } from './settings/config.ts';
import { Failure } from './failure.ts';
import { displayFor, LivePlay } from './terminal/live-play.ts';
import { configOption, lenientOption, seedOption, setOption } from './options.ts';

interface PlayOptions {
  readonly lenient?: boolean;
  readonly seed?: number;
  readonly config?: string;
  readonly set?: string[];
  readonly admin?: boolean;
}

function takeText(solo: Solo): string {
  const lines = solo.takeViews().flatMap((view) => renderView(view, displayFor(solo)));
  return lines.map((line) => `${line}\n`).join('');
}

async function playPiped(solo: Solo): Promise<void> {
  process.stdout.write(takeText(solo));
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const typed = line.replace(/[\p{Cc}\uFEFF]/gu, ' ').trim();
    process.stdout.write(`${renderPrompt(solo.prompt, displayFor(solo))}${typed}\n`);
    await solo.type(typed);
    process.stdout.write(takeText(solo));
    if (solo.hasQuit) break;
  }
  process.stdin.destroy();
}

function reportFault(error: unknown): void {
  if (error instanceof ScriptFault || error instanceof ProgramFault) console.error(error.message);
  else console.error('A rule failed and was undone:', error);
  process.exitCode = 1;
}

async function play(paths: string[], options: PlayOptions): Promise<void> {
  const { settings, plugins } = await readSettings(options);
  const role = options.admin ? 'admin' : 'player';
  let live: LivePlay | undefined;
  const { solo, notes } = await Solo.start({
    paths,
    lenient: options.lenient,
    settings,
    plugins,
    seed: options.seed,
    role,
    onFault(error) {
      live?.stepAside();
      reportFault(error);
    },
  }).catch((error: unknown) => {
    throw error instanceof CannotStart ? new Failure(error.message) : error;
  });
  for (const note of notes) console.error(note);
  if (process.stdin.isTTY) live = new LivePlay(solo);
  await (live ? live.run() : playPiped(solo));
}

export function playCommand(): Command {
  return new Command('play')
    .description('play alone in this terminal: no login, no network, nothing saved')
    .argument('[path...]', 'area files or folders (default: the bundled world)')
    .addOption(lenientOption())
    .addOption(seedOption())
    .addOption(configOption())
    .addOption(setOption())
    .option('--admin', "play with the staff's commands")
    .action(play);
}
