import { WIDTH_RANGE, type Charset, type ColourDepth } from '../protocol/views.ts';

/** One way of seeing text. */
export interface Display {
  readonly colour: boolean;
  /** How many colours, while there is colour. 256 unless given. */
  readonly depth?: ColourDepth;
  /** Rendered text holds only the characters that this set has. */
  readonly charset: Charset;
  /** In columns. `Infinity` never wraps. */
  readonly width: number;
  /** For a screen reader: words alone, whatever `colour` and `width` say. */
  readonly reader: boolean;
}

export const PLAIN_DISPLAY: Display = { colour: false, charset: 'utf-8', width: WIDTH_RANGE.usual, reader: false };

/** The width to fill, for what is centred or spread out. */
export function finiteWidth({ width }: Display): number {
  return Number.isFinite(width) ? width : WIDTH_RANGE.usual;
}
