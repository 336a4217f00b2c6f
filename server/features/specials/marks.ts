import { z } from 'zod';
import { hasRole, state, timer, type Entity, type World } from '../../engine/index.ts';
import { HOUR } from '../sheet/index.ts';

const CRIMES = ['killer', 'thief'] as const;
type Crime = (typeof CRIMES)[number];

const HOURS_WANTED = 24;

/** On a player whom guards will attack: what for. */
export const wantedAs = state('specials.wanted', z.enum(CRIMES));

export const pardonTimer = timer('specials.pardon', (world, owner) => {
  const player = world.entity(owner);
  if (player) pardon(world, player);
});

export function pardon(world: World, player: Entity): void {
  if (!world.get(wantedAs, player)) return;
  world.set(wantedAs, player, undefined);
  world.cancel(pardonTimer, player);
  world.reply(player, 'The guards are no longer looking for {actor:them}.');
}

/** Only a wrong between players counts, and not one done to somebody who is wanted already. */
export function accuse(world: World, culprit: Entity, victim: Entity, crime: Crime): void {
  if (culprit.kind !== 'player' || victim.kind !== 'player' || culprit === victim) return;
  if (world.get(wantedAs, victim) || hasRole(world, culprit, 'builder')) return;
  const before = world.get(wantedAs, culprit);
  world.after(HOURS_WANTED * HOUR, pardonTimer, culprit);
  if (before === crime || before === 'killer') return;
  world.set(wantedAs, culprit, crime);
  world.reply(culprit, '{Actor} {are} now wanted as a {crime}. Guards will attack on sight.', { crime });
}
