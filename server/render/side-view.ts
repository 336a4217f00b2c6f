import { ownMiner, type MinePicture } from '../protocol/mine-picture.ts';
import { CELL_CODES, type MinerSight, type Tool } from '../protocol/mine-views.ts';
import { clamp } from '../protocol/numbers.ts';
import type { Span } from '../protocol/text.ts';
import { widthOf } from './characters.ts';
import { finest } from './charsets.ts';
import { finiteWidth, type Display } from './display.ts';
import { inked, paint, type Style } from './ink.ts';

const CELL_WIDTH = 2;
const LEGEND_GAP = '  ';
const RUN = /(.)\1*/gs;

interface Look extends Style {
  readonly fine: string;
  readonly ascii: string;
  readonly name?: string;
}

/** Open space is blank or nearly so, which lets the miners stand out without colour. */
const LOOKS: Readonly<Record<string, Look>> = {
  [CELL_CODES.sky]: { fine: '  ', ascii: '  ' },
  [CELL_CODES.cave]: { name: 'cave', fine: '· ', ascii: '. ', colour: 'grey' },
  [CELL_CODES.grass]: { name: 'grass', fine: '""', ascii: '""', colour: 'green', bold: true },
  [CELL_CODES.dirt]: { name: 'dirt', fine: '░░', ascii: '::', colour: 'yellow' },
  [CELL_CODES.stone]: { name: 'stone', fine: '▓▓', ascii: '##', colour: 'grey' },
  [CELL_CODES.treasure]: { name: 'treasure', fine: '<>', ascii: '<>', colour: 'cyan', bold: true },
  [CELL_CODES.mantle]: { name: 'mantle', fine: '==', ascii: '==', colour: 'red' },
};
const UNSEEN_LOOK: Look = { fine: '  ', ascii: '  ' };

/** The viewer is drawn with marks, and everyone else with letters. */
const BODIES = {
  own: { standing: '@', climbing: '&', hooked: '%' },
  other: { standing: 'A', climbing: 'X', hooked: 'Y' },
} as const;
const MINER_STYLES = { own: { colour: 'magenta', bold: true }, other: { colour: 'green' } } as const;
const HELD: Readonly<Record<Tool, Record<MinerSight['facing'], string>>> = {
  hand: { left: '-', right: '-' },
  pickaxe: { left: '(', right: ')' },
  drill: { left: '<', right: '>' },
  tnt: { left: '!', right: '!' },
};

/** A body, with the tool on the side that it faces. */
function sprite(miner: MinerSight, whose: keyof typeof BODIES): Span {
  const [body, held] = [BODIES[whose][miner.stance], HELD[miner.tool][miner.facing]];
  return { text: miner.facing === 'left' ? held + body : body + held, ...MINER_STYLES[whose] };
}

function cell(look: Look, { charset }: Display): Span {
  return { text: finest(charset, look.fine, look.ascii), colour: look.colour, bold: look.bold };
}

/** The start of a stretch of `size` out of `whole` that has `centre` as near its middle as can be. */
export function startAround(centre: number, size: number, whole: number): number {
  return clamp(centre - Math.floor(size / 2), 0, whole - size);
}

/** As much of the mine around the viewer as fits the display's width and this many lines. */
export function sideView(picture: MinePicture, display: Display, lines: number): string[] {
  const own = ownMiner(picture);
  const columns = Math.min(picture.width, Math.floor(finiteWidth(display) / CELL_WIDTH));
  const left = startAround(own?.at[0] ?? 0, columns, picture.width);
  const top = startAround(own?.at[1] ?? 0, lines, picture.height);
  // The viewer comes last, so that nobody covers them.
  const miners = own ? [...picture.miners, own] : picture.miners;
  // A crowded mine is drawn again at everyone's every step, so each run of alike cells is painted just once.
  const runs = new Map<string, string>();
  const paintRun = (run: string): string => {
    let painted = runs.get(run);
    if (painted === undefined) {
      const span = cell(LOOKS[run.charAt(0)] ?? UNSEEN_LOOK, display);
      runs.set(run, (painted = paint(inked([{ ...span, text: span.text.repeat(run.length) }], display))));
    }
    return painted;
  };
  return picture.rows.slice(top, top + lines).map((codes, index) => {
    const here = miners.filter(
      ({ at: [column, row] }) => row === top + index && column >= left && column < left + columns,
    );
    const byColumn = [...new Map(here.map((miner) => [miner.at[0], miner]))].toSorted(([a], [b]) => a - b);
    let line = '';
    let from = left;
    for (const [column, miner] of byColumn) {
      line += codes.slice(from, column).replace(RUN, paintRun);
      line += paint(inked([sprite(miner, miner === own ? 'own' : 'other')], display));
      from = column + 1;
    }
    return (line + codes.slice(from, left + columns).replace(RUN, paintRun)).trimEnd();
  });
}

/** What the glyphs mean, with as many entries to a line as fit whole. */
export function sideViewLegend(picture: MinePicture, display: Display): string[] {
  const own = ownMiner(picture);
  const entries: (readonly [Span, string])[] = own ? [[sprite(own, 'own'), 'you']] : [];
  for (const look of Object.values(LOOKS)) if (look.name) entries.push([cell(look, display), look.name]);
  if (picture.miners.some((miner) => miner !== own)) {
    entries.push([{ text: Object.values(BODIES.other).join(' '), ...MINER_STYLES.other }, 'other miners']);
  }
  const lines: Span[][] = [];
  let used = Infinity;
  for (const [glyph, meaning] of entries) {
    const spans = [{ ...glyph, text: glyph.text.trim() }, { text: ` ${meaning}` }];
    const width = widthOf(spans.map(({ text }) => text).join(''));
    used += LEGEND_GAP.length + width;
    if (used <= finiteWidth(display)) lines.at(-1)?.push({ text: LEGEND_GAP }, ...spans);
    else {
      lines.push(spans);
      used = width;
    }
  }
  return lines.map((spans) => paint(inked(spans, display)));
}
