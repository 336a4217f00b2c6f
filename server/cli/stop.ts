import { Command } from 'commander';
import { dataOption, demandOfServer } from './control.ts';

export function stopCommand(): Command {
  return new Command('stop')
    .description('stop the running server, and wait until it has gone')
    .addOption(dataOption())
    .action(async ({ data }: { data: string }) => {
      const { lines } = await demandOfServer(data, { kind: 'stop' });
      console.log(lines.join('\n'));
    });
}
