import { pictureAfter, type MinePicture } from '../../../../server/protocol/mine-picture.ts';
import type { GridView, MenuView, MineChangeView } from '../../../../server/protocol/mine-views.ts';
import { plain } from '../../../../server/protocol/text.ts';
import type { View } from '../../../../server/protocol/views.ts';

/** More than can arrive between two drawings of the page. */
const HAPPENINGS_KEPT = 64;
const ANNOUNCEMENTS_KEPT = 4;

/** A change that is still to be acted out, with the mine as it was. */
export interface Happening {
  readonly id: number;
  readonly before: MinePicture;
  readonly change: MineChangeView;
}

interface Announcement {
  readonly id: number;
  readonly text: string;
}

/** What is played a key at a time: the mine, and the sheets that lie over it. */
export interface ArcadeState {
  readonly picture?: MinePicture;
  readonly happenings: readonly Happening[];
  readonly grid?: GridView;
  readonly menu?: MenuView;
  /** The player's latest act: a key, or a command from outside the mine that is still to be answered. */
  readonly lastAct?: 'key' | 'outside';
  /** The player's own command has just led into the mine, which may therefore take the focus. */
  readonly invited?: boolean;
  /** Replies to keys, for a screen reader. */
  readonly announcements: readonly Announcement[];
}

export const NO_ARCADE: ArcadeState = { happenings: [], announcements: [] };

function appended<Item>(
  items: readonly (Item & { id: number })[],
  item: Item,
  kept: number,
): (Item & { id: number })[] {
  return [...items.slice(1 - kept), { ...item, id: (items.at(-1)?.id ?? 0) + 1 }];
}

/** A sheet that is already open says only what has changed. */
function menuInWords({ title, lines, items, selected, entry }: MenuView, open: MenuView | undefined): string[] {
  const known = open?.title === title ? open.lines.map(plain) : undefined;
  const news = [...(known ? [] : [`${title}.`]), ...lines.map(plain).filter((line) => !known?.includes(line))];
  if (entry !== undefined) return [...news, `Name: ${entry || 'empty'}.`];
  const item = items[selected];
  return item ? [...news, `${item.label}, ${selected + 1} of ${items.length}.`] : news;
}

function wordsOf(state: ArcadeState, view: View): readonly string[] | undefined {
  if (view.kind === 'menu') return menuInWords(view, state.menu);
  if (view.kind === 'mine-change') return view.spoken ?? [];
  return view.kind === 'mine' || view.kind === 'grid' ? view.spoken : undefined;
}

/** Such a view is spoken, but stays out of the transcript, which every step would otherwise fill. */
export function isOnlySpoken(state: ArcadeState, view: View): boolean {
  return view.kind === 'mine-change' || (state.lastAct === 'key' && wordsOf(state, view) !== undefined);
}

function announced(state: ArcadeState, view: View): ArcadeState {
  const text = !view.aside && isOnlySpoken(state, view) && wordsOf(state, view)?.join(' ');
  return text ? { ...state, announcements: appended(state.announcements, { text }, ANNOUNCEMENTS_KEPT) } : state;
}

export function arcadeAfter(earlier: ArcadeState, view: View): ArcadeState {
  const before = earlier.picture;
  const state = { ...announced(earlier, view), picture: pictureAfter(before, view) };
  switch (view.kind) {
    case 'grid':
      return { ...state, grid: view };
    case 'menu':
      return { ...state, menu: view };
    case 'room':
      return { ...state, invited: false };
    case 'mine':
      return { ...state, invited: state.lastAct === 'outside' };
    case 'mine-change':
      if (!before || view.motions.length === 0) return state;
      return { ...state, happenings: appended(state.happenings, { before, change: view }, HAPPENINGS_KEPT) };
    default:
      return state;
  }
}
