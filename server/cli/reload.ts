import { Command } from 'commander';
import { dataOption, printAnswer } from './control.ts';

export function reloadCommand(): Command {
  return new Command('reload')
    .description('have the running server read its area files again')
    .argument('[area]', 'the id of one area; without it, all of them')
    .option('--dry-run', 'print what would change and whom it would touch, and change nothing')
    .addOption(dataOption())
    .action((area: string | undefined, { data, dryRun }: { data: string; dryRun?: boolean }) =>
      printAnswer(data, { action: 'reload', area, dryRun }),
    );
}
