import type { Feature } from '../engine/index.ts';
import { chance } from './chance/index.ts';
import { blackjack } from './blackjack/index.ts';
import { checkers } from './checkers/index.ts';
import { chess } from './chess/index.ts';
import { highDice } from './highdice/index.ts';
import { maths } from './maths/index.ts';
import { posedProblems } from './maths/triggers.ts';
import { mine } from './mine/index.ts';
import { records } from './records/index.ts';
import { slots } from './slots/index.ts';
import { roundGame, table, tableGame } from './table/index.ts';
import { tiles } from './tiles/index.ts';

export const builtInGames: readonly Feature[] = [
  table,
  tableGame(checkers),
  roundGame(blackjack),
  tableGame(chess),
  chance,
  slots,
  highDice,
  records,
  tiles,
  maths,
  posedProblems,
  mine,
];
