import type { Spot } from '../../../../server/protocol/mine-views.ts';
import { clamp } from '../../../../server/protocol/numbers.ts';
import { blockSprite, CLOUD, effectSprite } from './block-sprites.ts';
import { minerSprite } from './miner-sprites.ts';
import { outlined, SPRITE_SIZE, type Sprite } from './pixels.ts';
import type { Figure, Scene } from './timeline.ts';

/** Enough to see the whole of the largest blast. */
const FEWEST_CELLS = 7;
/** Rows of sky that are drawn above the mine's first. */
const HEADROOM = 1;

export interface Shot {
  readonly scene: Scene;
  /** The miner whom the camera follows. */
  readonly viewer: string | undefined;
  readonly twinkle: number;
}

/** Where a view that is `span` long begins, so as to centre on a cell without passing either end. */
function follow(cell: number, span: number, first: number, last: number): number {
  return clamp(cell + 0.5 - span / 2, first, last - span);
}

export function paint(pen: CanvasRenderingContext2D, { scene, viewer, twinkle }: Shot): void {
  const { width, height } = pen.canvas;
  // Whole pixels keep the sprites sharp.
  const zoom = Math.max(2, Math.floor(Math.min(width, height) / FEWEST_CELLS / SPRITE_SIZE));
  const cell = zoom * SPRITE_SIZE;
  const own = scene.figures.find(({ ref }) => ref === viewer);
  const columns = scene.rows[0]?.length ?? 0;
  const left = follow(own?.at[0] ?? 0, width / cell, 0, columns);
  const top = follow(own?.at[1] ?? 0, height / cell, -HEADROOM, scene.rows.length);

  function place([column, row]: Spot): Spot {
    return [Math.round(column * cell) - Math.round(left * cell), Math.round(row * cell) - Math.round(top * cell)];
  }

  function stamp(sprite: Sprite, at: Spot): void {
    const [originX, originY] = place(at);
    for (const [colour, x, y, across, down] of sprite) {
      pen.fillStyle = colour;
      pen.fillRect(originX + x * zoom, originY + y * zoom, across * zoom, down * zoom);
    }
  }

  function label({ name, at }: Figure): void {
    const [x, y] = place([at[0] + 0.5, at[1] - 0.1]);
    pen.font = `bold ${Math.round(cell * 0.3)}px system-ui, sans-serif`;
    pen.textAlign = 'center';
    pen.lineJoin = 'round';
    pen.lineWidth = zoom * 1.5;
    pen.strokeStyle = '#0a1a4a';
    pen.strokeText(name, x, y);
    pen.fillStyle = '#fff6dc';
    pen.fillText(name, x, y);
  }

  const sky = pen.createLinearGradient(0, place([0, -HEADROOM])[1], 0, place([0, 4])[1]);
  sky.addColorStop(0, '#5aaef0');
  sky.addColorStop(1, '#c4e8fb');
  pen.fillStyle = sky;
  pen.fillRect(0, 0, width, height);
  for (let column = 0; column < columns; column += 5) stamp(CLOUD, [column, ((column * 7) % 4) / 3 - 0.75]);

  for (let row = Math.floor(top); row < top + height / cell; row++) {
    for (let column = Math.floor(left); column < left + width / cell; column++) {
      stamp(blockSprite(scene.rows[row]?.[column] ?? '', column, row, twinkle), [column, row]);
    }
  }
  const others = scene.figures.filter((figure) => figure !== own);
  for (const figure of own ? [...others, own] : others) stamp(outlined(minerSprite(figure)), figure.at);
  for (const { kind, at, progress } of scene.effects) stamp(effectSprite(kind, progress), at);
  others.forEach(label);
}
