import type { Feature } from '../../engine/index.ts';
import { roundFought } from '../combat/index.ts';
import { backstab, bash, dirt, kick, trip } from './blows.ts';
import { MOVES, pickMove } from './creature-moves.ts';
import { berserk, disarm, rescue } from './tactics.ts';
import { peek, steal } from './thieving.ts';
import { envenom, venomDries } from './venom.ts';

export { isPersonal, theftNoticed } from './thieving.ts';

const HELP = `Your weapon swings by itself in a fight. These skills are extra, and each takes a few seconds to recover from.

To start a fight: backstab, bash, trip or dirt, and the name of your foe.
During a fight: kick, bash, trip, dirt, disarm, berserk and rescue.
On the quiet: peek, steal and envenom.

Type "skills" to see which you know, and "help" with one of those words to learn more.`;

/** The skills that are used by a command of their own, in or around a fight. */
export const fighting: Feature = {
  name: 'fighting',
  commands: [kick, bash, trip, dirt, disarm, backstab, rescue, berserk, envenom, steal, peek],
  timers: [venomDries],
  listeners: [
    roundFought.listen((world, { character }) => {
      if (character.kind === 'mobile') pickMove(world, character);
    }),
  ],
  helps: [{ keywords: ['tactics', 'fighting skills'], text: HELP }],
  understands: { offence: [...MOVES.map(({ flag }) => flag), 'backstab'] },
};
