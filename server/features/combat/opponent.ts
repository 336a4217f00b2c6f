import { z } from 'zod';
import { isOnline, state, type Entity, type World } from '../../engine/index.ts';

export const opponent = state('combat.opponent', z.number());

export function opponentOf(world: World, character: Entity): Entity | undefined {
  const id = world.get(opponent, character);
  const other = id === undefined ? undefined : world.entity(id);
  return other?.place === character.place ? other : undefined;
}

/** Any blow or listener may kill, banish or scare off either of the two. */
export function areFaceToFace(world: World, one: Entity, other: Entity): boolean {
  const exists = (each: Entity): boolean =>
    each.kind === 'player' ? isOnline(world, each) : world.entity(each.id) !== undefined;
  return one.place === other.place && exists(one) && exists(other);
}
