import { Option } from 'commander';
import { askServer } from '../gateway/control/client.ts';
import type { ConsoleRequest, ControlAnswer, ControlRequest } from '../gateway/control/wire.ts';
import { CONSOLE } from '../protocol/building.ts';
import type { Report } from '../protocol/control.ts';
import { Failure } from './failure.ts';

export const DEFAULT_DATA_FOLDER = './data';

export function dataOption(): Option {
  return new Option('--data <dir>', 'the folder that holds accounts and saved state').default(DEFAULT_DATA_FOLDER);
}

/** Undefined means that no server runs on the folder. */
export function requestServer(dataFolder: string, request: ControlRequest): Promise<Report | undefined> {
  return askServer(dataFolder, request);
}

/** The answer of a server that must be running, to a request that must succeed. */
export async function demandOfServer(dataFolder: string, request: ControlRequest): Promise<ControlAnswer> {
  const answer = await askServer(dataFolder, request);
  if (!answer) throw new Failure(`No server is running on ${dataFolder}. If yours uses another folder, add --data.`);
  if (!answer.ok) throw new Failure(answer.lines.join('\n'));
  return answer;
}

/** Asks the running server about its areas, as its owner. */
export async function printAnswer(dataFolder: string, request: ConsoleRequest): Promise<void> {
  const { lines } = await demandOfServer(dataFolder, { kind: 'build', editor: CONSOLE, request });
  console.log(lines.join('\n'));
}
