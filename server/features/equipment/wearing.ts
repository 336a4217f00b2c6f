import {
  here,
  inScope,
  isRefusal,
  objectDefOf,
  refuse,
  type Call,
  type Entity,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { handled, preferLoose } from '../items/index.ts';
import {
  attributeBonus,
  classOf,
  equipped,
  hasObjectFlag,
  hasWeaponFlag,
  isEvil,
  isGood,
  levelOf,
  levelOfObject,
  putOn,
  SIZES,
  sizeOf,
  slotOf,
  takeOff,
} from '../sheet/index.ts';
import { fittingsOf, wieldedBy, type Fitting } from './slots.ts';

function unfasten({ world, actor }: Call, item: Entity): Refusal | undefined {
  if (hasObjectFlag(world, item, 'no-remove')) {
    return refuse('{Item} will not come off. It is cursed, and a healer can help.', { item });
  }
  const isHeld = ['wield', 'hold', 'shield', 'light'].includes(slotOf(world, item) ?? '');
  world.tell(isHeld ? '{Actor} {put} away {item}.' : '{Actor} {take} off {item}.', { actor, item });
  takeOff(world, actor, item);
  world.emit(handled, { actor, item, how: 'remove' });
  return undefined;
}

function whyNoHand(world: World, actor: Entity, item: Entity, slot: string): Refusal | undefined {
  const weapon = slot === 'wield' ? item : slot === 'shield' ? wieldedBy(world, actor) : undefined;
  const shield = slot === 'shield' ? item : equipped(world, actor, 'shield');
  if (!weapon || !shield || sizeOf(world, actor) >= SIZES.indexOf('large')) return undefined;
  if (!hasWeaponFlag(world, weapon, 'two-handed')) return undefined;
  return refuse('{Weapon} {need} both hands, so there is none for {shield}.', { weapon, shield });
}

function whyUnfit({ world, actor }: Call, item: Entity, slot: string): Refusal | undefined {
  const level = levelOfObject(world, item);
  if (level > levelOf(world, actor)) return refuse('{Actor} must be level {level} to use {item}.', { item, level });
  if (actor.kind !== 'player') return undefined;
  const calling = classOf(world, actor) ?? '';
  if (hasObjectFlag(world, item, `anti-${calling}`)) return refuse('No {calling} can use {item}.', { item, calling });
  if (slot === 'wield' && (objectDefOf(world, item)?.weight ?? 0) > 10 * attributeBonus(world, actor, 'wield')) {
    return refuse('{Actor} {are} not strong enough to wield {item}.', { item });
  }
  return whyNoHand(world, actor, item, slot);
}

/** Gear that is against its bearer's alignment ends up on the floor. True if it did. */
export function spurn(world: World, actor: Entity, item: Entity): boolean {
  const side = isGood(world, actor) ? 'good' : isEvil(world, actor) ? 'evil' : 'neutral';
  if (!hasObjectFlag(world, item, `anti-${side}`)) return false;
  world.tell('{Item} will not serve anyone {side}. It stings {actor} and falls to the ground.', { item, actor, side });
  takeOff(world, actor, item);
  world.move(item, here(world, actor));
  world.emit(handled, { actor, item, how: 'zap' });
  return true;
}

function freeSlot({ world, actor }: Call, { slots }: Fitting): string | undefined {
  return slots.find((slot) => !equipped(world, actor, slot));
}

function slotToClear({ world, actor }: Call, { slots }: Fitting): string | undefined {
  const yields = (slot: string): boolean => {
    const worn = equipped(world, actor, slot);
    return worn === undefined || !hasObjectFlag(world, worn, 'no-remove');
  };
  return slots.find(yields) ?? slots[0];
}

function wearOne(call: Call, item: Entity, preferred?: string): Refusal | void {
  const { world, actor } = call;
  if (slotOf(world, item)) return refuse('{Actor} {are} using {item} already.', { item });
  const fittings = fittingsOf(world, item);
  // A light is of use only in the place for lights.
  const fitting = fittings.find(({ wear: place }) => place === 'light' || place === preferred) ?? fittings[0];
  const slot = fitting && (freeSlot(call, fitting) ?? slotToClear(call, fitting));
  if (!fitting || !slot) return refuse('{Item} cannot be worn, wielded or held.', { item });
  const before = equipped(world, actor, slot);
  const refusal = whyUnfit(call, item, slot);
  if (refusal || spurn(world, actor, item)) return refusal;
  const stuck = before && unfasten(call, before);
  if (stuck || !world.entity(item.id) || !world.entity(actor.id)) return stuck;
  putOn(world, actor, item, slot);
  world.tell(fitting.sentence, { actor, item });
  return world.emit(handled, { actor, item, how: 'wear' });
}

/** One that is refused does not stop the rest. */
function forEach({ world, actor }: Call, items: readonly Entity[], act: (item: Entity) => Refusal | void): void {
  for (const item of items) {
    if (world.entity(item.id)?.place !== actor.id) continue;
    const outcome = world.atomically(() => act(item));
    if (isRefusal(outcome)) world.reply(actor, outcome.refused, outcome.slots, 'refusal');
  }
}

/** Several things go only where nothing is worn yet. */
export function wear(call: Call, named: readonly Entity[], preferred?: string): Refusal | void {
  const [only] = preferLoose(call, named);
  if (only && named.length === 1) return wearOne(call, only, preferred);
  const hasRoom = (item: Entity): boolean => {
    const [fitting] = fittingsOf(call.world, item);
    return !slotOf(call.world, item) && fitting !== undefined && freeSlot(call, fitting) !== undefined;
  };
  if (!named.some(hasRoom)) return refuse('{Actor} {have} nothing more to put on.');
  return forEach(call, named, (item) => (hasRoom(item) ? wearOne(call, item) : undefined));
}

export function remove(call: Call, named: readonly Entity[]): Refusal | void {
  const { world, actor } = call;
  const isWorn = (item: Entity): boolean => slotOf(world, item) !== undefined;
  const [first] = named;
  if (!first || named.length > 1) {
    const worn = named.filter(isWorn);
    return worn.length > 0
      ? forEach(call, worn, (item) => unfasten(call, item))
      : refuse('There is nothing to take off.');
  }
  // The name may have found a spare that is just like the one that is worn.
  const item = [first, ...inScope({ world, actor, scope: 'carried' })].find(
    (each) => each.def === first.def && isWorn(each),
  );
  return item ? unfasten(call, item) : refuse('{Actor} {are} not using {item}.', { item: first });
}
