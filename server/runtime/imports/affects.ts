import type { MobileFlagSet, ModifierDef } from '../../engine/index.ts';
import { flagNames, hyphenated, nameOf } from '../../formats/diku/names.ts';
import { MOBILE_FLAGS, STATS } from '../../formats/diku/rom/tables.ts';
import type { KeyedRecord } from '../../formats/players/index.ts';

/** What an affect's bits are added to, by its number in the file. */
const TARGETS = ['affects', 'object', 'immune', 'resist', 'vulnerable', 'weapon'] as const;

export interface SavedAffect {
  readonly spell: string;
  readonly target: MobileFlagSet | 'object' | 'weapon';
  readonly level: number;
  /** Negative if it never ends. */
  readonly hours: number;
  readonly bits: number;
  readonly modifiers: readonly ModifierDef[];
}

export function affectsIn(record: KeyedRecord): SavedAffect[] {
  const older = record.all('AffD').map(({ texts, numbers }) => ({ texts, numbers: [0, ...numbers] }));
  return [...record.all('Affc'), ...older].map(({ texts: [spell = ''], numbers }) => {
    const [where = 0, level = 0, hours = 0, amount = 0, location = 0, bits = 0] = numbers;
    const target = TARGETS[where] ?? 'object';
    const modifiers: ModifierDef[] = location === 0 ? [] : [{ stat: nameOf(location, STATS, 'stat'), amount }];
    if (bits !== 0 && target !== 'object' && target !== 'weapon') {
      modifiers.push({
        stat: 'none',
        amount: 0,
        grants: { set: target, flags: flagNames(bits, MOBILE_FLAGS[target]) },
      });
    }
    return { spell: hyphenated(spell), target, level, hours, bits, modifiers };
  });
}
