import type { Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { FELL_BEHIND, LimitLog } from '../limit-log.ts';
import type { Limits } from '../limits.ts';
import type { Log } from '../log.ts';
import type { MetricsSetup } from '../metrics/access.ts';
import type { Switchboard } from '../sessions/switchboard.ts';
import type { AdminSetup } from './admin/index.ts';
import { addressFinder } from './client-address.ts';
import { limitedServer, refuse } from './limited-server.ts';
import { MapFile, type Charting } from './map-file.ts';
import { isOriginAllowed, type OriginPolicy } from './origin.ts';
import { PageFiles } from './page-files.ts';
import { Resumables } from './resumables.ts';
import { pathOf, route } from './routes.ts';
import { chooseSubProtocol, terminalStream } from './terminal-streams.ts';
import { WebConnection } from './web-connection.ts';

/** A client that takes longer to answer a close is cut off, so that refused sockets do not pile up. */
const PARTING = { closeTimeout: 5000 };
/** Each piece of a message costs memory, however small it is. */
const MOST_PIECES = 1024;

export interface WebSetup extends OriginPolicy, Omit<AdminSetup, 'addressOf'>, MetricsSetup {
  readonly pageFolder: string;
  readonly limits: Limits;
  readonly log: Log;
  readonly webProxies?: readonly string[];
  readonly switchboard: Switchboard;
  readonly hidesMap?: boolean;
  readonly chart: Charting;
  /** Takes a client that speaks telnet through the WebSocket. */
  admitTerminal(stream: Duplex, address: string, localAddress: string | undefined): void;
}

function admit(
  socket: WebSocket,
  { address, localAddress }: { address: string; localAddress: string | undefined },
  setup: WebSetup,
  resumables: Resumables<WebConnection>,
): void {
  const { switchboard, limits } = setup;
  const terminal = terminalStream(socket, limits.outputBacklog);
  if (terminal) return setup.admitTerminal(terminal, address, localAddress);
  const greeted = (token: string | undefined): void => session?.begin(token);
  const session = switchboard.accept(
    (listener) => new WebConnection(socket, { address, limits, listener, greeted, resumables }),
  );
}

/** Returns a maker of HTTP servers, since each address needs its own. */
export function webServers(setup: WebSetup): () => Server {
  const { limits, log, webProxies = [] } = setup;
  const limitLog = new LimitLog(log);
  const addressOf = addressFinder(webProxies, log);
  const map = setup.hidesMap ? undefined : new MapFile(setup.chart);
  const site = {
    files: new PageFiles(setup.pageFolder),
    map,
    admin: { ...setup, addressOf },
    metrics: setup,
    isHealthy: () => setup.isHealthy(),
  };
  const resumables = new Resumables<WebConnection>();
  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: limits.messageBytes,
    maxFragments: MOST_PIECES,
    maxBufferedChunks: MOST_PIECES,
    ...PARTING,
    // One message from each client in a turn of the loop, so that a flood waits behind everyone else.
    allowSynchronousEvents: false,
    handleProtocols: chooseSubProtocol,
  });

  return () => {
    const server = limitedServer(limits, (request, response) => void route(request, response, site));
    return server.on('upgrade', (request, socket, head) => {
      if (pathOf(request) !== '/ws') return refuse(socket, 404, 'The WebSocket is at /ws.');
      if (!isOriginAllowed(request.headers, setup)) {
        return refuse(socket, 403, 'This page may not connect. The setting web.origins can allow it.');
      }
      sockets.handleUpgrade(request, socket, head, (opened) => {
        const address = addressOf(request);
        opened.on(FELL_BEHIND, () => limitLog.fellBehind(address));
        admit(opened, { address, localAddress: request.socket.localAddress }, setup, resumables);
      });
    });
  };
}
