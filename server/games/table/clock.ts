import { timer } from '../../engine/index.ts';
import { tableOf } from './table.ts';

/** On a board: the time left for whatever the table is waiting for. */
export const tableClock = timer('table.clock', (world, board) => tableOf(world, world.entity(board))?.timeUp());
