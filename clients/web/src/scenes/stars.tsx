import type { VNode } from 'preact';
import { STARS, type ScrollRow } from '../../../../server/protocol/star-scroll.ts';

/** The room of one character of the sky, in pixels. */
export const SKY_CELL = { width: 10, height: 16 };

const dot = (radius: number): string => `M0 ${-radius}a${radius} ${radius} 0 1 0 .01 0z`;
/** Drawn as shapes, because few fonts have all the characters. */
const SHAPES: Record<(typeof STARS)[number], string> = {
  '\u2606': 'M0-4 1-1.3 3.8-1.2 1.6.5 2.4 3.2 0 1.7-2.4 3.2-1.6.5-3.8-1.2-1-1.3z',
  '\u2727': 'M0-7Q.7-.7 7 0 .7.7 0 7-.7.7-7 0-.7-.7 0-7z',
  '\u02f3': dot(1.1),
  '\u0f1a': dot(1.8),
};

export function Stars({ rows, width, layer }: { rows: readonly ScrollRow[]; width: number; layer: string }): VNode {
  const stars = rows.flatMap((row, down) =>
    ('stars' in row ? row.stars.split('') : []).flatMap((character, across) => {
      const star = STARS.find((each) => each === character);
      if (!star) return [];
      const place = `translate(${(across + 0.5) * SKY_CELL.width} ${(down + 0.5) * SKY_CELL.height})`;
      return [<path d={SHAPES[star]} transform={place} data-shine={(across + down) % 3} />];
    }),
  );
  return (
    <svg class={`stars ${layer}`} width={width * SKY_CELL.width} height={rows.length * SKY_CELL.height}>
      {stars}
    </svg>
  );
}
