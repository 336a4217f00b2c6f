#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command, CommanderError } from 'commander';
import { forkAhead, forkWorld } from '../gateway/world-fork.ts';
import { ownVersion } from '../runtime/version.ts';
import { Failure, WRONG_USAGE } from './failure.ts';
import { useOwnConfig, warnOfBundledWorld } from './settings/own-config.ts';

const WORLD_SCRIPT = fileURLToPath(new URL('../runtime/main.js', import.meta.url));
const fork = process.argv[2] === 'serve' ? forkAhead(WORLD_SCRIPT) : () => forkWorld(WORLD_SCRIPT);

// Loaded on demand, so that the gateway's process never holds the readers of area files.
const SUBCOMMANDS = new Map<string, () => Promise<Command>>([
  ['serve', async () => (await import('./serve.ts')).serveCommand(fork)],
  ['init', async () => (await import('./init.ts')).initCommand()],
  ['play', async () => (await import('./play.ts')).playCommand()],
  ['check', async () => (await import('./check.ts')).checkCommand()],
  ['convert', async () => (await import('./convert.ts')).convertCommand()],
  ['map', async () => (await import('./map.ts')).mapCommand()],
  ['test', async () => (await import('./test.ts')).testCommand()],
  ['replay', async () => (await import('./replay.ts')).replayCommand()],
  ['pdn', async () => (await import('./pdn.ts')).pdnCommand()],
  ['account', async () => (await import('./account.ts')).accountCommand()],
  ['ban', async () => (await import('./moderation.ts')).banCommand()],
  ['invitation', async () => (await import('./moderation.ts')).invitationCommand()],
  ['import-players', async () => (await import('./import-players.ts')).importPlayersCommand()],
  ['backup', async () => (await import('./backup.ts')).backupCommand()],
  ['restore', async () => (await import('./backup.ts')).restoreCommand()],
  ['status', async () => (await import('./status.ts')).statusCommand()],
  ['reload', async () => (await import('./reload.ts')).reloadCommand()],
  ['area', async () => (await import('./area.ts')).areaCommand()],
  ['restart', async () => (await import('./restart.ts')).restartCommand()],
  ['stop', async () => (await import('./stop.ts')).stopCommand()],
]);

function throwInsteadOfExiting(command: Command): Command {
  command.commands.forEach(throwInsteadOfExiting);
  return command.exitOverride();
}

async function run(argv: readonly string[]): Promise<void> {
  const program = new Command('mudwright').description('A multiplayer MUD server.').version(ownVersion());
  const named = SUBCOMMANDS.get(argv[2] ?? '');
  for (const load of named ? [named] : SUBCOMMANDS.values()) program.addCommand(await load());
  program.hook('preAction', (_, command) => {
    warnOfBundledWorld(command);
    useOwnConfig(command);
  });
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
