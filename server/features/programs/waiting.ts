import { z } from 'zod';
import { state } from '../../engine/index.ts';

/** The turns until a creature's `delay` trigger. */
export const delayLeft = state('programs.delay', z.int().positive());

/** Programs that a sentence has set off, which run on the next pulse. `depth` counts the programs that led to it. */
export const reactions = state(
  'programs.reactions',
  z.array(z.object({ program: z.string(), depth: z.int(), characters: z.array(z.int()), objects: z.array(z.int()) })),
);

/** On a creature that `mpinvis` hides from players. */
export const unseen = state('programs.unseen', z.literal(true));

/** The room that a character last left, in a world whose programs ask. */
export const cameFrom = state('programs.came-from', z.string());
