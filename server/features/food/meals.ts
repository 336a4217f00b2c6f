import { objectDefOf, refuse, type Call, type Entity, type Refusal, type World } from '../../engine/index.ts';
import { adjustCondition, conditionOf } from '../body/index.ts';
import { handled, preferLoose } from '../items/index.ts';
import { addEffect, effectsOf, grant } from '../sheet/index.ts';
import { swallowing } from './hooks.ts';
import { liquidName, natureOf, setAmount } from './liquids.ts';
import { fountainNear, isFountain, isVessel } from './vessels.ts';

const TOO_FULL_TO_EAT = 40;
const TOO_FULL_TO_DRINK = 45;
const TOO_DRUNK = 10;
const SERVINGS_AT_A_FOUNTAIN = 3;

/** A second dose adds its hours to the first. */
function poison(world: World, actor: Entity, level: number, hours: number): void {
  const before = effectsOf(world, actor).find(({ name }) => name === 'poison');
  world.tell('{Actor} {turn} a little green. That was poisoned!', { actor });
  addEffect(world, actor, {
    name: 'poison',
    level: Math.max(1, level, before?.level ?? 0),
    hours: Math.max(1, hours) + (before?.hours ?? 0),
    modifiers: before?.modifiers ?? [grant('poison')],
    wearsOff: 'The poison has worn off.',
  });
}

export function eat(call: Call, named: Entity): Refusal | void {
  const { world, actor } = call;
  const [item = named] = preferLoose(call, [named]);
  const type = objectDefOf(world, item)?.type;
  if (type !== 'food' && type !== 'pill') return refuse('{Item} {are} not something to eat.', { item });
  const isPlayer = actor.kind === 'player';
  if (isPlayer && conditionOf(world, actor).full > TOO_FULL_TO_EAT)
    return refuse('{Actor} {are} too full to eat just now.');
  world.tell('{Actor} {eat} {item}.', { actor, item });
  if (type === 'food') {
    const [full, hunger, , poisoned] = item.values;
    if (isPlayer) adjustCondition(world, actor, { full, hunger });
    if (poisoned) poison(world, actor, full, 2 * full);
  } else if (!world.ask(swallowing, { actor, item })) world.reply(actor, 'Nothing seems to happen.');
  world.emit(handled, { actor, item, how: 'use' });
  return world.entity(item.id) && world.remove(item);
}

function whyNotThirsty({ world, actor }: Call): Refusal | undefined {
  if (actor.kind !== 'player') return undefined;
  const { drunk, full } = conditionOf(world, actor);
  if (drunk > TOO_DRUNK) return refuse('{Actor} {are} too dizzy to drink. It will pass.');
  return full > TOO_FULL_TO_DRINK ? refuse('{Actor} {are} too full to drink just now.') : undefined;
}

export function drink(call: Call, vessel = fountainNear(call)): Refusal | void {
  const { world, actor } = call;
  if (!vessel) return refuse('There is no fountain here. Name what to drink from.');
  if (objectDefOf(world, vessel)?.type === 'potion') return refuse('{Vessel} {are} a potion. Use "quaff".', { vessel });
  const isFlowing = isFountain(world, vessel);
  if (!isFlowing && !isVessel(world, vessel)) return refuse('There is nothing to drink in {vessel}.', { vessel });
  const [capacity, left, , poisoned] = vessel.values;
  if (!isFlowing && left <= 0) return refuse('{Vessel} {are} empty.', { vessel });
  const refusal = whyNotThirsty(call);
  if (refusal) return refusal;

  const { proof, full, thirst, food, serving } = natureOf(world, vessel);
  const amount = isFlowing ? SERVINGS_AT_A_FOUNTAIN * serving : Math.min(serving, left);
  const share = (figure: number, divisor: number): number => Math.trunc((amount * figure) / divisor);
  world.tell('{Actor} {drink} {liquid} from {vessel}.', { actor, vessel, liquid: liquidName(world, vessel) });
  if (actor.kind === 'player') {
    const change = { drunk: share(proof, 36), full: share(full, 4), thirst: share(thirst, 10), hunger: share(food, 2) };
    adjustCondition(world, actor, change);
  }
  if (poisoned) poison(world, actor, amount, 3 * amount);
  if (!isFlowing && capacity > 0) setAmount(world, vessel, left - amount);
  return world.emit(handled, { actor, item: vessel, how: 'use' });
}
