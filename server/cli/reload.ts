import { Command } from 'commander';
import { dataOption, demandOfServer } from './control.ts';

export function reloadCommand(): Command {
  return new Command('reload')
    .description('have the running server read its area files again')
    .argument('[area]', 'the id of one area; without it, all of them')
    .addOption(dataOption())
    .action(async (area: string | undefined, { data }: { data: string }) => {
      const { lines } = await demandOfServer(data, { kind: 'reload', area });
      console.log(lines.join('\n'));
    });
}
