/** A sprite is this many pixels each way, and fills one cell. */
export const SPRITE_SIZE = 16;

/** A rectangle of one colour. */
export type Dab = readonly [colour: string, x: number, y: number, width: number, height: number];
export type Sprite = readonly Dab[];

export function shifted(sprite: Sprite, across: number, down: number): Sprite {
  return sprite.map(([colour, x, y, width, height]) => [colour, x + across, y + down, width, height]);
}

export function mirrored(sprite: Sprite): Sprite {
  return sprite.map(([colour, x, y, width, height]) => [colour, SPRITE_SIZE - x - width, y, width, height]);
}

/** What pointed right now points down. */
export function transposed(sprite: Sprite): Sprite {
  return sprite.map(([colour, x, y, width, height]) => [colour, y, x, height, width]);
}

export function upturned(sprite: Sprite): Sprite {
  return transposed(mirrored(transposed(sprite)));
}

/** With a thin dark edge, to stand out against the sky as well as the rock. */
export function outlined(sprite: Sprite): Sprite {
  return [
    ...sprite.map(([, x, y, width, height]): Dab => ['#2a1c22', x - 0.5, y - 0.5, width + 1, height + 1]),
    ...sprite,
  ];
}

const INKS: Readonly<Record<string, string>> = {
  Y: '#ffc928',
  y: '#d98f12',
  L: '#fffbd6',
  S: '#e0a070',
  s: '#b9774c',
  K: '#2a1c22',
  H: '#5a3320',
  R: '#e5483a',
  r: '#a52a26',
  B: '#3f86e8',
  b: '#2a5db0',
  W: '#c58b48',
  M: '#e2ebf2',
  m: '#93a3b5',
  O: '#ff9326',
  G: '#4fe0d2',
  g: '#1fa3a8',
};

/** A sprite from rows of letters, each an ink. A space is clear. */
export function inked(rows: readonly string[], left = 0, top = 0): Sprite {
  return rows.flatMap((row, y) =>
    [...row.matchAll(/(\S)\1*/g)].flatMap(({ 0: run, 1: letter = '', index }): Dab[] => {
      const colour = INKS[letter];
      return colour ? [[colour, left + index, top + y, run.length, 1]] : [];
    }),
  );
}
