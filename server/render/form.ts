import type { Text } from '../protocol/text.ts';
import type { Display } from './display.ts';

/** How one kind of view reads as lines of text. */
export interface Form<Shown> {
  /** Finished lines, with ANSI colour or without, in Unicode or ASCII, as the display asks. */
  drawn(view: Shown, display: Display): string[];
  /** A record a line, with no layout. The caller makes the text safe and takes its colour away. */
  spoken(view: Shown): Text[];
}
