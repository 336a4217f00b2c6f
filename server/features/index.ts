import type { Feature } from '../engine/index.ts';
import { adventure } from './adventure/index.ts';
import { help } from './help/index.ts';
import { player } from './player/index.ts';
import { socials } from './socials/index.ts';
import { speech } from './speech/index.ts';
import { resets } from './resets/index.ts';

/** In the order in which they get an abbreviation. */
export const builtInFeatures: readonly Feature[] = [speech, help, player, socials, adventure, resets];
