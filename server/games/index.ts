import type { Feature } from '../engine/index.ts';
import { chance } from './chance/index.ts';
import { checkers } from './checkers/index.ts';
import { chess } from './chess/index.ts';
import { highDice } from './highdice/index.ts';
import { slots } from './slots/index.ts';
import { table, tableGame } from './table/index.ts';

export const builtInGames: readonly Feature[] = [table, tableGame(checkers), tableGame(chess), chance, slots, highDice];
