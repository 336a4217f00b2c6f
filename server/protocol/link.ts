import type { Report, WorldRequest } from './control.ts';
import type { Measures } from './measures.ts';
import type { Panel, PanelKind } from './panels.ts';
import type { Preferences, Prompt, View } from './views.ts';

/** The gateway outlives the world's code, so both must speak the same version. */
export const LINK_VERSION = 3;

/** Messages to the world. Past this it had better begin, while the gateway goes on reading. */
export const LARGEST_BATCH = 200;

export const NEEDS_NEW_GATEWAY = 'The new code needs a new gateway: stop the server and start it again.';

/** One connection. A gateway never uses a number twice. */
export type SessionId = number;

export interface WorldOptions {
  readonly paths: readonly string[];
  readonly lenient?: boolean;
  /** Reload the areas whenever their files change. */
  readonly watch?: boolean;
  readonly dataFolder: string;
  readonly seed?: number;
  /** Checked values by key, such as `world.start`. */
  readonly settings: Readonly<Record<string, unknown>>;
}

export interface Peer {
  readonly session: SessionId;
  readonly address: string;
  readonly client: 'telnet' | 'web';
}

/** One of the commands that a typed line stands for. */
export interface Step {
  readonly line: string;
  /** If it fails, all that follows would happen in the wrong place. */
  readonly isOnRoute?: true;
}

/** Asks a world that has not been started for its version. This and its answer are the same in every version. */
export interface Probe {
  readonly type: 'probe';
}

/** Messages cross the link in batches: each IPC message is an array of these. */
export type GatewayMessage =
  /** Always first. `gateway` is unique to this run of the gateway. Nothing else is sent before `ready`. */
  | { readonly type: 'start'; readonly version: number; readonly gateway: string; readonly options: WorldOptions }
  /** A new connection, answered like a line. A valid `token` logs it straight in. */
  | {
      readonly type: 'open';
      readonly number: number;
      readonly peer: Peer;
      readonly token?: string;
      /** It has read an earlier world's greeting and typed nothing, so it needs only the prompt. */
      readonly isGreeted?: boolean;
    }
  /** After a restart, a connection that had logged in. Answered like a line. */
  | { readonly type: 'reattach'; readonly number: number; readonly peer: Peer; readonly name: string }
  /** A session has one numbered message in flight at most: the next waits for its `done`. */
  | {
      readonly type: 'line';
      readonly number: number;
      readonly session: SessionId;
      readonly text: string;
      /** From `unfinished`. Only these are run. */
      readonly rest?: readonly Step[];
    }
  /** The panels that the client shows, in place of any earlier choice. All are sent afresh, once it has logged in. */
  | { readonly type: 'wants'; readonly session: SessionId; readonly kinds: readonly PanelKind[] }
  | { readonly type: 'close'; readonly session: SessionId }
  | { readonly type: 'request'; readonly id: number; readonly request: WorldRequest }
  /** Save and exit. */
  | { readonly type: 'stop' };

export interface WorldSummary {
  readonly areas: number;
  readonly rooms: number;
  readonly hasAdmin: boolean;
  /** Skipped files and warnings, for whoever started the server. */
  readonly notes: readonly string[];
}

export type LogLevel = 'debug' | 'info' | 'warn' | 'error';

/** These cross in batches too, each in the form that `pack` gives it. */
export type WorldMessage =
  /** The answer to a `Probe`. */
  | { readonly type: 'speaks'; readonly version: number }
  /** `committed` holds the numbers of this gateway's lines that took effect but may not have been answered. */
  | {
      readonly type: 'ready';
      readonly summary: WorldSummary;
      readonly committed: readonly number[];
      /** Those of which only the first commands did. */
      readonly unfinished?: readonly number[];
    }
  /** A commit has failed. Nothing that waited for it has been sent, and the world exits. */
  | { readonly type: 'cannotSave'; readonly reason: string }
  /** The world cannot start, and exits. */
  | { readonly type: 'failed'; readonly lines: readonly string[] }
  | { readonly type: 'show'; readonly to: readonly SessionId[]; readonly view: View }
  /** Ends the reply to the session's message in flight. */
  | { readonly type: 'done'; readonly session: SessionId; readonly prompt: Prompt }
  /** A world that is stopping hands the line in flight back, for the next one. Without `rest`, none of it has run. */
  | { readonly type: 'unfinished'; readonly session: SessionId; readonly rest?: readonly Step[] }
  /** The prompt has changed between replies, as it does in a fight. */
  | { readonly type: 'prompt'; readonly session: SessionId; readonly prompt: Prompt }
  | { readonly type: 'panel'; readonly session: SessionId; readonly panel: Panel }
  /** Only web sessions get a `token`, with which the page comes back after a dropped link. */
  | { readonly type: 'loggedIn'; readonly session: SessionId; readonly name: string; readonly token?: string }
  | { readonly type: 'preferences'; readonly session: SessionId; readonly preferences: Preferences }
  /** Send what is pending and close. The client should not come back by itself. */
  | { readonly type: 'disconnect'; readonly session: SessionId }
  | { readonly type: 'report'; readonly id: number; readonly report: Report }
  | {
      readonly type: 'log';
      readonly level: LogLevel;
      readonly message: string;
      readonly fields: Readonly<Record<string, unknown>>;
    }
  /** Sent about once a second, to show that the loop turns. */
  | { readonly type: 'alive'; readonly measures?: Measures }
  /** An admin asks for a new world, and is told how that went. */
  | { readonly type: 'restart'; readonly askedBy: SessionId }
  /** An admin or a signal asks for the whole server to stop. */
  | { readonly type: 'shutdown' };
