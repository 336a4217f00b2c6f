/** Ends a terminal's key-at-a-time mode, whatever is open. */
export const KEY_EXIT = 'key exit';

/** How many taps may wait their turn. More would carry a miner on long after the key was let go. */
export const MOST_WAITING_TAPS = 8;

const TAP = /^key (?:\S|left|right|up|down|enter|escape|space|backspace|cell \d+ \d+)$/u;

/** Whether the line is a key or a click, other than `KEY_EXIT`. */
export function isTap(line: string): boolean {
  return TAP.test(line);
}
