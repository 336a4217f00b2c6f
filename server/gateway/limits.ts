import type { ConnectionLimits } from './connection.ts';

export interface Limits extends ConnectionLimits {
  readonly connections: number;
  readonly connectionsPerAddress: number;
  readonly commandsPerSecond: number;
  /** How many of one player's lines may wait their turn. */
  readonly queuedLines: number;
}
