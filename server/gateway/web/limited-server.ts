import { createServer, STATUS_CODES, type RequestListener, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { codeOf } from '../../protocol/errors.ts';
import { counted } from '../../protocol/text.ts';
import type { Limits } from '../limits.ts';

/** Sockets beyond the players' own, for fetching the page. */
const SPARE_SOCKETS = 2000;
const CHECK_MS = 1000;

/** Answers and hangs up, where there is no response object to do it with. */
export function refuse(socket: Duplex, status: number, why: string): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: ${why.length}`;
  socket.on('error', () => {}).end(`${head}\r\n\r\n${why}`, () => socket.destroy());
}

function refuseBadRequest(error: Error, socket: Duplex, limits: Limits): void {
  if (socket.writableEnded && socket.writableLength === 0) return;
  if (!socket.writable || socket.writableLength > 0) return void socket.destroy();
  switch (codeOf(error)) {
    case 'HPE_HEADER_OVERFLOW':
      return refuse(socket, 431, `The headers may have ${counted(limits.headerBytes, 'byte')} at most.`);
    case 'ERR_HTTP_REQUEST_TIMEOUT':
      return refuse(socket, 408, 'The request took too long to arrive.');
    default:
      return refuse(socket, 400, 'That is not HTTP. This port is for browsers; MUD clients use the telnet port.');
  }
}

/** Keeps the server to `most` sockets. A newcomer displaces whichever has gone longest without a request. */
export function capSockets(server: Server, most: number): void {
  /** Oldest first. WebSockets are left out: they have limits of their own. */
  const displaceable = new Set<Duplex>();
  let open = 0;
  server.on('connection', (socket) => {
    open++;
    displaceable.add(socket);
    socket.once('close', () => {
      open--;
      displaceable.delete(socket);
    });
    const [oldest] = displaceable;
    if (open <= most || !oldest) return;
    displaceable.delete(oldest);
    oldest.destroy();
  });
  server.on('request', ({ socket }) => displaceable.delete(socket) && displaceable.add(socket));
  server.on('upgrade', ({ socket }) => displaceable.delete(socket));
}

/** An HTTP server that slow, silent or oversized requests cannot tie up. */
export function limitedServer(limits: Limits, serve: RequestListener): Server {
  const requestTimeout = limits.requestSeconds * 1000;
  const server = createServer(
    {
      maxHeaderSize: limits.headerBytes,
      headersTimeout: Math.min(limits.handshakeSeconds * 1000, requestTimeout),
      requestTimeout,
      connectionsCheckingInterval: CHECK_MS,
    },
    (request, response) => {
      // An answer that is slow to make, such as a walkthrough's, is no fault of the client.
      response.on('timeout', () => response.headersSent && response.destroy());
      serve(request, response);
    },
  );
  // Ends a socket whose answer is not being read. The extra check lets a stalled request get its 408 first.
  server.timeout = requestTimeout + 2 * CHECK_MS;
  capSockets(server, limits.connections + SPARE_SOCKETS);
  return server.on('clientError', (error, socket) => refuseBadRequest(error, socket, limits));
}
