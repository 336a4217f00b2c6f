import type { Text } from './text.ts';
import type { ViewBase } from './views.ts';

export interface MapPlace {
  /** Whole numbers, growing to the east and the south. Any may come first. */
  readonly column: number;
  readonly row: number;
  /** One or two ASCII characters, explained by the legend. */
  readonly mark: string;
  readonly name: string;
  readonly here?: boolean;
  /** It has been seen, but cannot be entered. */
  readonly blocked?: boolean;
  /** The compass directions in which a way is drawn from it, such as `north` or `southeast`. */
  readonly ways?: readonly string[];
}

/** What a player has explored, or the part of it around them. */
export interface MapView extends ViewBase {
  readonly kind: 'map';
  readonly title: string;
  readonly places: readonly MapPlace[];
  readonly legend: readonly { readonly mark: string; readonly meaning: string }[];
  /** The neighbours in words, a record a line, for screen readers. */
  readonly spoken: readonly string[];
}

/** Art made of characters. A screen reader gets the caption alone. */
export interface PictureView extends ViewBase {
  readonly kind: 'picture';
  readonly art: Text;
  readonly caption: string;
}

/** A sky that thins as it scrolls past, with a scene near its end. The client draws it at its own width. */
export interface ScrollView extends ViewBase {
  readonly kind: 'scroll';
  /** With the width, it fixes every star. */
  readonly seed: number;
  /** In rows. */
  readonly length: number;
  readonly scene: Text;
  readonly caption: string;
}
