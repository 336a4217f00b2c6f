import {
  canSee,
  objectDefOf,
  refuse,
  wordFor,
  type Call,
  type Entity,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { joinText } from '../../protocol/text.ts';
import { listOfThings } from '../looking/index.ts';
import { equipmentOf } from '../sheet/index.ts';
import { fittingsOf, SLOT_LABELS } from './slots.ts';

/** False if there is nothing to show. The wearer can feel what they cannot see. */
export function showGear(world: World, viewer: Entity, wearer: Entity, topic: string): boolean {
  const gear = equipmentOf(world, wearer);
  const items = [...SLOT_LABELS].flatMap(([slot, label]) => {
    const item = gear.get(slot);
    if (!item) return [];
    if (canSee(world, viewer, item)) return [joinText([label, ...listOfThings(world, [item])], ': ')];
    return viewer === wearer ? [`${label}: something`] : [];
  });
  if (items.length === 0) return false;
  const title = wordFor(world, viewer, '{Wearer} {are} using:', { wearer });
  world.show(viewer, { kind: 'list', topic, title, items });
  return true;
}

/** Twice a weapon's mean damage, or the sum of an armour's three main values. */
function meritOf(world: World, item: Entity): number | undefined {
  const [first, second, third] = item.values;
  const type = objectDefOf(world, item)?.type;
  if (type === 'weapon') return second * (1 + third);
  return type === 'armor' ? first + second + third : undefined;
}

function rivalOf({ world, actor }: Call, item: Entity): Entity | undefined {
  const gear = equipmentOf(world, actor);
  return fittingsOf(world, item)
    .flatMap(({ slots }) => slots.flatMap((slot) => gear.get(slot) ?? []))
    .find((worn) => worn !== item);
}

export function compare(call: Call, item: Entity, other = rivalOf(call, item)): Refusal | void {
  const { world, actor } = call;
  const merit = meritOf(world, item);
  if (merit === undefined) return refuse('Only weapons and armour can be compared.');
  if (!other) return refuse('{Actor} {are} using nothing else like {item}. Name a second thing.', { item });
  if (other === item) return refuse('Name two different things.');
  const rival = meritOf(world, other);
  if (rival === undefined || objectDefOf(world, item)?.type !== objectDefOf(world, other)?.type) {
    return refuse('Compare a weapon with a weapon, or armour with armour.');
  }
  const verdict = merit === rival ? 'as good as' : merit > rival ? 'better than' : 'worse than';
  return world.reply(actor, '{Item} {are} {verdict} {other}.', { item, other, verdict });
}
