import { createServer, STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Limits } from '../limits.ts';
import type { Switchboard } from '../sessions/switchboard.ts';
import { isOriginAllowed, type OriginPolicy } from './origin.ts';
import { PageFiles } from './page-files.ts';
import { pathOf, route } from './routes.ts';
import { WebConnection } from './web-connection.ts';

/** Room for the longest line that can be allowed, and for a careless paste to get a polite refusal. */
const PAYLOAD_BYTES = 128 * 1024;
/** Sockets beyond the players' own, for fetching the page. */
const SPARE_SOCKETS = 2000;
const HEADERS_MS = 20_000;

export interface WebSetup extends OriginPolicy {
  readonly pageFolder: string;
  readonly limits: Limits;
  readonly switchboard: Switchboard;
  isHealthy(): boolean;
}

function refuseUpgrade(socket: Duplex, status: number, why: string): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: ${why.length}`;
  socket.on('error', () => {}).end(`${head}\r\n\r\n${why}`, () => socket.destroy());
}

function admit(socket: WebSocket, request: IncomingMessage, { switchboard, limits }: WebSetup): void {
  const address = request.socket.remoteAddress ?? 'unknown';
  const greeted = (token: string | undefined): void => session?.begin(token);
  const session = switchboard.accept((listener) => new WebConnection(socket, { address, limits, listener, greeted }));
}

/** Returns a maker of HTTP servers, since each address needs its own. */
export function webServers(setup: WebSetup): () => Server {
  const site = { files: new PageFiles(setup.pageFolder), isHealthy: () => setup.isHealthy() };
  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: PAYLOAD_BYTES,
    handleProtocols: () => false,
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
      sockets.handleUpgrade(request, socket, head, (opened) => admit(opened, request, setup));
    });
  };
}
