import { Command } from 'commander';
import { dataOption, demandOfServer } from './control.ts';

export function restartCommand(): Command {
  return new Command('restart')
    .description('restart the world on the code that is installed now, with nobody disconnected')
    .addOption(dataOption())
    .action(async ({ data }: { data: string }) => {
      const { lines } = await demandOfServer(data, { kind: 'restartWorld' });
      console.log(lines.join('\n'));
    });
}
