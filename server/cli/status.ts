import { Command } from 'commander';
import type { ServerStatus } from '../protocol/control.ts';
import { counted } from '../protocol/text.ts';
import { dataOption, demandOfServer } from './control.ts';
import { Failure } from './failure.ts';

function duration(seconds: number): string {
  if (seconds < 120) return counted(seconds, 'second');
  if (seconds < 7200) return counted(Math.floor(seconds / 60), 'minute');
  if (seconds < 172_800) return counted(Math.floor(seconds / 3600), 'hour');
  return counted(Math.floor(seconds / 86_400), 'day');
}

function describe(status: ServerStatus): string {
  const world = status.worldPid === null ? 'is not running' : `is process ${status.worldPid}`;
  return [
    `The server has been running for ${duration(status.uptimeSeconds)}.`,
    `It has ${counted(status.players, 'player')} and ${counted(status.connections, 'connection')}.`,
    `Telnet is on port ${status.telnetPort} and the browser client on port ${status.webPort}.`,
    `The gateway is process ${status.gatewayPid} and the world ${world}.`,
  ].join('\n');
}

export function statusCommand(): Command {
  return new Command('status')
    .description('show whether the server is running, and how many are playing')
    .addOption(dataOption())
    .option('--json', 'print one JSON object')
    .action(async ({ data, json }: { data: string; json?: boolean }) => {
      const { status } = await demandOfServer(data, { kind: 'status' });
      if (!status) throw new Failure('The server did not give its status.');
      console.log(json ? JSON.stringify(status) : describe(status));
    });
}
