import { layOutMap, type MapLayout, type Way } from '../../protocol/map-layout.ts';
import type { MapPlace, MapView } from '../../protocol/scene-views.ts';
import type { Span } from '../../protocol/text.ts';
import { printable, widthOf } from '../characters.ts';
import { finest } from '../charsets.ts';
import { finiteWidth, type Display } from '../display.ts';
import type { Form } from '../form.ts';
import { inked, linesOf, paint, STYLES } from '../ink.ts';
import { wrap } from '../wrap.ts';

const LONGEST_MARK = 2;
/** Columns between marks: room for a way beside the player's brackets, or for the brackets alone. */
const GAP = { roomy: 3, tight: 1 };
const KEY_GAP = '   ';

export const map: Form<MapView> = {
  drawn(view, display) {
    const markWidth = view.places.some((place) => markOf(place).length > 1) ? LONGEST_MARK : 1;
    const columnsWith = (gap: number): number => Math.floor((display.width - 2 + gap) / (markWidth + gap));
    const layout = layOutMap(view.places, columnsWith(GAP.tight));
    const gap = layout.ways.length > 0 && layout.columns <= columnsWith(GAP.roomy) ? GAP.roomy : GAP.tight;
    return [
      ...wrap(view.title, display, STYLES.title),
      ...grid(layout, markWidth, gap, display),
      ...legend(view, display),
      ...(layout.places.length < view.places.length ? wrap('Only the nearest part of the map fits.', display) : []),
    ];
  },
  spoken: (view) => [view.title, ...view.spoken],
};

function markOf({ mark }: Pick<MapPlace, 'mark'>): string {
  return printable(mark, 'ascii').replace(/\s/g, ' ').slice(0, LONGEST_MARK);
}

function grid(layout: MapLayout, markWidth: number, gap: number, display: Display): string[] {
  const across = markWidth + gap;
  const down = layout.ways.some((way) => way.south !== 0) ? 2 : 1;
  // A margin all round holds the ways that lead off the map.
  const left = layout.columns * across - gap + 4 <= display.width && gap === GAP.roomy ? 2 : 1;
  const width = Math.min(display.width, left + layout.columns * across);
  const canvas = Array.from({ length: layout.rows * down + 2 }, () =>
    Array.from({ length: width }, (): Span => ({ text: ' ' })),
  );
  const put = (x: number, y: number, span: Span): void => {
    const line = canvas[y + 1];
    const under = line?.[x + left]?.text;
    if (!line || under === undefined) return;
    const crosses = ['/\\', '\\/'].includes(under + span.text) || (under === 'X' && '/\\'.includes(span.text));
    line[x + left] = crosses ? { ...span, text: 'X' } : span;
  };

  for (const way of layout.ways) {
    const { from, east, south, reach } = way;
    const stroke: Span = { text: strokeOf(way, display), ...STYLES.exits };
    const [x, y] = [from.column * across, from.row * down];
    if (south === 0) {
      const length = reach === 0 ? Math.min(gap, 2) : reach * across - markWidth;
      for (let step = 1; step <= length; step++) put(east > 0 ? x + markWidth - 1 + step : x - step, y, stroke);
    } else {
      const centre = x + (east === 0 ? 0 : (markWidth - 1) / 2);
      for (let step = 1; step < Math.max(2, reach * down); step++)
        put(Math.floor(centre + (east * step * across) / down), y + south * step, stroke);
    }
  }
  // The player's place is drawn last, so that nothing covers it.
  for (const place of layout.places.toSorted((a, b) => Number(a.here ?? 0) - Number(b.here ?? 0))) {
    const text = place.here ? `[${markOf(place)}]` : markOf(place);
    const style = place.here ? STYLES.roomName : place.blocked ? ({ colour: 'grey' } as const) : {};
    const x = place.column * across - (place.here ? 1 : 0);
    text.split('').forEach((character, index) => {
      const line = canvas[place.row * down + 1];
      if (line) line[left + x + index] = { text: character, ...style };
    });
  }
  const lines = linesOf(
    inked(
      canvas.flatMap((line) => [...line, { text: '\n' }]),
      display,
    ),
  );
  return lines.map((line) => paint(line)).slice(lines[0]?.text === '' ? 1 : 0);
}

function strokeOf({ east, south }: Way, { charset }: Display): string {
  if (south === 0) return finest(charset, '─', '-');
  if (east === 0) return finest(charset, '│', '|');
  return east === south ? '\\' : '/';
}

/** As many entries to a line as fit whole. */
function legend(view: MapView, display: Display): string[] {
  const entries = view.legend.map((entry) => `${markOf(entry)} ${entry.meaning}`);
  if (view.places.some((place) => place.here)) entries.unshift('[ ] you are here');
  const width = finiteWidth(display);
  const lines: string[] = [];
  for (const entry of entries) {
    const text = printable(entry, display.charset).replace(/\s/g, ' ');
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last + KEY_GAP + text) <= width) lines[lines.length - 1] = last + KEY_GAP + text;
    else lines.push(text);
  }
  return lines.flatMap((line) => wrap(line, display));
}
