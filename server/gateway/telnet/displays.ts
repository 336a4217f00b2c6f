import type { Display } from '../../render/index.ts';

/** Clients choose their widths, so there is no other bound. Starting afresh only costs some sharing. */
const MOST_KEPT = 1000;
const displays = new Map<string, Display>();

/** The one object that stands for this display, so that all who see alike share one rendering. */
export function sharedDisplay(display: Display): Display {
  const key = JSON.stringify(display);
  const known = displays.get(key);
  if (known) return known;
  if (displays.size >= MOST_KEPT) displays.clear();
  displays.set(key, display);
  return display;
}
