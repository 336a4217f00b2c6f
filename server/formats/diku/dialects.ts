import type { Dialect } from './dialect.ts';
import { MERC_DIALECTS } from './merc/dialect.ts';
import { ROM_RELATIVES } from './rom/dialect.ts';
import { SMAUG, SMAUG_FUSS } from './smaug/dialect.ts';

/** The first that fits a file reads it. A file that none fits is read as ROM. */
export const DIALECTS: readonly Dialect[] = [SMAUG_FUSS, SMAUG, ...ROM_RELATIVES, ...MERC_DIALECTS];
