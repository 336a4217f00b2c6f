import { stat } from 'node:fs/promises';
import { Command } from 'commander';
import { decode, LARGEST_FILE, type Decoded } from '../formats/decode.ts';
import { whyUnreadable } from '../formats/disk.ts';
import { readBytes } from '../formats/file-system.ts';
import { describeProblem } from '../formats/problems.ts';
import { replayAll } from '../games/checkers/pdn/replay.ts';

interface Tally {
  games: number;
  replayed: number;
}

async function textOf(file: string): Promise<Decoded> {
  try {
    if ((await stat(file)).isDirectory()) return { refusal: 'this is a folder. Name the files in it.' };
    const { bytes, oversized } = await readBytes(file);
    return oversized
      ? { refusal: `the file is larger than ${LARGEST_FILE / 2 ** 20} MB. Split it up.` }
      : decode(bytes);
  } catch (error) {
    return { refusal: whyUnreadable(error) };
  }
}

function report(file: string, line: number, message: string): void {
  console.log(describeProblem({ severity: 'error', file, line, message }));
  process.exitCode = 1;
}

async function replayFile(file: string, tally: Tally): Promise<void> {
  const decoded = await textOf(file);
  if ('refusal' in decoded) return report(file, 1, decoded.refusal);
  let number = 0;
  for (const game of replayAll(decoded.text)) {
    number += 1;
    if ('cause' in game)
      report(file, game.line, `game ${number}${game.ply ? `, ply ${game.ply}` : ''}: ${game.cause}.`);
    else tally.replayed += 1;
  }
  tally.games += number;
  if (number === 0) report(file, 1, 'there is no game in this file. PDN looks like this: 1. 11-15 23-19 2. 8-11');
}

export function pdnCommand(): Command {
  return new Command('pdn')
    .description('replay checkers games and report those that break the rules')
    .argument('<file...>', 'PDN files of English draughts')
    .action(async (files: string[]) => {
      const tally: Tally = { games: 0, replayed: 0 };
      for (const file of files) await replayFile(file, tally);
      // Scripts read this line, so its form never changes with the numbers.
      console.log(`${tally.games} games, ${tally.replayed} replayed`);
    });
}
