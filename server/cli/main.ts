#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { z } from 'zod';
import { Failure, WRONG_USAGE } from './failure.ts';

// Loaded on demand, so that the gateway's process never holds the readers of area files.
const SUBCOMMANDS = new Map<string, () => Promise<Command>>([
  ['serve', async () => (await import('./serve.ts')).serveCommand()],
  ['play', async () => (await import('./play.ts')).playCommand()],
  ['check', async () => (await import('./check.ts')).checkCommand()],
  ['account', async () => (await import('./account.ts')).accountCommand()],
  ['status', async () => (await import('./status.ts')).statusCommand()],
  ['reload', async () => (await import('./reload.ts')).reloadCommand()],
  ['stop', async () => (await import('./stop.ts')).stopCommand()],
]);

function version(): string {
  const manifest = readFileSync(new URL('../../../package.json', import.meta.url), 'utf8');
  return z.object({ version: z.string() }).parse(JSON.parse(manifest)).version;
}

function throwInsteadOfExiting(command: Command): Command {
  command.commands.forEach(throwInsteadOfExiting);
  return command.exitOverride();
}

async function run(argv: readonly string[]): Promise<void> {
  const program = new Command('mudwright').description('A multiplayer MUD server.').version(version());
  const named = SUBCOMMANDS.get(argv[2] ?? '');
  for (const load of named ? [named] : SUBCOMMANDS.values()) program.addCommand(await load());
  await throwInsteadOfExiting(program).parseAsync(argv);
}

// A reader such as `head` may go away before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await run(process.argv);
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  else if (error instanceof Failure) {
    console.error(error.message);
    process.exitCode = error.exitCode;
  } else throw error;
}
