import type { Tool } from '../../../../server/protocol/mine-views.ts';
import { inked, mirrored, shifted, transposed, upturned, type Sprite } from './pixels.ts';
import type { Figure } from './timeline.ts';

type Frames = readonly [Sprite, Sprite];

/** The rows of a drawing, set side by side. */
function art(rows: string, left: number, top: number): Sprite {
  return inked(rows.split('|'), left, top);
}

// All face right.
const HEAD = art('  YYYY| YYYYYmL| YYYYYmL|yyyyyyyyy| HHSSKS| HSSSSSS|  SSSss', 4, 1);
const TRUNK = art('RBRRBR|RBBBBR|bBBBBB|bBBBBB', 5, 8);
const LEGS: Frames = [art('bb  BB|bb  BB|WW  WW|WWW WWW', 5, 12), art('  bbBBB| bb   BB|WW    WW|WWW   WWW', 4, 12)];
const ARM: Frames = [art('r|r|S', 7, 9), art('rr| rSS', 7, 9)];
const REACHING = art('rrrSS', 7, 9);
const FALLING = art('S        S|R        R|R        R| R      R', 3, 5);

const BACK = art('  YYYY| YYYYYY| YYYYYY|yyyyyyyy| HHHHHH| HHHHHH|  ssss| RBRRBR| RRBBRR| BBBBBB| BBBBBB', 4, 1);
const LIMBS = [...art('SS|SS|R|R|R|RR| R', 2, 2), ...art(' SS| SS|RR', 11, 6), ...art('bb  BBB|bb   WW|WW|WW', 5, 12)];
const CLIMBING: Frames = [
  [...BACK, ...LIMBS],
  [...BACK, ...mirrored(LIMBS)],
];
const ROPE_AHEAD = art('      M|    mMM|   W  M|  W| W|W|W|W|W', 9, 2);
const ROPE_ABOVE = art('MMM| m| W| W| W| W| W| W| W|WW', 2, 0);

export const DYNAMITE = art('   O|  m|RrR|RrR|MMM|RrR|RrR', 0, 0);
const PICKAXE = art(' MMMM|M Wm M|  W  m|  W|  W|  W|  W', 10, 5);
const DRILL: Frames = [art(' OOm|OOOMmM|OOOmMm| K m', 10, 8), art(' OOM|OOOmMm|OOOMmM| K M', 10, 8)];
const HELD: Readonly<Record<Tool, Frames>> = {
  hand: [[], []],
  pickaxe: [PICKAXE, shifted(PICKAXE, 0, -1)],
  drill: DRILL,
  tnt: [shifted(DYNAMITE, 12, 5), shifted(DYNAMITE, 12, 4)],
};

const RAISED = art(' MMMM|M Wm M|  W  m|  W|  W|  W|  W| SS|rr', 10, 0);
const STRIKE = art('        M|         M|         M|rrSSWWWWWM|         M|         M|        M', 8, 6);
const BORING: Frames = [
  art('   m|OOOMmM|OOOmMmMm|OOOMmMmM|OOOmMm|   M', 11, 5),
  art('   M|OOOmMm|OOOMmMmM|OOOmMmMm|OOOMmM|   m', 11, 5),
];
const FLYING = [...shifted(HEAD, -1, 1), ...art('BBBBBRRRRRS|bbbBBBRR', 2, 9)];
const TRAILING: Frames = [art('WW|WW|  bb| WW', -1, 8), art('| WW|WWbb|WW', -1, 8)];

function pointed(sprite: Sprite, down: number): Sprite {
  if (down === 0) return sprite;
  return down > 0 ? transposed(sprite) : upturned(transposed(sprite));
}

function facingRight({ doing, stance, hook, tool, beat, aim = [1, 0] }: Figure): Sprite {
  const [across, down] = aim;
  if (doing === 'pulled') {
    if (down === 0) return [...FLYING, ...TRAILING[beat], ...BORING[beat]];
    return [...shifted([...HEAD, ...TRUNK, ...LEGS[beat], ...FALLING], 0, -3 * down), ...pointed(BORING[beat], down)];
  }
  if (stance === 'climbing' && doing !== 'falling') return [...CLIMBING[beat], ...shifted(HELD[tool][0], 0, 3)];
  const rope = stance === 'hooked' ? (hook === 'up' ? ROPE_ABOVE : ROPE_AHEAD) : [];
  const legs = LEGS[stance === 'hooked' ? 1 : doing === 'swinging' ? 0 : beat];
  const body = [...rope, ...HEAD, ...TRUNK, ...legs];
  if (doing === 'swinging') {
    const strike = across === 0 ? pointed(STRIKE, down) : shifted(STRIKE, 0, 4 * down);
    return [...body, ...(beat === 0 ? RAISED : strike)];
  }
  const arms = doing === 'falling' ? FALLING : tool === 'hand' ? ARM[beat] : REACHING;
  return [...body, ...HELD[tool][beat], ...arms];
}

export function minerSprite(figure: Figure): Sprite {
  const { hook, stance } = figure;
  if (stance !== 'hooked' || hook === undefined || hook === 'up' || hook === figure.facing) {
    return figure.facing === 'left' ? mirrored(facingRight(figure)) : facingRight(figure);
  }
  // The rope stays on its block when the miner turns away from it.
  const rope = hook === 'left' ? mirrored(ROPE_AHEAD) : ROPE_AHEAD;
  return [...rope, ...minerSprite({ ...figure, stance: 'standing' })];
}
