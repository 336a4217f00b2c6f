import { z } from 'zod';
import { state, valuesSchema } from '../../engine/index.ts';

export const TABLE_MODES = ['rules', 'free'] as const;
export type TableMode = (typeof TABLE_MODES)[number];

const recordSchema = z.object({
  game: z.string(),
  /** Absent until a player chooses one. */
  mode: z.enum(TABLE_MODES).optional(),
  /** The player in each seat. */
  seats: z.array(z.number().nullable()),
  playing: z.boolean(),
  /** Goes up with every change of position and every new game, so that no two turns at a board share a number. */
  turn: z.number(),
  /** The values that the game began with, and its moves in standard notation. */
  start: valuesSchema.readonly().optional(),
  moves: z.array(z.string()),
  lastMove: z.object({ cells: z.array(z.number()), words: z.string() }).optional(),
  /** The steps of a move that is not yet whole. */
  pending: z.string().optional(),
  /** The seats that want a draw. */
  drawOffers: z.array(z.number()),
  /** How the game on show ended. */
  result: z.string().optional(),
});

export type TableRecord = Readonly<z.infer<typeof recordSchema>>;

/** On a board: all there is to know about it except the position, which is in its values. */
export const tableRecord = state<TableRecord>('table.record', recordSchema);

/** On a player: the board at which they have a seat. */
export const seatedAt = state('table.seat', z.number());

/** On a player: the boards that they have asked to be shown after each move. */
export const watching = state('table.watching', z.array(z.number()));

/** On a player: the games whose boards they see flipped. */
export const flippedGames = state('table.flipped', z.array(z.string()));
