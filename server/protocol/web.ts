import type { Panel, PanelKind } from './panels.ts';
import type { Preferences, Prompt, View } from './views.ts';

export const WEB_PROTOCOL_VERSION = 1;

/** One JSON object in each text frame. `hello` comes first. */
export type ClientMessage =
  | {
      readonly type: 'hello';
      readonly version: number;
      readonly token?: string;
      readonly panels?: readonly PanelKind[];
    }
  | { readonly type: 'line'; readonly text: string };

export type ServerEvent =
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

/** One JSON object in each text frame. */
export interface ServerMessage {
  readonly version: number;
  readonly events: readonly ServerEvent[];
}
