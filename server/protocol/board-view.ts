import type { ViewBase } from './views.ts';

export interface BoardPiece {
  /** In words: "black king". */
  readonly name: string;
  /** One ASCII character, for terminals. */
  readonly letter: string;
  readonly shade: 'dark' | 'light';
  /** How a page draws it. A `glyph` is drawn as that character, or else as its letter. */
  readonly shape: 'disc' | 'crowned-disc' | 'glyph';
  readonly glyph?: string;
}

export interface BoardCell {
  /** What the game calls this square: "15", "e4". A square that is never played on has no name. */
  readonly name?: string;
  readonly dark?: boolean;
  readonly piece?: BoardPiece;
}

export interface BoardMove {
  /** The cells to pick, in order, as indexes into `cells`. */
  readonly path: readonly number[];
  /** Tells apart moves that share a path, such as promotions. */
  readonly label: string;
  /** The line to send. It names the board and the turn, so a late move is refused. */
  readonly command: string;
}

/** A button, and the line that it sends. */
export interface Action {
  readonly label: string;
  readonly command: string;
}

export interface SeatSight {
  readonly side: string;
  readonly player?: string;
  readonly onTurn?: boolean;
  readonly yours?: boolean;
  /** In a game with clocks. It runs down for the seat on turn. */
  readonly secondsLeft?: number;
}

/** Any game that is played on a grid. */
export interface BoardView extends ViewBase {
  readonly kind: 'board';
  /** The object that this is the face of, as in the room's `objects`. */
  readonly ref: string;
  readonly game: string;
  readonly title: string;
  readonly columnLabels: readonly string[];
  readonly rowLabels: readonly string[];
  /** Row by row, from the top left. */
  readonly cells: readonly BoardCell[];
  /** Draw each square's name in place of its piece. */
  readonly showNames?: boolean;
  readonly lastMove: readonly number[];
  readonly seats: readonly SeatSight[];
  /** Whose turn it is and how to move. */
  readonly status: string;
  /** The position in words, a record a line, for screen readers. */
  readonly spoken: readonly string[];
  /** What this viewer may play now. */
  readonly moves: readonly BoardMove[];
  readonly actions: readonly Action[];
}

/** "4:05". */
export function clockReading(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
