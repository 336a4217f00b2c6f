import { channelsOf } from '../../../protocol/numbers.ts';
import type { GridColours } from '../../../protocol/mine-views.ts';

const LEAST_CONTRAST = 7;
const BACKGROUNDS = ['plain', 'input', 'highlight', 'highlightedInput'] as const;
/** A colour this close to black or white in every channel glares just as much. */
const NEAR = 16;

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a, b) / Math.min(a, b);
}

function isBlackAndWhite(pair: readonly string[]): boolean {
  const colours = pair.map(channelsOf);
  return (
    colours.some((colour) => Math.max(...colour) < NEAR) && colours.some((colour) => Math.min(...colour) > 255 - NEAR)
  );
}

/** Each background that the text is hard to read on, and why. */
export function colourFaults(colours: GridColours): { background: keyof GridColours; fault: string }[] {
  return BACKGROUNDS.flatMap((background) => {
    const pair = `The text colour ${colours.text} on the "${background}" colour ${colours[background]}`;
    const ratio = contrast(colours.text, colours[background]);
    if (isBlackAndWhite([colours.text, colours[background]]))
      return [{ background, fault: `${pair} pairs black with white, which glares. Try navy and cream.` }];
    if (ratio >= LEAST_CONTRAST) return [];
    const shown = Math.floor(ratio * 10) / 10;
    return [
      { background, fault: `${pair} has a contrast of ${shown} to 1. It needs at least ${LEAST_CONTRAST} to 1.` },
    ];
  });
}
