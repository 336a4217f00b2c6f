import { createContext } from 'preact';

/** What a click anywhere on the page can do. */
export interface Controls {
  /** Sends a command as if it had been typed. False if there is no link to send it on. */
  readonly send: (line: string) => boolean;
  /** Sends a command that was not written for people to read, such as `look #12`, and shows `label` for it. */
  readonly sendAs: (line: string, label: string) => boolean;
  /** Sends a key or a button of a game, and shows nothing for it. */
  readonly press: (line: string) => void;
  /** Puts a command in the input, for the player to finish. */
  readonly suggest: (line: string) => void;
}

export const ControlsContext = createContext<Controls>({
  send: () => false,
  sendAs: () => false,
  press() {},
  suggest() {},
});

/** For `onMouseDown`: a click on a shortcut leaves the caret in the command input. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}
