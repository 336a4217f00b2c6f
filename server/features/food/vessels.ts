import { inScope, objectDefOf, refuse, type Call, type Entity, type Refusal, type World } from '../../engine/index.ts';
import { addLiquid, liquidIn, liquidName, natureOf, setAmount } from './liquids.ts';

export function isVessel(world: World, thing: Entity): boolean {
  return objectDefOf(world, thing)?.type === 'drink';
}

export function isFountain(world: World, thing: Entity): boolean {
  return objectDefOf(world, thing)?.type === 'fountain';
}

export function fountainNear({ world, actor }: Call): Entity | undefined {
  return inScope({ world, actor, scope: 'lying' }).find((thing) => isFountain(world, thing));
}

function whyNothingToPour(world: World, source: Entity): Refusal | undefined {
  if (!isVessel(world, source)) return refuse('There is nothing to pour in {source}.', { source });
  return source.values[1] > 0 ? undefined : refuse('{Source} {are} empty.', { source });
}

/** Poison goes along with what is poured. */
function decant(world: World, source: Entity, vessel: Entity): Refusal | undefined {
  if (!isVessel(world, vessel)) return refuse('{Vessel} cannot hold a drink.', { vessel });
  if (source === vessel) return refuse('{Vessel} cannot be poured into {vessel}.', { vessel });
  const isFlowing = isFountain(world, source);
  const dry = isFlowing ? undefined : whyNothingToPour(world, source);
  if (dry) return dry;
  const [capacity, held] = vessel.values;
  if (held >= capacity) return refuse('{Vessel} {are} full.', { vessel });
  if (held > 0 && liquidIn(world, vessel) !== liquidIn(world, source)) {
    return refuse('There is {liquid} in {vessel}. "pour" it out first.', { vessel, liquid: liquidName(world, vessel) });
  }
  const [sourceCapacity, left, , poisoned] = source.values;
  const amount = Math.min(capacity - Math.max(0, held), isFlowing ? Infinity : left);
  addLiquid(world, vessel, liquidIn(world, source), amount);
  if (poisoned) world.setValues(vessel, [capacity, vessel.values[1], vessel.values[2], poisoned, vessel.values[4]]);
  if (!isFlowing && sourceCapacity > 0) setAmount(world, source, left - amount);
  return undefined;
}

export function fill(call: Call, vessel: Entity, source = fountainNear(call)): Refusal | void {
  const { world, actor } = call;
  if (!source) return refuse('There is no fountain here to fill {vessel} from.', { vessel });
  const slots = { actor, vessel, source, liquid: liquidName(world, source) };
  return decant(world, source, vessel) ?? world.tell('{Actor} {fill} {vessel} with {liquid} from {source}.', slots);
}

export function pourInto({ world, actor }: Call, source: Entity, vessel: Entity): Refusal | void {
  const slots = { actor, vessel, source, liquid: liquidName(world, source) };
  return decant(world, source, vessel) ?? world.tell('{Actor} {pour} {liquid} from {source} into {vessel}.', slots);
}

export function pourOut({ world, actor }: Call, source: Entity): Refusal | void {
  const refusal = whyNothingToPour(world, source);
  if (refusal) return refusal;
  if (source.values[0] > 0) setAmount(world, source, 0);
  return world.tell('{Actor} {pour} the {liquid} out of {source}.', {
    actor,
    source,
    liquid: liquidName(world, source),
  });
}

export function showLevel({ world, actor }: Call, vessel: Entity): void {
  const [capacity, left] = vessel.values;
  const isFlowing = isFountain(world, vessel);
  if (!isFlowing && left <= 0) return world.reply(actor, '{Vessel} {are} empty.', { vessel }, 'look');
  const share = isFlowing || capacity <= 0 ? 1 : left / capacity;
  const level = share >= 1 ? 'is full of' : share > 0.5 ? 'is more than half full of' : 'holds some';
  const slots = { vessel, level, colour: natureOf(world, vessel).colour, liquid: liquidName(world, vessel) };
  return world.reply(actor, '{Vessel} {level} {liquid}, which looks {colour}.', slots, 'look');
}
