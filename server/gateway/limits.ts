import type { ConnectionLimits } from './connection.ts';

export interface Limits extends ConnectionLimits {
  readonly connections: number;
  readonly connectionsPerAddress: number;
  readonly commandsPerSecond: number;
  /** How many of one player's lines may wait their turn. */
  readonly queuedLines: number;
  /** From connecting to being logged in. 0 means no limit. */
  readonly loginSeconds: number;
  /** How long a player may type nothing. 0 means no limit. */
  readonly idleMinutes: number;
  /** For a TLS handshake, or an HTTP request's headers. */
  readonly handshakeSeconds: number;
  /** For a whole HTTP request to arrive, and the longest that its answer may go unread. */
  readonly requestSeconds: number;
  readonly headerBytes: number;
  /** The body of a builder's request. */
  readonly uploadBytes: number;
  /** One WebSocket message from a client. */
  readonly messageBytes: number;
}
