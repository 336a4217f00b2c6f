import type { ScrollView } from './scene-views.ts';
import type { Text } from './text.ts';

/** The star for each of the lowest draws. Any higher draw is empty sky. */
export const STARS = ['\u2606', '\u2606', '\u2606', '\u2727', '\u02f3', '\u0f1a'] as const;
export const STAR_ROW_PAUSE_MS = 10;
export const LONGEST_SCROLL = 1000;
const FIRST_SPACING = 80;
const SPACING_GROWTH = 5;
const SCENE_FROM_END = 20;

export type ScrollRow = { readonly stars: string } | { readonly scene: Text };
/** A whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** A sky that thins row by row. The scene takes the place of one row: the first, if the scroll is short. */
export function starScroll(length: number, width: number, scene: Text, random: Random): ScrollRow[] {
  const sceneAt = Math.max(0, length - SCENE_FROM_END);
  let spacing = FIRST_SPACING;
  return Array.from({ length: Math.max(1, length) }, (_, row) => {
    if (row === sceneAt) return { scene };
    let stars = '';
    for (let column = 0; column < width; column++) stars += STARS[random(spacing)] ?? ' ';
    spacing += SPACING_GROWTH;
    return { stars };
  });
}

export function rowsOfScroll({ length, scene, seed }: ScrollView, width: number): ScrollRow[] {
  return starScroll(Math.min(Math.floor(length), LONGEST_SCROLL), width, scene, seeded(seed));
}

/** A counter put through an integer hash, which gives the same sky on the server and in every browser. */
function seeded(seed: number): Random {
  let counter = seed | 0;
  return (bound) => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * bound);
  };
}
