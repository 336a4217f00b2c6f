import { createInterface } from 'node:readline';
import { Command } from 'commander';
import { ScriptFault } from '../features/scripts/index.ts';
import {
  Pacer,
  PLAIN_DISPLAY,
  renderBeats,
  renderPrompt,
  renderView,
  type Beat,
  type Display,
} from '../render/index.ts';
import { startClock } from '../runtime/clock.ts';
import { Solo } from '../runtime/solo.ts';
import { CannotStart } from '../runtime/world-files.ts';
import { readSettings } from './config.ts';
import { Failure } from './failure.ts';
import { configOption, seedOption, setOption } from './options.ts';

interface PlayOptions {
  readonly seed?: number;
  readonly config?: string;
  readonly set?: string[];
  readonly admin?: boolean;
}

function displayFor({ preferences }: Solo): Display {
  const { stdin, stdout } = process;
  // In a transcript each sentence stays on one line, where it can be searched for.
  if (!stdin.isTTY || !stdout.isTTY) return { ...PLAIN_DISPLAY, width: Infinity, ...preferences, colour: false };
  return { ...PLAIN_DISPLAY, colour: stdout.hasColors(), width: stdout.columns || PLAIN_DISPLAY.width, ...preferences };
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

async function playLive(solo: Solo): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const pacer = new Pacer((text) => {
    process.stdout.write(text);
    if (pacer.isPlaying) return;
    terminal.setPrompt(renderPrompt(solo.prompt, displayFor(solo)));
    terminal.prompt(true);
  });
  const takeBeats = (): Beat[] => solo.takeViews().flatMap((view) => renderBeats(view, displayFor(solo), '\n'));
  // Ahead of readline, so that the key is shown after the prompt.
  process.stdin.prependListener('keypress', () => pacer.skip());
  const stopClock = startClock(() => {
    solo.pulse();
    const beats = takeBeats();
    if (beats.some(({ text }) => text)) pacer.add(pacer.isPlaying ? beats : [{ text: '\n', isSky: false }, ...beats]);
  });
  pacer.add(takeBeats());
  for await (const line of terminal) {
    pacer.skip();
    await solo.type(line);
    if (solo.hasQuit) break;
    pacer.add(takeBeats());
  }
  pacer.stop();
  stopClock();
  terminal.close();
}

function reportFault(error: unknown): void {
  if (error instanceof ScriptFault) console.error(error.message);
  else console.error('A rule failed and was undone:', error);
  process.exitCode = 1;
}

async function play(paths: string[], options: PlayOptions): Promise<void> {
  const { settings, plugins } = await readSettings(options);
  const role = options.admin ? 'admin' : 'player';
  const { solo, notes } = await Solo.start({
    paths,
    settings,
    plugins,
    seed: options.seed,
    role,
    onFault: reportFault,
  }).catch((error: unknown) => {
    throw error instanceof CannotStart ? new Failure(error.message) : error;
  });
  for (const note of notes) console.error(note);
  await (process.stdin.isTTY ? playLive(solo) : playPiped(solo));
}

export function playCommand(): Command {
  return new Command('play')
    .description('play alone in this terminal: no login, no network, nothing saved')
    .argument('[path...]', 'area files or folders (default: the bundled world)')
    .addOption(seedOption())
    .addOption(configOption())
    .addOption(setOption())
    .option('--admin', "play with the staff's commands")
    .action(play);
}
