import { Hook, type HelpDef, type Refusal, type Values } from '../../engine/index.ts';
import type { BoardView } from '../../protocol/board-view.ts';

/** An index into a game's `sides`. */
export type Seat = number;

export interface Outcome {
  /** Absent in a draw. */
  readonly winner?: Seat;
  /** A clause, such as "White has no move left". */
  readonly reason: string;
}

/** The start of a move that is typed in steps. The table hands `pending` back with the player's next line. */
export interface PartMove {
  readonly pending: string;
  /** Tells the player how to go on. */
  readonly advice: string;
}

export type Picture = Pick<BoardView, 'columnLabels' | 'rowLabels' | 'cells' | 'spoken'>;

/** What may be played at a table in one of its modes. */
export interface MoveRules<State, Move> {
  moves(state: State): readonly Move[];
  /** A refusal says why the text is not one of `moves`. */
  parseMove(state: State, text: string, pending?: string): { readonly move: Move } | PartMove | Refusal;
}

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** A game as it was played. */
export interface Score<State> {
  readonly start: State;
  /** In standard notation. */
  readonly moves: readonly string[];
  /** By seat. */
  readonly names: readonly string[];
  readonly result: Seat | 'draw' | 'unfinished';
  /** As `2026-12-31`. */
  readonly date?: string;
}

/** A standard way to write down a whole game. */
export interface ScoreFormat<State> {
  /** The word after `board`, such as `pdn`. */
  readonly name: string;
  write(score: Score<State>): string;
  /** The text's first game. */
  read?(text: string): Score<State> | Refusal;
}

/** A board game, as pure functions over plain data. Seats, turns, watchers and saving are the table's. */
export interface Game<State = unknown, Move = unknown> extends MoveRules<State, Move> {
  /** One lower-case word. It is stored, and names the prototype `games:NAME`. */
  readonly name: string;
  /** Other words that its board answers to. */
  readonly keywords?: readonly string[];
  /** As they are written in a sentence: "Black". */
  readonly sides: readonly string[];
  readonly help?: HelpDef['text'];
  /** `flip` turns the board half round, unless the game asks for its mirror image. */
  readonly flip?: 'mirror';
  readonly start: State;
  turn(state: State): Seat;
  play(state: State, move: Move): State;
  outcome(state: State): Outcome | undefined;
  /** The standard notation, which `parseMove` must read back. */
  notation(state: State, move: Move): string;
  /** The cells that a player picks to make the move, as indexes into the picture's. */
  path(move: Move): readonly number[];
  picture(state: State): Picture;
  pack(state: State): Values;
  /**
   * A refusal says what is wrong with the values. Five zeros never come here: they mean `start`.
   * `notes` is what `notes` gave for these values, if anything. It has been stored, so check it.
   */
  unpack(values: Values, notes?: unknown): State | Refusal;
  /** Plain JSON for whatever is not the position but must be remembered with it, such as move counters. */
  notes?(state: State): unknown;
  /**
   * The computer's move, and the source of hints. It runs off the world's loop, so it may think for a second or so,
   * but the same arguments must give the same move. `history` ends with the present state, which has a move.
   */
  computerMove?(history: readonly State[], level: Level, seed: number): Move;
  readonly scoreFormat?: ScoreFormat<State>;
  /** Its results count towards a ladder. */
  readonly rated?: boolean;
  /** False where that seat could never win from here, so that the other's lost time is only a draw. */
  canWin?(state: State, seat: Seat): boolean;
  /** A move in full, for those who cannot see the board. The notation serves otherwise. */
  narrate?(state: State, move: Move): string;
  /**
   * The ground, as a clause, on which a draw can be claimed. `history` ends with the present state. A game with
   * `notes` keeps what it needs in them, and gets that state alone.
   */
  drawClaim?(history: readonly State[]): string | undefined;
  /** Positions as one line of text, for `board fen` and `board setup`. */
  readonly fen?: { write(state: State): string; read(text: string): State | Refusal };
  /** The moves of a table without a referee. */
  readonly free?: MoveRules<State, Move>;
  /** Rewords what follows `game NAME` for `parseMove`, where that command has a notation of its own. */
  fromGameCommand?(text: string): string | Refusal;
}

/** Each game answers to its own name. */
export const gameNamed = new Hook<{ readonly name: string }, Game>();
