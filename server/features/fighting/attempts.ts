import { refuse, type Entity, type Refusal, type World } from '../../engine/index.ts';
import { opponentOf, whyNotAttack } from '../combat/index.ts';
import { whyUnlearned } from '../growth/index.ts';
import { rollPercent, skillUsed, whyNotAtLeast } from '../sheet/index.ts';

export const GROUP = 'Fighting';
export const TOLD = { topic: 'combat' };

/** Why the actor cannot use the skill at all just now. */
export function whyUnready(
  world: World,
  actor: Entity,
  skill: string,
  position: 'resting' | 'fighting' | 'standing',
): Refusal | undefined {
  return whyUnlearned(world, actor, skill) ?? whyNotAtLeast(world, actor, position);
}

export interface Aim {
  readonly world: World;
  readonly actor: Entity;
  readonly target?: Entity | undefined;
}

/** Uses a skill on whoever was named, or else on the actor's opponent, if they may be attacked. */
export function against(
  { world, actor, target }: Aim,
  skill: string,
  use: (victim: Entity) => Refusal | void,
): Refusal | void {
  const unready = whyUnready(world, actor, skill, 'fighting');
  if (unready) return unready;
  const victim = target ?? opponentOf(world, actor);
  if (!victim) return refuse('{Actor} {are} not fighting anyone.');
  if (victim === actor) return refuse('{Actor} cannot do that to {actor}.');
  return whyNotAttack(world, actor, victim) ?? use(victim);
}

/** Rolls under the chance, and lets the actor learn from how it went. */
export function succeeds(world: World, character: Entity, skill: string, chance: number): boolean {
  const succeeded = rollPercent(world) < chance;
  world.emit(skillUsed, { character, skill, succeeded });
  return succeeded;
}
