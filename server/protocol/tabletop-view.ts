import type { Action } from './board-view.ts';
import type { ViewBase } from './views.ts';

export const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'] as const;
export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;

export type Token =
  | { readonly kind: 'card'; readonly rank: (typeof RANKS)[number]; readonly suit: (typeof SUITS)[number] }
  /** It says nothing of which card it is. */
  | { readonly kind: 'face-down' }
  | { readonly kind: 'die'; readonly pips: number }
  /** Such as a reel's "bell". */
  | { readonly kind: 'symbol'; readonly name: string };

export interface TabletopRow {
  /** Whose they are: "Dealer", "Ada". */
  readonly label: string;
  readonly tokens: readonly Token[];
  /** Such as "17, bet 10". */
  readonly note?: string;
  readonly onTurn?: boolean;
  readonly yours?: boolean;
}

/** Any game of cards, dice or reels. */
export interface TabletopView extends ViewBase {
  readonly kind: 'tabletop';
  /** The object that this is the face of, as in the room's `objects`. */
  readonly ref: string;
  readonly game: string;
  readonly title: string;
  readonly rows: readonly TabletopRow[];
  /** What is happening, and what to type. */
  readonly status: string;
  readonly actions: readonly Action[];
}
