import { z } from 'zod';
import { minutes, state, type Entity, type World } from '../../engine/index.ts';
import { groupOf } from '../groups/index.ts';
import { gainExperience } from '../growth/index.ts';
import { alignmentOf, hasFlag, levelOf, profileOf, updateProfile } from '../sheet/index.ts';
import { scaled } from './formulas.ts';
import { TOPIC } from './wording.ts';
import { alignmentAfter, killWorth, shareOfWorth } from './worth.ts';

/** In pulses: earlier visits, and when this one began. */
const played = state('combat.played', z.object({ before: z.number(), since: z.number().optional() }));

function timePlayed(world: World, player: Entity): number {
  const { before = 0, since = world.now } = world.get(played, player) ?? {};
  return before + world.now - since;
}

export function startPlayClock(world: World, player: Entity): void {
  world.set(played, player, { before: timePlayed(world, player), since: world.now });
}

export function stopPlayClock(world: World, player: Entity): void {
  world.set(played, player, { before: timePlayed(world, player) });
}

/** Gives each player of the killer's group in the room their share of a creature's worth. */
export function rewardKill(world: World, killer: Entity, victim: Entity): void {
  const present = groupOf(world, killer).filter((member) => member.place === victim.place && member !== victim);
  const groupLevels = present.reduce(
    (sum, member) => sum + scaled(levelOf(world, member), 1, member.kind === 'player' ? 1 : 2),
    0,
  );
  const victimLevel = levelOf(world, victim);
  const victimAlignment = hasFlag(world, victim, 'flags', 'no-align') ? undefined : alignmentOf(world, victim);
  for (const player of present.filter(({ kind }) => kind === 'player')) {
    const level = levelOf(world, player);
    const kill = { level, alignment: alignmentOf(world, player), victimLevel, victimAlignment, groupLevels };
    const alignment = alignmentAfter(kill);
    if (alignment !== kill.alignment) updateProfile(world, player, { alignment });
    const worth = killWorth({ ...kill, alignment }, Math.floor(timePlayed(world, player) / minutes(15)));
    const amount = shareOfWorth(world.dice.between(scaled(worth, 3, 4), scaled(worth, 5, 4)), kill);
    world.reply(player, '{Actor} {gain} {amount} experience.', { amount: amount || 'no' }, TOPIC);
    gainExperience(world, player, amount);
  }
}

export function loseExperience(world: World, player: Entity, amount: number): void {
  const before = profileOf(world, player).experience;
  gainExperience(world, player, -amount);
  const lost = before - profileOf(world, player).experience;
  if (lost > 0) world.reply(player, '{Actor} {lose} {lost} experience.', { lost }, TOPIC);
}
