import type { Command } from '../../../../engine/index.ts';
import { board } from './arranging.ts';
import { draw, resign } from './ending.ts';
import { clock, computer, rematch } from './pairing.ts';
import { flip, last, my, pieces, what } from './questions.ts';
import { cancel, hint, takeback } from './second-thoughts.ts';

export const matchCommands: readonly Command[] = [
  board,
  flip,
  what,
  pieces,
  my,
  last,
  computer,
  clock,
  hint,
  cancel,
  takeback,
  draw,
  resign,
  rematch,
];
