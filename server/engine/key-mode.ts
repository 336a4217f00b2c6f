import { z } from 'zod';
import type { Entity } from './entities.ts';
import { state } from './state.ts';
import type { World } from './world.ts';

const keyMode = state('engine.keys', z.literal(true));

/** In key mode a terminal sends each key as the line `key NAME`. `key exit` ends it, whatever else is open. */
export function setKeyMode(world: World, player: Entity, to: 'on' | 'off'): void {
  world.set(keyMode, player, to === 'on' ? true : undefined);
}

export function isInKeyMode(world: World, player: Entity): boolean {
  return world.get(keyMode, player) === true;
}
