import type { BuildRequest, Editor } from './building.ts';
import type { Report, Role } from './control.ts';

export interface AuditEntry {
  /** In ISO 8601. */
  readonly when: string;
  readonly who: string;
  readonly action: string;
  /** What it was done to, and how it went. */
  readonly detail: string;
}

export interface Overview {
  /** `room` is a room's full id. */
  readonly players: readonly { readonly name: string; readonly room: string }[];
  /** What the latest pulses took, in milliseconds, oldest first. */
  readonly pulses: readonly number[];
  /** Changes when the areas do. */
  readonly edition: number;
}

/** The admin page's API. A POST is JSON, and a status other than 200 comes with a `Report` that says why. */
export interface AdminApi {
  'POST /admin/api/login': { body: { name: string; password: string }; answer: Editor };
  'POST /admin/api/logout': { body: Record<string, never>; answer: Report };
  'GET /admin/api/session': { answer: Editor };
  'GET /admin/api/overview': { answer: Overview };
  'POST /admin/api/build': { body: BuildRequest; answer: Report };
  /** For admins. Newest first. */
  'GET /admin/api/audit': { answer: readonly AuditEntry[] };
}

export type StaffRole = Exclude<Role, 'player'>;

/** What a session can ask. */
export type AdminErrand =
  | { readonly ask: 'session' | 'logout' | 'overview' | 'audit' }
  | { readonly ask: 'build'; readonly request: BuildRequest };

/** From the gateway to the world, which alone knows whose a token is. */
export type AdminRequest =
  | { readonly ask: 'login'; readonly name: string; readonly password: string; readonly address: string }
  | (AdminErrand & { readonly token: string; readonly least: StaffRole; readonly address?: string });

export interface AdminAnswer {
  /** As in HTTP. */
  readonly status: number;
  readonly body: AdminApi[keyof AdminApi]['answer'];
  /** The session's new token, or an empty one when it has ended. */
  readonly token?: string;
}

export const SESSION_SECONDS = 12 * 60 * 60;

export function adminRefusal(status: number, why: string): AdminAnswer {
  return { status, body: { ok: false, lines: [why] } };
}
