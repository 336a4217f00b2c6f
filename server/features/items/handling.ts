import {
  bulkOf,
  encloses,
  here,
  objectDefOf,
  refuse,
  whyRoomIsFull,
  type Call,
  type Entity,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { dropped, dropping, given, giving, taken, taking } from './hooks.ts';
import { preferLoose, whyInUse } from './loose.ts';
import { transfer } from './transfer.ts';

export function take(call: Call, items: readonly Entity[], container?: Entity): Refusal | void {
  const { world, actor } = call;
  return transfer(call, {
    items,
    to: actor,
    sentence: container ? '{Actor} {take} {item}{count} from {container}.' : '{Actor} {pick} up {item}{count}.',
    slots: container && { container },
    obstacle: (item) =>
      objectDefOf(world, item)?.portable
        ? world.ask(taking, { actor, item, container })
        : refuse('{Item} cannot be picked up.', { item }),
    after: (item) => world.emit(taken, { actor, item, container }),
  });
}

export function drop(call: Call, items: readonly Entity[]): Refusal | void {
  const { world, actor } = call;
  return transfer(call, {
    items: preferLoose(call, items),
    to: here(world, actor),
    sentence: '{Actor} {drop} {item}{count}.',
    obstacle: (item) =>
      whyInUse(world, item) ?? world.ask(dropping, { actor, item }) ?? whyRoomIsFull(world, actor, bulkOf(world, item)),
    after: (item) => world.emit(dropped, { actor, item }),
  });
}

/** The item, or something in it, that belongs to one player alone. */
function privatePart(world: World, item: Entity): Entity | undefined {
  if (item.privateTo !== undefined) return item;
  return world.contents(item).find((held) => privatePart(world, held));
}

export function put(call: Call, named: readonly Entity[], container: Entity): Refusal | void {
  const { world, actor } = call;
  if (objectDefOf(world, container)?.type !== 'container')
    return refuse('{Container} cannot hold things.', { container });
  if (world.ask(encloses, { container })) return refuse('{Container} {are} closed.', { container });
  const items = named.filter((item) => item !== container);
  if (items.length === 0) return refuse('{Container} cannot go inside {container}.', { container });
  const whyFull = (item: Entity): Refusal | undefined =>
    container.place === actor.id ? undefined : whyRoomIsFull(world, actor, bulkOf(world, item));
  return transfer(call, {
    items: preferLoose(call, items, container),
    to: container,
    sentence: '{Actor} {put} {item}{count} in {container}.',
    slots: { container },
    // Somebody else could walk off with the container, and never see what they had taken.
    obstacle: (item) =>
      container.privateTo === undefined && privatePart(world, item)
        ? refuse('{Item} {are} for {actor} alone, and cannot go in {container}.', { item, container })
        : (whyInUse(world, item) ?? world.ask(dropping, { actor, item, container }) ?? whyFull(item)),
    after: (item) => world.emit(dropped, { actor, item, container }),
  });
}

export function give(call: Call, items: readonly Entity[], target: Entity): Refusal | void {
  const { world, actor } = call;
  if (target === actor) return refuse('{Actor} cannot give things to {actor}.');
  return transfer(call, {
    items: preferLoose(call, items),
    to: target,
    sentence: '{Actor} {give} {item}{count} to {target}.',
    slots: { target },
    obstacle(item) {
      const kept = privatePart(world, item);
      if (kept) return refuse('{Kept} {are} for {actor} alone, and cannot be given away.', { kept });
      return whyInUse(world, item) ?? world.ask(giving, { actor, item, target });
    },
    after: (item) => world.emit(given, { actor, item, target }),
  });
}
