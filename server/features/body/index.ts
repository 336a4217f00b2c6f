import { commanding, travelled, type Feature } from '../../engine/index.ts';
import { prompting } from '../looking/index.ts';
import { moving } from '../movement/index.ts';
import { scoreRows } from '../player/index.ts';
import { isInTown, ticked } from '../sheet/index.ts';
import { wakeAppetite } from './conditions.ts';
import { liveAnHour } from './hourly.ts';
import { whyImmobile, whyUnable } from './limits.ts';
import { gettingUp, positionCommands } from './positions.ts';
import { affects, bodyRows, vitalsPrompt } from './status.ts';

export { adjustCondition, conditionOf } from './conditions.ts';
export { settling } from './positions.ts';
export { regenerationRate } from './regeneration.ts';

const HELP = `Hit points are your health, mana is for spells, and movement is for walking. A little of each comes back \
every minute: more if you "rest", and most if you "sleep". Type "stand" or "wake" to get up.

Travel makes you hungry and thirsty. That never hurts, but you heal slowly until you eat and drink. \
The prompt shows your figures when they are low, and "score" shows them at any time.`;

export const body: Feature = {
  name: 'body',
  commands: [...positionCommands, affects],
  verbSources: [gettingUp],
  helps: [{ keywords: ['health', 'healing', 'hunger', 'thirst'], text: HELP }],
  understands: { affect: ['poison', 'plague', 'regeneration', 'sleep'] },
  listeners: [
    commanding.listen((world, { actor, command }) => whyUnable(world, actor, command)),
    moving.listen(whyImmobile),
    travelled.listen((world, { actor, to }) => {
      if (actor.kind === 'player' && to.terrain !== undefined && isInTown(world, actor)) wakeAppetite(world, actor);
    }),
    ticked.listen((world, { character }) => liveAnHour(world, character)),
    scoreRows.listen((world, { player }) => (isInTown(world, player) ? bodyRows(world, player) : undefined)),
    prompting.listen((world, { player }) => vitalsPrompt(world, player)),
  ],
};
