/** One filled shape of a picture that is 24 units square. */
export interface Shape {
  readonly path: string;
  readonly fill: string;
}

function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;
}

const [BLACK, RED, GOLD, BROWN, GREEN, BLUE] = ['#221c18', '#b3211b', '#d99a12', '#7a4a22', '#2f7d3b', '#2a62b0'];
const STALK = 'M12 12c0 5 1 8 4 10H8c3-2 4-5 4-10z';

export const SUIT_PICTURES = {
  clubs: [
    { path: disc(12, 6.8, 4.8) + disc(6.6, 13.6, 4.8) + disc(17.4, 13.6, 4.8) + disc(12, 12, 3) + STALK, fill: BLACK },
  ],
  diamonds: [{ path: 'M12 1q4 6 9 11-5 5-9 11-4-6-9-11 5-5 9-11z', fill: RED }],
  hearts: [{ path: 'M12 22C8 17 2 13 2 8a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 5-6 9-10 14z', fill: RED }],
  spades: [{ path: `M12 1c4 5 10 8 10 13a5 5 0 0 1-10 0 5 5 0 0 1-10 0C2 9 8 6 12 1z${STALK}`, fill: BLACK }],
} as const;

/** A symbol with no picture here is shown by its name alone. */
export const SYMBOL_PICTURES: ReadonlyMap<string, readonly Shape[]> = new Map(
  Object.entries({
    acorn: [
      { path: 'M6 11h12c0 6-2 9-6 12-4-3-6-6-6-12z', fill: GOLD },
      { path: 'M11 1h2v3c5 0 7 3 7 7H4c0-4 2-7 7-7z', fill: BROWN },
    ],
    bell: [
      { path: disc(12, 20, 2.5), fill: BROWN },
      { path: 'M12 2c5 0 6 4 6 8s1 6 4 9H2c3-3 4-5 4-9s1-8 6-8z', fill: GOLD },
    ],
    cherry: [
      { path: 'M15 1l3 14h-1.4L14.3 4.5 7.4 14H6z', fill: GREEN },
      { path: disc(6.5, 17, 4.7) + disc(17.5, 18, 4.7), fill: RED },
    ],
    crown: [
      { path: 'M1 6l6 5 5-8 5 8 6-5-3 14H4z', fill: GOLD },
      { path: disc(12, 15, 2), fill: RED },
    ],
    fish: [
      { path: 'M1 12c4-8 12-8 17-2l5-4v12l-5-4c-5 6-13 6-17-2z', fill: BLUE },
      { path: disc(6.5, 11, 1.2), fill: '#fff' },
    ],
    gem: [
      { path: 'M1 9h22L12 22z', fill: '#12808c' },
      { path: 'M6 3h12l5 6H1z', fill: '#4fb8c4' },
    ],
    key: [
      { path: `${disc(6, 12, 5.5)}M10 10.5h13V18h-2.5v-4.5h-2V17H16v-3.5h-6z`, fill: BROWN },
      { path: disc(6, 12, 2.2), fill: '#fff' },
    ],
    leaf: [{ path: 'M22 2c0 12-5 19-15 16.5L3.5 22 2 20.5 5.5 17C3 7 10 2 22 2z', fill: GREEN }],
    moon: [{ path: 'M11 2a10 10 0 1 0 11 13A9 9 0 0 1 11 2z', fill: '#5b4aa8' }],
    star: [{ path: 'M12 1l3 8h8l-6.5 5 2.5 8-7-5-7 5 2.5-8L1 9h8z', fill: GOLD }],
  }),
);

/** Where the pips of each face lie, on a grid of three by three that is numbered row by row. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Undefined for a face of more than six. */
export function diePicture(pips: number): readonly Shape[] | undefined {
  return PIPS[pips]?.map((at) => ({ path: disc(5 + 7 * (at % 3), 5 + 7 * Math.floor(at / 3), 2.5), fill: BLACK }));
}
