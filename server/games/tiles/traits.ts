import { trait, type AreaDef } from '../../engine/index.ts';
import { checkRules } from './checks.ts';
import { completed, rulesSchema, type Settings } from './settings.ts';

export const tilesTrait = trait({ name: 'tiles', on: ['area'], schema: rulesSchema, check: checkRules });

export function settingsOf(area: AreaDef): Settings {
  return completed(tilesTrait.of(area));
}
