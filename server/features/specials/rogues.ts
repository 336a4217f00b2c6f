import { here, refOf, runCommand, type Entity, type World } from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';
import { opponentOf, tryToFlee } from '../combat/index.ts';
import { isFairGame, setUpon } from '../creatures/index.ts';
import { coinsOf, earn, spend } from '../purse/index.ts';
import { isAwake, levelOf, positionOf } from '../sheet/index.ts';
import type { Behaviour } from './behaviour.ts';

/** Those who may not be attacked, such as a player at a game table, may not be robbed either. */
function marksNear(world: World, creature: Entity): Entity[] {
  return world.playersIn(here(world, creature)).filter((player) => isFairGame(world, creature, player));
}

function rob(world: World, robber: Entity, victim: Entity, percent: number): number {
  const amount = Math.trunc((coinsOf(world, victim) * percent) / 100);
  spend(world, victim, amount);
  earn(world, robber, amount);
  return amount;
}

export const thief: Behaviour = (world, actor) => {
  if (positionOf(world, actor) !== 'standing') return undefined;
  const victim = marksNear(world, actor).find(() => world.dice.oneIn(32));
  if (!victim) return undefined;
  const level = Math.max(0, levelOf(world, actor));
  if (isAwake(world, victim) && world.dice.oneIn(level + 1)) {
    world.tell('{Victim} {catch} {actor} reaching for {victim:their} purse!', { victim, actor });
  } else rob(world, actor, victim, Math.min(world.dice.between(1, 20), Math.trunc(level / 2)));
  return true;
};

function ambush(world: World, actor: Entity): true | undefined {
  const victim = marksNear(world, actor).find((player) => {
    const above = levelOf(world, player) - levelOf(world, actor);
    return above >= 1 && above <= 9;
  });
  if (!victim) return undefined;
  const refusal = runCommand(world, actor, `backstab ${refOf(victim)}`);
  return refusal ? setUpon(world, actor, victim, '{Actor} {spring} out at {victim}!') : true;
}

export const nasty: Behaviour = (world, actor) => {
  const victim = opponentOf(world, actor);
  if (!victim) return ambush(world, actor);
  const trick = world.dice.pick(['rob', 'flee', undefined, undefined] as const);
  if (trick === 'flee') tryToFlee(world, actor);
  if (trick !== 'rob') return trick && true;
  const amount = rob(world, actor, victim, 10);
  const slots = { actor, victim, coins: counted(amount, 'coin') };
  if (amount > 0) world.tell("{Actor} {snatch} {coins} from {victim's} purse!", slots, { topic: 'combat' });
  return true;
};
