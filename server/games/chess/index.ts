import type { Game } from '../table/game.ts';
import { computerMove } from './computer.ts';
import { canWin, drawClaim, outcomeOf } from './endings.ts';
import { readFen, writeFen } from './fen.ts';
import { HELP } from './help.ts';
import { notesOf, pack, unpack } from './packing.ts';
import { pgn } from './pgn.ts';
import { cellsOf, narrate, pictureOf } from './picture.ts';
import { SIDES } from './position.ts';
import { parseMove } from './referee.ts';
import { movesOf, play, START, type Move, type State } from './rules.ts';

export const chess: Game<State, Move> = {
  name: 'chess',
  keywords: ['chessboard'],
  sides: SIDES,
  help: HELP,
  start: START,
  turn: (state) => state.turn,
  moves: movesOf,
  parseMove,
  play,
  outcome: outcomeOf,
  notation: (_, move) => move.san,
  path: cellsOf,
  picture: pictureOf,
  pack,
  unpack,
  notes: notesOf,
  computerMove,
  scoreFormat: pgn,
  rated: true,
  canWin,
  narrate,
  drawClaim,
  fen: { write: writeFen, read: readFen },
};
