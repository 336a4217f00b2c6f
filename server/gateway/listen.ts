import { once } from 'node:events';
import type { Server, Socket } from 'node:net';
import { codeOf } from '../protocol/errors.ts';
import { StartupError } from './errors.ts';
import type { Log } from './log.ts';

/** The system lowers this to its own maximum. */
const BACKLOG = 65_535;
const PARTING_MS = 1000;
const FREE_PORT_TRIES = 10;
const NO_IPV6 = ['EADDRNOTAVAIL', 'EAFNOSUPPORT', 'EPROTONOSUPPORT'];

export interface Place {
  /** `localhost` stands for loopback over both IPv4 and IPv6. */
  readonly host: string;
  readonly port: number;
  /** The option that chooses another port. */
  readonly option: string;
}

export interface Listener {
  readonly port: number;
  /** Takes no more connections, and gives those that are open a moment to end. */
  close(): Promise<void>;
}

export function isLoopback(host: string): boolean {
  return /^(?:(?:.+\.)?localhost|127(?:\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

export function portOf(server: Server): number {
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('The server is not listening on a port.');
  return address.port;
}

function explain(error: unknown, { host, port, option }: Place): StartupError {
  const code = codeOf(error);
  if (code === 'EADDRINUSE') {
    return new StartupError(`Port ${port} is already in use. Stop what is using it, or choose another with ${option}.`);
  }
  if (code === 'EACCES') return new StartupError(`You may not use port ${port}. Choose one above 1023 with ${option}.`);
  return new StartupError(`Cannot listen on "${host}" (${code}). Give --host an address of this computer, or 0.0.0.0.`);
}

async function bind(server: Server, host: string, port: number): Promise<Server> {
  await once(server.listen({ host, port, backlog: BACKLOG }), 'listening');
  return server;
}

async function bindLoopback(create: () => Server, port: number, triesLeft: number): Promise<[Server, ...Server[]]> {
  const first = await bind(create(), '127.0.0.1', port);
  try {
    return [first, await bind(create(), '::1', portOf(first))];
  } catch (error) {
    if (NO_IPV6.includes(codeOf(error))) return [first];
    first.close();
    // A port that is free over IPv4 may be taken over IPv6.
    if (port === 0 && triesLeft > 1) return bindLoopback(create, port, triesLeft - 1);
    throw error;
  }
}

export async function listen(create: () => Server, place: Place, log: Log): Promise<Listener> {
  const sockets = new Set<Socket>();
  const tracked = (): Server =>
    create().on('connection', (socket) => {
      sockets.add(socket);
      socket.once('close', () => sockets.delete(socket));
    });

  let servers: [Server, ...Server[]];
  try {
    servers =
      place.host === 'localhost'
        ? await bindLoopback(tracked, place.port, FREE_PORT_TRIES)
        : [await bind(tracked(), place.host, place.port)];
  } catch (error) {
    throw explain(error, place);
  }
  for (const server of servers) {
    server.on('error', (error) => log.error({ code: codeOf(error) }, 'A connection could not be accepted.'));
  }

  return {
    port: portOf(servers[0]),
    async close() {
      const deadline = setTimeout(() => sockets.forEach((socket) => socket.destroy()), PARTING_MS);
      await Promise.all(servers.map((server) => new Promise((resolve) => server.close(resolve))));
      clearTimeout(deadline);
    },
  };
}
