import type { Panel, PanelKind } from './panels.ts';
import type { Preferences, Prompt, View } from './views.ts';

export const WEB_PROTOCOL_VERSION = 1;

/** Where a client has got to in a session. */
export interface Bookmark {
  /** From the `session` event. Keep it as you would a password. */
  readonly key: string;
  /** The `sent` of the latest message. */
  readonly received: number;
}

/** One JSON object in each text frame. `hello` comes first. */
export type ClientMessage =
  | {
      readonly type: 'hello';
      readonly version: number;
      readonly token?: string;
      readonly panels?: readonly PanelKind[];
      /** Asks for a session that outlasts its socket: the one bookmarked if it still can be had, or else a new one. */
      readonly resume?: Partial<Bookmark>;
    }
  | { readonly type: 'line'; readonly text: string }
  /** Lets the server forget what has arrived. It is always answered, if only with no events. */
  | { readonly type: 'ack'; readonly received: number };

export type ServerEvent =
  /** Answers `resume`. If `resumed`, the rest of its message is what was missed. */
  | { readonly type: 'session'; readonly key: string; readonly resumed: boolean }
  | { readonly type: 'view'; readonly view: View }
  /** Ends the reply to `hello` or to a line. */
  | { readonly type: 'prompt'; readonly prompt: Prompt }
  /** The prompt's text has changed between replies, as it does in a fight. */
  | { readonly type: 'promptChanged'; readonly prompt: Prompt }
  /** Sent in a later `hello`, the token resumes this character. */
  | { readonly type: 'loggedIn'; readonly name: string; readonly token?: string }
  | { readonly type: 'preferences'; readonly preferences: Preferences }
  /** Only of the kinds that `hello` asked for. */
  | { readonly type: 'panel'; readonly panel: Panel }
  /** The session is over for good: do not reconnect unasked. */
  | { readonly type: 'goodbye' };

/** The counts of a resumable session, over all its sockets. */
export interface Progress {
  /** Events up to the end of this message, `session` aside. */
  readonly sent: number;
  /** Lines that have reached the server. Any later ones can be sent again after resuming. */
  readonly taken: number;
}

/** One JSON object in each text frame. */
export interface ServerMessage extends Partial<Progress> {
  readonly version: number;
  readonly events: readonly ServerEvent[];
}

/** The page has no field for this question, so it hands over to its command line. */
export const INVITATION_PROMPT = 'Invitation code: ';
