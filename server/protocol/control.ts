import type { AdminAnswer, AdminRequest } from './admin.ts';
import type { BuildDetails, BuildRequest, Editor } from './building.ts';
import type { ModerationRequest } from './moderation.ts';
import type { ChartedArea } from './panels.ts';

export const ROLES = ['player', 'builder', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export type AccountChange =
  | { readonly action: 'create'; readonly name: string; readonly password: string; readonly role: Role }
  | { readonly action: 'password'; readonly name: string; readonly password: string }
  | { readonly action: 'role'; readonly name: string; readonly role: Role }
  | { readonly action: 'import'; readonly name: string; readonly secretHash: string; readonly imported: string };

/** What the command line or the gateway asks of a running world. */
export type WorldRequest =
  | { readonly kind: 'reload'; readonly area?: string }
  | { readonly kind: 'account'; readonly change: AccountChange }
  | { readonly kind: 'deleteAccount'; readonly name: string }
  | { readonly kind: 'build'; readonly editor: Editor; readonly request: BuildRequest }
  | { readonly kind: 'admin'; readonly request: AdminRequest }
  | { readonly kind: 'moderation'; readonly request: ModerationRequest }
  | { readonly kind: 'chart' };

/** How a request went, as lines to print. */
export interface Report extends BuildDetails {
  readonly ok: boolean;
  readonly lines: readonly string[];
  /** The answer to `admin`. */
  readonly admin?: AdminAnswer;
  /** The answer to `chart`. */
  readonly chart?: readonly ChartedArea[];
}

export const refused = (why: string): Report => ({ ok: false, lines: [why] });

export interface ServerStatus {
  readonly gatewayPid: number;
  /** Null while no world is running. */
  readonly worldPid: number | null;
  /** How many are logged in. */
  readonly players: number;
  readonly connections: number;
  readonly telnetPort: number;
  readonly webPort: number;
  /** Telnet over TLS, if that is set up. */
  readonly tlsPort?: number;
  readonly uptimeSeconds: number;
}
