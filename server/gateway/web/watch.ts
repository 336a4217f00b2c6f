import type { WebSocket } from 'ws';
import { FELL_BEHIND } from '../limit-log.ts';

const PING_MS = 30_000;

export function dropIfBehind(socket: WebSocket, outputBacklog: number): void {
  if (socket.bufferedAmount <= outputBacklog) return;
  socket.emit(FELL_BEHIND);
  socket.terminate();
}

/** Drops a client that misses a ping, or has not begun by the time of the first. */
export function watch(socket: WebSocket, outputBacklog: number, hasBegun = (): boolean => true): void {
  let hasAnsweredPing = true;
  const heartbeat = setInterval(() => {
    if (!hasAnsweredPing || !hasBegun()) return socket.terminate();
    hasAnsweredPing = false;
    socket.ping();
  }, PING_MS);
  socket.on('pong', () => (hasAnsweredPing = true));
  // Each ping is answered, so pings alone could fill the backlog.
  socket.on('ping', () => dropIfBehind(socket, outputBacklog));
  socket.once('close', () => clearInterval(heartbeat));
}
