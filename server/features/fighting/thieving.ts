import {
  canSee,
  Hook,
  occupy,
  parseNaming,
  pickNamed,
  refuse,
  wordFor,
  type Entity,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { clamp } from '../../protocol/numbers.ts';
import { counted } from '../../protocol/text.ts';
import { whyTooMuch } from '../carrying/index.ts';
import { attack, opponentOf, whyNotAttack } from '../combat/index.ts';
import { listOfThings } from '../looking/index.ts';
import { coinsOf, earn, spend } from '../purse/index.ts';
import {
  hasObjectFlag,
  isAffected,
  isAwake,
  levelOf,
  levelOfObject,
  positionOf,
  removeEffect,
  ROUND,
  setPosition,
  skillOf,
  slotOf,
  townCommand,
  trySkill,
} from '../sheet/index.ts';
import { GROUP, succeeds, whyUnready } from './attempts.ts';

/** A thief has been caught in the act. */
export const theftNoticed = new Hook<{ readonly thief: Entity; readonly victim: Entity }>();

const COIN_WORDS = ['coin', 'coins', 'money', 'gold', 'silver'];
const HIGHEST_LEVEL = 60;
const FAIR_LEVEL_GAP = 7;

/** What the viewer could see in the owner's pockets: all that is not worn. */
function pocketed(world: World, viewer: Entity, owner: Entity): Entity[] {
  return world.contents(owner).filter((item) => !slotOf(world, item) && canSee(world, viewer, item));
}

/** It is its owner's alone, or holds something that is. */
export function isPersonal(world: World, item: Entity): boolean {
  return item.privateTo !== undefined || world.contents(item).some((held) => isPersonal(world, held));
}

export function stealChance(world: World, actor: Entity, victim: Entity): number {
  const watchfulness = !isAwake(world, victim) ? -10 : canSee(world, victim, actor) ? 50 : 25;
  // Here a roll that equals the skill succeeds too.
  return skillOf(world, actor, 'steal') - watchfulness + 1;
}

function whyNotRob(world: World, actor: Entity, victim: Entity): Refusal | undefined {
  if (victim === actor) return refuse('{Actor} cannot steal from {actor}.');
  const forbidden = whyNotAttack(world, actor, victim);
  if (forbidden) return refuse('{Actor} may not steal from {victim}.', { victim });
  if (opponentOf(world, victim)) return refuse('{Victim} {are} fighting, and will not keep still.', { victim });
  const gap = Math.abs(levelOf(world, actor) - levelOf(world, victim));
  if (actor.kind !== 'player' || victim.kind !== 'player' || gap <= FAIR_LEVEL_GAP) return undefined;
  return refuse('{Actor} may steal only from players within {levels} levels.', { levels: FAIR_LEVEL_GAP });
}

function getCaught(world: World, thief: Entity, victim: Entity): void {
  removeEffect(world, thief, 'sneak');
  if (positionOf(world, victim) === 'sleeping' && !isAffected(world, victim, 'sleep')) {
    setPosition(world, victim, 'standing');
  }
  world.tell('{Victim} {catch} {thief} trying to steal!', { victim, thief });
  world.emit(theftNoticed, { thief, victim });
  if (victim.kind === 'mobile' && isAwake(world, victim) && !whyNotAttack(world, victim, thief)) {
    attack(world, victim, thief);
  }
}

function liftCoins(world: World, actor: Entity, victim: Entity): void {
  const share = world.dice.between(1, clamp(levelOf(world, actor), 1, HIGHEST_LEVEL));
  const amount = Math.trunc((coinsOf(world, victim) * share) / HIGHEST_LEVEL);
  if (amount === 0) return world.reply(actor, '{Actor} {find} no coins within reach.');
  spend(world, victim, amount);
  earn(world, actor, amount);
  return world.reply(actor, '{Actor} {slip} {coins} from {victim}.', { coins: counted(amount, 'coin'), victim });
}

function liftItem(world: World, actor: Entity, victim: Entity, typed: string): void {
  const [item] = pickNamed(world, actor, parseNaming(typed), pocketed(world, actor, victim));
  if (!item) return world.reply(actor, '{Actor} {find} no "{typed}" on {victim}.', { typed, victim });
  const isFixed = ['no-drop', 'inventory'].some((flag) => hasObjectFlag(world, item, flag));
  if (isFixed || isPersonal(world, item) || levelOfObject(world, item) > levelOf(world, actor)) {
    return world.reply(actor, '{Actor} cannot work {item} loose.', { item });
  }
  const burden = whyTooMuch(world, actor, item);
  if (burden) return world.reply(actor, burden.refused, burden.slots, 'refusal');
  world.move(item, actor);
  return world.reply(actor, '{Actor} {slip} {item} from {victim}.', { item, victim });
}

export const steal = townCommand({
  syntax: 'steal <thing:words> [from] <victim:here>',
  group: GROUP,
  role: 'player',
  spelledOut: true,
  help: 'Pick a pocket, for a thing or for "coins". It is easiest if they are asleep. A creature that catches you will fight.',
  run({ world, actor, thing, victim }) {
    const refusal = whyUnready(world, actor, 'steal', 'standing') ?? whyNotRob(world, actor, victim);
    if (refusal) return refusal;
    occupy(world, actor, 2 * ROUND);
    if (!succeeds(world, actor, 'steal', stealChance(world, actor, victim))) return getCaught(world, actor, victim);
    return COIN_WORDS.includes(thing.toLowerCase())
      ? liftCoins(world, actor, victim)
      : liftItem(world, actor, victim, thing);
  },
});

export const peek = townCommand({
  syntax: 'peek [at] <target:here>',
  group: GROUP,
  role: 'player',
  help: 'Try to see what someone is carrying, without their noticing.',
  run({ world, actor, target }) {
    const unready = whyUnready(world, actor, 'peek', 'resting');
    if (unready) return unready;
    if (target === actor) return refuse('Type "inventory" to see what {actor} {are} carrying.');
    occupy(world, actor, ROUND / 3);
    if (!trySkill(world, actor, 'peek')) return world.reply(actor, '{Actor} cannot get a good look.');
    const things = pocketed(world, actor, target);
    if (things.length === 0) return world.reply(actor, '{Target} {are} carrying nothing.', { target });
    const title = wordFor(world, actor, '{Target} {are} carrying:', { target });
    return world.show(actor, { kind: 'list', topic: 'reply', title, items: listOfThings(world, things) });
  },
});
