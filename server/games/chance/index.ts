import type { Feature } from '../../engine/index.ts';
import { chanceSetting } from './limits.ts';

export { STAKES, whyBadStake, whyNoChance } from './limits.ts';
export { isForGame, refreshOnlookers, showDescription, tellResult, TOPIC } from './room.ts';

/** What the games of chance share. */
export const chance: Feature = { name: 'chance', settings: [chanceSetting] };
