import type { Game } from '../table/game.ts';
import { computerMove } from './computer/search.ts';
import { drawClaim, outcomeOf } from './endings.ts';
import { readFen, writeFen } from './fen.ts';
import { HELP } from './help.ts';
import { freeMoves, listedMoves, notationOf, play, type Move } from './moves.ts';
import { readPdn } from './pdn/replay.ts';
import { writePdn } from './pdn/write.ts';
import { cellsOf, narrate, pictureOf } from './picture.ts';
import { pack, SIDES, START, unpack, type Position } from './position.ts';
import { parseFreeMove, parseMove } from './referee.ts';
import { fromGameCommand } from './typed-squares.ts';

export const checkers: Game<Position, Move> = {
  name: 'checkers',
  keywords: ['draughts'],
  sides: SIDES,
  help: HELP,
  flip: 'mirror',
  start: START,
  turn: (position) => position.turn,
  moves: listedMoves,
  parseMove,
  play,
  outcome: outcomeOf,
  notation: (_, move) => notationOf(move),
  path: cellsOf,
  picture: pictureOf,
  pack,
  unpack,
  computerMove,
  scoreFormat: { name: 'pdn', write: writePdn, read: readPdn },
  rated: true,
  narrate,
  drawClaim,
  fen: { write: writeFen, read: readFen },
  free: { moves: freeMoves, parseMove: parseFreeMove },
  fromGameCommand,
};
