import { channelsOf } from '../protocol/numbers.ts';
import type { Display } from './display.ts';

/** The strengths of red, green and blue in the 6 by 6 by 6 cube of a 256-colour terminal. */
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const CUBE_START = 16;

function nearestLevel(channel: number): number {
  const distances = CUBE_LEVELS.map((level) => Math.abs(level - channel));
  return distances.indexOf(Math.min(...distances));
}

/** The first sixteen colours are never used, since each terminal's theme changes them. */
function codesOf(colour: string, display: Display): string {
  const channels = channelsOf(colour);
  if (display.depth === 'true') return `2;${channels.join(';')}`;
  return `5;${CUBE_START + channels.reduce((index, channel) => index * CUBE_LEVELS.length + nearestLevel(channel), 0)}`;
}

/** Sixteen colours cannot keep pale shades apart, so what relies on them must use marks there. */
export function hasShades({ colour, depth }: Display): boolean {
  return colour && depth !== '16';
}

/** Printable text in two `#rrggbb` colours, or the nearest that the display has. */
export function paintRgb(text: string, colours: { ink: string; paper: string }, display: Display): string {
  return `\x1b[38;${codesOf(colours.ink, display)};48;${codesOf(colours.paper, display)}m${text}\x1b[0m`;
}
