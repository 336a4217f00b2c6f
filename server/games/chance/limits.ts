import { refuse, switchSetting, type Refusal, type World } from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';

export const STAKES = { min: 10, max: 1000 } as const;

export const chanceSetting = switchSetting('games.chance', 'on');

export function whyNoChance(world: World): Refusal | undefined {
  if (world.setting(chanceSetting)) return undefined;
  return refuse('Sorry, games of chance are turned off in this world. Board games are still open to everyone.');
}

export function whyBadStake(amount: number): Refusal | undefined {
  if (Number.isInteger(amount) && amount >= STAKES.min && amount <= STAKES.max) return undefined;
  return refuse('A bet is a whole number from {min} to {max}.', { min: STAKES.min, max: counted(STAKES.max, 'coin') });
}
