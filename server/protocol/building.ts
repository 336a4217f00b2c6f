import type { Role } from './control.ts';
import type { ChartedRoom } from './panels.ts';

/** Who asks. The server's owner at the command line is `CONSOLE`. */
export interface Editor {
  readonly name: string;
  readonly role: Role;
}

export const CONSOLE: Editor = { name: 'the console', role: 'admin' };

/** What a part of an area is. */
export type PartKind = 'room' | 'object' | 'creature';

/** One change to one area's file. A `label` is within that area, and `to` is a label or a full id. */
export type AreaEdit =
  | { readonly op: 'add'; readonly kind: PartKind; readonly label: string; readonly name: string }
  /** Takes with it this area's exits, resets and the like that would be left pointing at nothing. */
  | { readonly op: 'delete'; readonly kind: PartKind; readonly label: string }
  /** `key` is one of the native format's, with dots for a way down. With no `value` the key is removed. */
  | {
      readonly op: 'set';
      readonly kind: PartKind;
      readonly label: string;
      readonly key: string;
      readonly value?: unknown;
    }
  | { readonly op: 'setArea'; readonly key: string; readonly value?: unknown }
  | { readonly op: 'link'; readonly room: string; readonly direction: string; readonly to: string }
  | { readonly op: 'unlink'; readonly room: string; readonly direction: string }
  | {
      readonly op: 'place' | 'unplace';
      readonly kind: 'object' | 'creature';
      readonly what: string;
      readonly room: string;
    };

/** All that the game, the admin page and the command line can ask about areas. */
export type BuildRequest =
  | { readonly action: 'reload'; readonly area?: string; readonly dryRun?: boolean }
  | { readonly action: 'history' | 'undo'; readonly area: string }
  /** From the version before the latest, unless numbers from `history` are given. */
  | { readonly action: 'diff'; readonly area: string; readonly from?: number; readonly to?: number }
  /** The edits of several areas, by id, are applied together or not at all. `summary` goes into the history. */
  | { readonly action: 'edit'; readonly edits: Readonly<Record<string, readonly AreaEdit[]>>; readonly summary: string }
  | { readonly action: 'source'; readonly area: string }
  /** The problems and the plan for this text in place of the area's file. Nothing is written. */
  | { readonly action: 'preview'; readonly area: string; readonly text: string }
  /** Refused unless the file still has the `fingerprint` that `source` gave. */
  | { readonly action: 'save'; readonly area: string; readonly text: string; readonly fingerprint: string }
  | { readonly action: 'new'; readonly area: string; readonly name?: string }
  /** `adopt` makes an area editable: it converts another format, or copies a bundled file. */
  | { readonly action: 'publish' | 'adopt'; readonly area: string }
  | { readonly action: 'grant' | 'revoke'; readonly area: string; readonly builder: string }
  | { readonly action: 'areas' }
  | { readonly action: 'plan'; readonly area: string };

export interface FileProblem {
  readonly severity: 'error' | 'warning';
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

interface AreaVersion {
  readonly number: number;
  readonly who: string;
  /** In ISO 8601. */
  readonly when: string;
  readonly summary: string;
}

export interface AreaListing {
  readonly id: string;
  readonly name: string;
  readonly file: string;
  readonly format: string;
  readonly rooms: number;
  readonly players: number;
  readonly isDraft: boolean;
  /** It is granted to whoever asks. */
  readonly mayEdit: boolean;
  readonly grantedTo: readonly string[];
  readonly needsAdopting: boolean;
  readonly problems: readonly FileProblem[];
}

export interface PlannedRoom extends ChartedRoom {
  readonly id: string;
  /** This and the description are as a file would have them, with their colours. */
  readonly writtenName: string;
  readonly description: string;
  /** The full id of the room in each direction, in this area or another. */
  readonly leadsTo: Readonly<Record<string, string>>;
}

/** What a report on a `BuildRequest` carries besides its lines. */
export interface BuildDetails {
  readonly problems?: readonly FileProblem[];
  readonly versions?: readonly AreaVersion[];
  readonly source?: { readonly file: string; readonly text: string; readonly fingerprint: string };
  readonly areas?: readonly AreaListing[];
  /** The answer to `plan`: an area's rooms, laid out. */
  readonly rooms?: readonly PlannedRoom[];
  /** The request was refused until this area has been adopted. */
  readonly mustAdopt?: string;
}
