import { CELL_CODES } from '../../../../server/protocol/mine-views.ts';
import { DYNAMITE } from './miner-sprites.ts';
import { inked, shifted, SPRITE_SIZE, type Dab, type Sprite } from './pixels.ts';
import type { Effect } from './timeline.ts';

const ROWS_IN_A_BAND = 8;
/** Hue and saturation. All are light enough to stand out from a cave. */
const BAND_TINTS = ['215 8%', '205 18%', '170 16%', '95 14%', '235 22%', '275 22%', '325 22%', '8 28%'];
const GEM = inked(
  ['  GGGGGG', ' GLLGGGgg', 'GLGGGGGggg', 'ggggggggKg', ' gGGGGggg', '  gGGggg', '   gGgg', '    gg'],
  3,
  4,
);
const GLINT = inked([' L', 'LLL', ' L']);

/** The same for a cell every time, so that the rock holds still. */
function scatter(seed: number, limit: number): number {
  const mixed = Math.imul(seed ^ (seed >>> 7), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 12) % limit;
}

function flecks(seed: number, colour: string, count: number, width: number, height: number): Sprite {
  return Array.from({ length: count }, (_, index): Dab => {
    const own = seed * 31 + index * 2;
    return [colour, 1 + scatter(own, 15 - width), 1 + scatter(own + 1, 15 - height), width, height];
  });
}

function block(seed: number, tint: string, light: number): Sprite {
  const shade = (by: number): string => `hsl(${tint} ${light + by}%)`;
  return [
    [shade(-11), 0, 0, 16, 16],
    [shade(7), 0, 0, 15, 15],
    [shade(0), 1, 1, 14, 14],
    ...flecks(seed, shade(-7), 3, 3, 1),
    ...flecks(seed + 1, shade(6), 2, 2, 2),
  ];
}

function dirt(seed: number): Sprite {
  return [['#99622f', 0, 0, 16, 16], ...flecks(seed, '#7a4a22', 7, 2, 1), ...flecks(seed + 1, '#b88048', 5, 1, 1)];
}

function turf(seed: number): Sprite {
  const roots = Array.from({ length: 8 }, (_, x): Dab => ['#35862f', x * 2, 3, 2, 1 + scatter(seed + x, 3)]);
  return [...roots, ['#55b83c', 0, 0, 16, 3], ['#8adb55', 0, 0, 16, 1]];
}

/** Nothing for the sky, which lies behind everything. `twinkle` counts slowly. */
export function blockSprite(code: string, column: number, row: number, twinkle: number): Sprite {
  const seed = (row * 64 + column) * 4;
  const band = Math.floor(row / ROWS_IN_A_BAND);
  const tint = BAND_TINTS[band] ?? '0 0%';
  switch (code) {
    case CELL_CODES.cave:
      return [[`hsl(${tint} 13%)`, 0, 0, 16, 16], ...flecks(seed, `hsl(${tint} 17%)`, 3, 4, 2)];
    case CELL_CODES.dirt:
      return dirt(seed);
    case CELL_CODES.grass:
      return [...dirt(seed), ...turf(seed)];
    case CELL_CODES.stone:
      return block(seed, tint, 55 - band);
    case CELL_CODES.treasure: {
      const glint = (twinkle + column + row) % 2 === 0 ? shifted(GLINT, 11, 2) : shifted(GLINT, 2, 10);
      return [...block(seed, tint, 36), ...GEM, ...glint];
    }
    case CELL_CODES.mantle:
      return [
        ...block(seed, '8 65%', 30),
        ...flecks(seed, '#ff8a2a', 3, 5, 1),
        ...flecks(seed + 2, '#ffc94a', 2, 1, 2),
      ];
    default:
      return [];
  }
}

export const CLOUD: Sprite = [
  ['#f6fbff', 8, 0, 10, 4],
  ['#f6fbff', 3, 3, 21, 4],
  ['#f6fbff', 0, 6, 29, 3],
  ['#d8ecfa', 2, 9, 25, 1],
];

function puff(colour: string, size: number): Sprite {
  const edge = Math.round((SPRITE_SIZE - size) / 2);
  const corner = Math.floor(size / 5);
  return [
    [colour, edge + corner, edge, size - 2 * corner, size],
    [colour, edge, edge + corner, size, size - 2 * corner],
  ];
}

/** A blast swells once and shrinks away as smoke, in dull colours: nothing flashes. */
export function effectSprite(kind: Effect['kind'], progress: number): Sprite {
  if (kind === 'fuse') return [-3, 0, 3].flatMap((x) => shifted(x === 0 ? DYNAMITE : DYNAMITE.slice(2), 6 + x, 9));
  if (kind === 'dust') {
    const spread = 3 + Math.round(progress * 5);
    return [-1, 1].flatMap((x) => [-1, 1].map((y): Dab => ['#cdbb9e', 7 + x * spread, 7 + y * spread, 2, 2]));
  }
  const size = Math.round(18 * Math.min(0.6 + progress * 3, 1.25 * (1 - progress)));
  return [...puff('#8b7d76', size), ...puff('#d9772b', Math.round(size * (1 - progress) * 0.8))];
}
