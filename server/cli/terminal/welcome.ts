import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { resolve } from 'node:path';
import { isLoopback } from '../../gateway/listen.ts';
import type { WorldSummary } from '../../protocol/link.ts';
import { counted } from '../../protocol/text.ts';
import { DEFAULT_DATA_FOLDER } from '../control.ts';
import { quotedForShell } from './shell.ts';

export interface Welcome {
  readonly summary: WorldSummary;
  readonly host: string;
  readonly telnetPort: number;
  readonly webPort: number;
  readonly tlsPort?: number | undefined;
  readonly dataFolder: string;
  readonly interfaces: readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[];
  /** What runs this program in the owner's shell, such as `mudwright`. */
  readonly program: string;
}

const EVERY_ADDRESS = ['0.0.0.0', '::'];

function waysIn(host: string, { telnetPort, webPort, tlsPort }: Welcome): string[] {
  return [
    `  In a terminal: telnet ${host} ${telnetPort}`,
    `  In a browser:  http://${isIPv6(host) ? `[${host}]` : host}:${webPort}`,
    ...(tlsPort === undefined ? [] : [`  In a MUD client, with TLS: ${host}, port ${tlsPort}`]),
  ];
}

function howToJoin(welcome: Welcome): string[] {
  const { host, interfaces } = welcome;
  if (isLoopback(host)) {
    const others = 'Only this computer can join. To let others on your network in, start with --host 0.0.0.0';
    return ['To play:', ...waysIn(host, welcome), others];
  }
  if (!EVERY_ADDRESS.includes(host)) return ['To play, here or from your network:', ...waysIn(host, welcome)];
  const local = interfaces.filter(({ family, internal }) => family === 'IPv4' && !internal);
  return [
    'To play on this computer:',
    ...waysIn('localhost', welcome),
    local.length > 0 ? 'Others on your network can join:' : 'This computer is not on a network just now.',
    ...local.flatMap(({ address }) => waysIn(address, welcome)),
  ];
}

function howToMakeAdmin({ dataFolder, program }: Welcome): string[] {
  const data = resolve(dataFolder) === resolve(DEFAULT_DATA_FOLDER) ? '' : ` --data ${quotedForShell(dataFolder)}`;
  return [
    'There is no admin yet. To make one, run this in another terminal:',
    `  ${program} account create NAME --role admin${data}`,
  ];
}

/** What the server prints once it is ready. */
export function welcomeText(welcome: Welcome): string {
  const { areas, rooms, notes, hasAdmin } = welcome.summary;
  const paragraphs = [
    notes,
    [`Mudwright is running, with ${counted(rooms, 'room')} in ${counted(areas, 'area')}.`],
    howToJoin(welcome),
    hasAdmin ? [] : howToMakeAdmin(welcome),
    ['Press Ctrl+C to stop.'],
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n');
}
