import { createServer, STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Limits } from '../limits.ts';
import type { MetricsSetup } from '../metrics/access.ts';
import type { Switchboard } from '../sessions/switchboard.ts';
import type { AdminSetup } from './admin/index.ts';
import { MapFile, type Charting } from './map-file.ts';
import { isOriginAllowed, type OriginPolicy } from './origin.ts';
import { PageFiles } from './page-files.ts';
import { Resumables } from './resumables.ts';
import { pathOf, route } from './routes.ts';
import { chooseSubProtocol, terminalStream } from './terminal-streams.ts';
import { WebConnection } from './web-connection.ts';

/** Room for the longest line that can be allowed, and for a careless paste to get a polite refusal. */
const PAYLOAD_BYTES = 128 * 1024;
/** Sockets beyond the players' own, for fetching the page. */
const SPARE_SOCKETS = 2000;
const HEADERS_MS = 20_000;

export interface WebSetup extends OriginPolicy, AdminSetup, MetricsSetup {
  readonly pageFolder: string;
  readonly limits: Limits;
  readonly switchboard: Switchboard;
  readonly hidesMap?: boolean;
  readonly chart: Charting;
  /** Takes a client that speaks telnet through the WebSocket. */
  admitTerminal(stream: Duplex, address: string, localAddress: string | undefined): void;
}

function refuseUpgrade(socket: Duplex, status: number, why: string): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: ${why.length}`;
  socket.on('error', () => {}).end(`${head}\r\n\r\n${why}`, () => socket.destroy());
}

function admit(
  socket: WebSocket,
  request: IncomingMessage,
  setup: WebSetup,
  resumables: Resumables<WebConnection>,
): void {
  const { switchboard, limits } = setup;
  const address = request.socket.remoteAddress ?? 'unknown';
  const terminal = terminalStream(socket, limits.outputBacklog);
  if (terminal) return setup.admitTerminal(terminal, address, request.socket.localAddress);
  const greeted = (token: string | undefined): void => session?.begin(token);
  const session = switchboard.accept(
    (listener) => new WebConnection(socket, { address, limits, listener, greeted, resumables }),
  );
}

/** Returns a maker of HTTP servers, since each address needs its own. */
export function webServers(setup: WebSetup): () => Server {
  const map = setup.hidesMap ? undefined : new MapFile(setup.chart);
  const site = {
    files: new PageFiles(setup.pageFolder),
    map,
    admin: setup,
    metrics: setup,
    isHealthy: () => setup.isHealthy(),
  };
  const resumables = new Resumables<WebConnection>();
  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: PAYLOAD_BYTES,
    handleProtocols: chooseSubProtocol,
  });

  return () => {
    const server = createServer(
      { headersTimeout: HEADERS_MS },
      (request, response) => void route(request, response, site),
    );
    server.maxConnections = setup.limits.connections + SPARE_SOCKETS;
    return server.on('upgrade', (request, socket, head) => {
      if (pathOf(request) !== '/ws') return refuseUpgrade(socket, 404, 'The WebSocket is at /ws.');
      if (!isOriginAllowed(request.headers, setup)) {
        return refuseUpgrade(socket, 403, 'This page may not connect. The setting web.origins can allow it.');
      }
      sockets.handleUpgrade(request, socket, head, (opened) => admit(opened, request, setup, resumables));
    });
  };
}
