import type { MinePicture } from '../../protocol/mine-picture.ts';
import type { GridView, MenuView } from '../../protocol/mine-views.ts';
import { clamp } from '../../protocol/numbers.ts';
import type { View } from '../../protocol/views.ts';
import { finest } from '../charsets.ts';
import { finiteWidth, type Display } from '../display.ts';
import { gridLines } from '../forms/grid.ts';
import { menuLines } from '../forms/menu.ts';
import { renderView } from '../index.ts';
import { STYLES } from '../ink.ts';
import { sideView, sideViewLegend, startAround } from '../side-view.ts';
import { wrap } from '../wrap.ts';

const SENTENCE_LINES = 3;
/** A window with fewer lines than this has no room for the legend, and shows one line of sentences. */
const ROOMY = 16;
const HINTS = {
  map: 'Q or Ctrl-C: back to typing. Arrows move.',
  overlay: 'Ctrl-C: back to typing. Escape closes this.',
};

export interface Scene {
  readonly picture: MinePicture | undefined;
  readonly overlay: GridView | MenuView | undefined;
  /** The latest views that are read rather than drawn, oldest first. */
  readonly said: readonly View[];
  /** Those of them that answer the latest key. */
  readonly reply: readonly View[];
}

/** A whole window, of exactly `height` lines. */
export function frameOf({ picture, overlay, said, reply }: Scene, display: Display, height: number): string[] {
  const linesOf = (views: readonly View[]): string[] => views.flatMap((view) => renderView(view, display));
  const isRoomy = height >= ROOMY;
  const hint = wrap(HINTS[overlay ? 'overlay' : 'map'], display).slice(0, isRoomy ? undefined : 1);
  const status = picture ? wrap(picture.status.line, display, STYLES.title) : [];
  const legend = picture && !overlay && isRoomy ? sideViewLegend(picture, display) : [];
  const free = Math.max(1, height - hint.length - status.length - legend.length);

  // A long reply, such as a page of help, takes the map's room until the next key. A sum comes before any sentence.
  const wanted = Math.max(isRoomy ? SENTENCE_LINES : 1, linesOf(reply).length);
  const needed = overlay ? sheet(overlay, display, Infinity).length : 1;
  const saidRoom = Math.min(free - 1, clamp(wanted, 1, free - needed));
  const room = free - saidRoom;

  const map = filled(picture ? sideView(picture, display, room) : [], room);
  if (overlay) {
    const over = framed(sheet(overlay, display, room), display, room);
    map.splice(Math.floor((room - over.length) / 2), over.length, ...over);
  }
  const sentences = linesOf(said);
  const latest = filled(sentences.slice(Math.max(0, sentences.length - saidRoom)), saidRoom);
  return filled([...map, ...legend, ...status, ...latest, ...hint], height);
}

function filled(lines: readonly string[], count: number): string[] {
  return Array.from({ length: count }, (_, index) => lines[index] ?? '');
}

/** What is too tall keeps its title, its message and the part around the cursor. */
function sheet(view: GridView | MenuView, display: Display, room: number): string[] {
  const title = wrap(view.title, display, STYLES.title);
  const message = view.kind === 'grid' ? wrap(view.message, display) : [];
  const { lines, cursorLine } = view.kind === 'grid' ? gridLines(view, display) : menuLines(view, display);
  const shown = Math.min(lines.length, Math.max(1, room - title.length - message.length));
  const top = startAround(cursorLine, shown, lines.length);
  return [...title, ...lines.slice(top, top + shown), ...message].slice(0, room);
}

function framed(lines: readonly string[], display: Display, room: number): readonly string[] {
  const rule = finest(display.charset, '─', '-').repeat(finiteWidth(display));
  return lines.length + 2 <= room ? [rule, ...lines, rule] : lines;
}
