import { dataTable } from '../../sheet/index.ts';
import { ATTACKS } from './attacks.ts';
import { BANES } from './banes.ts';
import { BLESSINGS } from './blessings.ts';
import { FOREIGN } from './foreign.ts';
import { REMEDIES } from './remedies.ts';
import { spellRow, type Spells } from './row.ts';
import { WONDERS } from './wonders.ts';

export type { Kind, Spell } from './row.ts';

export const BUILT_IN_SPELLS: Spells = { ...ATTACKS, ...REMEDIES, ...BLESSINGS, ...BANES, ...WONDERS, ...FOREIGN };

export const spells = dataTable({ name: 'spells', row: spellRow, rows: BUILT_IN_SPELLS });
