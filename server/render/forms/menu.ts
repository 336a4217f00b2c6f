import type { MenuView } from '../../protocol/mine-views.ts';
import type { Display } from '../display.ts';
import type { Form } from '../form.ts';
import { STYLES } from '../ink.ts';
import { wrap } from '../wrap.ts';

const POINTER = '> ';

export const menu: Form<MenuView> = {
  drawn: (view, display) => [...wrap(view.title, display, STYLES.title), ...menuLines(view, display).lines],
  spoken: ({ title, lines, items, selected, entry }) => [
    title,
    ...lines,
    ...items.map(
      ({ label }, index) => `${label}, ${index + 1} of ${items.length}${index === selected ? ', selected' : ''}.`,
    ),
    ...(entry === undefined ? [] : [`Name so far: ${entry || 'nothing'}.`]),
  ],
};

/** All but the title, and the line on which the player is working. */
export function menuLines(view: MenuView, display: Display): { lines: string[]; cursorLine: number } {
  const lines = view.lines.flatMap((line) => wrap(line, display));
  let cursorLine = 0;
  view.items.forEach(({ label }, index) => {
    const isSelected = index === view.selected;
    if (isSelected) cursorLine = lines.length;
    const pieces = wrap(
      label,
      { ...display, width: display.width - POINTER.length },
      isSelected ? STYLES.roomName : {},
    );
    lines.push(...pieces.map((piece, at) => (isSelected && at === 0 ? POINTER : ' '.repeat(POINTER.length)) + piece));
  });
  if (view.entry === undefined) return { lines, cursorLine };
  return { lines: [...lines, ...wrap(`Name: ${view.entry}_`, display)], cursorLine: lines.length };
}
