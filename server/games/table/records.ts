import { z } from 'zod';
import { state, valuesSchema } from '../../engine/index.ts';
import { LEVELS } from './game.ts';

export const TABLE_MODES = ['rules', 'free'] as const;
export type TableMode = (typeof TABLE_MODES)[number];

export const packedSchema = z.object({ values: valuesSchema, notes: z.unknown().optional() });
export const lastMoveSchema = z.object({ cells: z.array(z.number()), words: z.string() });
export const scoreSchema = z.object({
  names: z.array(z.string()),
  date: z.string().optional(),
  result: z.union([z.number(), z.enum(['draw', 'unfinished'])]),
});
const controlSchema = z.object({ minutes: z.number(), increment: z.number() });
export type TimeControl = z.infer<typeof controlSchema>;

const pairing = {
  /** The player in each seat. */
  seats: z.array(z.number().nullable()),
  computer: z.object({ seat: z.number(), level: z.enum(LEVELS) }).optional(),
  clock: controlSchema.optional(),
};

const recordSchema = z.object({
  ...pairing,
  game: z.string(),
  /** Absent until a player chooses one. */
  mode: z.enum(TABLE_MODES).optional(),
  playing: z.boolean(),
  /** Goes up with every change of position and every new game, so that no two turns at a board share a number. */
  turn: z.number(),
  /** What the game keeps beside the position. For rounds, all of their state. */
  notes: z.unknown().optional(),
  /** The position that the game began with, and its moves in standard notation. */
  start: packedSchema.optional(),
  moves: z.array(z.string()),
  lastMove: lastMoveSchema.optional(),
  /** How things stood before each of the last few moves, for a take-back. */
  earlier: z
    .array(z.object({ seat: z.number(), position: packedSchema, lastMove: lastMoveSchema.optional() }))
    .optional(),
  /** The steps of a move that is not yet whole. */
  pending: z.string().optional(),
  /** The seats that want a draw. */
  drawOffers: z.array(z.number()),
  /** How the game on show ended. */
  result: z.string().optional(),
  /** The seat that asks to take back its move. */
  takeBack: z.number().optional(),
  hinted: z.boolean().optional(),
  /** Each seat's pulses when its clock last stopped, and whose is running. */
  timing: z.object({ running: z.number(), left: z.array(z.number()) }).optional(),
  /** For writing out the game on show, whose seats may be empty by now. */
  score: scoreSchema.optional(),
  /** For a rematch. */
  lastPairing: z.object(pairing).optional(),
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
