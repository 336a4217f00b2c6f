export interface SourceDraft {
  readonly text: string;
  /** The file as it was when the typing began. */
  readonly base: { readonly text: string; readonly fingerprint: string };
}

export interface RoomDraft {
  readonly name?: string;
  readonly description?: string;
}

/** Unsaved text, which outlasts a change of view and the end of a session. */
export class Drafts {
  /** By area. */
  readonly sources = new Map<string, SourceDraft>();
  /** By area: text that made way for a newer file. */
  readonly setAside = new Map<string, string>();
  /** By the room's full id. */
  readonly rooms = new Map<string, RoomDraft>();

  get isEmpty(): boolean {
    return this.sources.size + this.setAside.size + this.rooms.size === 0;
  }
}
