/** Where the bounds cross, `least` wins. */
export function clamp(value: number, least: number, most = Infinity): number {
  return Math.max(least, Math.min(most, value));
}

/** Red, green and blue of `#rrggbb`. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16) || 0);
}
