import { isBusy, runCommand, type Entity, type World } from '../../engine/index.ts';
import { opponentOf } from '../combat/index.ts';
import { wieldedBy } from '../equipment/index.ts';
import { hasFlag } from '../sheet/index.ts';

/** By the offence flag that allows each. */
export const MOVES = [
  { flag: 'bash', line: 'bash' },
  { flag: 'berserk', line: 'berserk' },
  { flag: 'disarm', line: 'disarm' },
  { flag: 'kick', line: 'kick' },
  { flag: 'kick-dirt', line: 'dirt' },
  { flag: 'trip', line: 'trip' },
] as const;

/** As in ROM, tail and crush do nothing, and nobody can backstab in the middle of a fight. */
const PICKS = 9;

function knows(world: World, creature: Entity, flag: string): boolean {
  if (hasFlag(world, creature, 'offence', flag)) return true;
  if (flag !== 'disarm' || !wieldedBy(world, creature)) return false;
  return hasFlag(world, creature, 'flags', 'warrior') || hasFlag(world, creature, 'flags', 'thief');
}

export function pickMove(world: World, creature: Entity): void {
  if (!world.entity(creature.id) || isBusy(world, creature) || !opponentOf(world, creature)) return;
  const move = MOVES[world.dice.below(PICKS)];
  if (move && knows(world, creature, move.flag)) runCommand(world, creature, move.line);
}
