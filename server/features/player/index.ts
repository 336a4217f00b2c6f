import type { Feature } from '../../engine/index.ts';
import { config } from './config.ts';
import { score } from './score.ts';
import { who } from './who.ts';

export { scoreRows, type ScoreRow } from './score.ts';

export const player: Feature = { name: 'player', commands: [who, score, config] };
