import type { Changes } from '../engine/index.ts';
import type { Role } from '../protocol/control.ts';

export interface TokenRow {
  readonly hash: string;
  readonly expiresAt: number;
  /** Such a token opens the admin page and not the game. */
  readonly scope?: 'admin';
}

export interface AccountRow {
  /** The name in lower case. */
  readonly key: string;
  readonly name: string;
  readonly role: Role;
  readonly guest: boolean;
  /** Of the password, of a guest's code, or of a one-time code. */
  readonly secretHash: string;
  /** Absent until the first login. */
  readonly character: number | undefined;
  /** The old server's player file, until the first login makes a character of it. */
  readonly imported?: string;
  readonly createdAt: number;
  /** What browsers come back with. */
  readonly tokens: readonly TokenRow[];
}

export interface AccountChanges {
  readonly written: readonly AccountRow[];
  readonly removed: readonly string[];
}

/** One transaction. */
export interface Batch {
  readonly world?: Changes;
  readonly accounts?: AccountChanges;
  /** Small JSON values by key. */
  readonly meta?: Readonly<Record<string, unknown>>;
}

export type Synchronous = 'normal' | 'full';

/** Commits batches in order, one at a time. */
export interface Writer {
  commit(batch: Batch): Promise<void>;
  close(): Promise<void>;
}
