import type { Dialect } from './dialect.ts';
import { MERC_DIALECTS } from './merc/dialect.ts';
import { ROM_RELATIVES } from './rom/dialect.ts';

/** The first that fits a file reads it. A file that none fits is read as ROM. */
export const DIALECTS: readonly Dialect[] = [...ROM_RELATIVES, ...MERC_DIALECTS];
