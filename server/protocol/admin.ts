import type { BuildRequest, Editor } from './building.ts';
import type { Report } from './control.ts';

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
