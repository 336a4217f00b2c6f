import { labelOf, type ObjectDef, type Ref, type Values } from '../../../engine/definitions.ts';
import { clamp } from '../../../protocol/numbers.ts';
import type { Draft, Parts } from '../draft.ts';
import { valuesAt } from '../merc/strength.ts';

/** SMAUG falls back on Merc's figures where a weapon or armour states none. */
function filled(level: number, def: ObjectDef): Values {
  const [first, count, sides, , flags] = def.values;
  if (def.type === 'armor' && first === 0) return valuesAt(level, def);
  if (def.type === 'money' && first === 0) return [def.cost ?? 0, 0, 0, 0, 0];
  if (def.type !== 'weapon' || (count > 0 && sides > 0)) return def.values;
  const [, usualCount, usualSides] = valuesAt(level, def);
  return [0, usualCount, usualSides, 0, flags];
}

const BELOW_CARRIER = 2;
const HIGHEST_LEVEL = 50;
const GRADED_TYPES = new Set(['weapon', 'armor', 'wand', 'staff', 'scroll', 'potion', 'pill']);

/** By the weakest creature that is given each object, other than a shopkeeper. */
function levelsByCarrier({ mobiles, resets }: Parts, keepers: ReadonlySet<Ref>): Map<Ref, number> {
  const ofMobile = new Map(mobiles.map(({ id, level }) => [labelOf(id), level]));
  const levels = new Map<Ref, number>();
  let carrier: number | undefined;
  for (const reset of resets) {
    if (reset.kind === 'mobile') carrier = keepers.has(reset.mobile) ? undefined : ofMobile.get(reset.mobile);
    if (reset.kind !== 'give' || carrier === undefined) continue;
    const level = Math.max(0, carrier - BELOW_CARRIER);
    levels.set(reset.object, Math.min(level, levels.get(reset.object) ?? HIGHEST_LEVEL));
  }
  return levels;
}

/** An object that states no level takes one from its carrier, or from the lowest level that the area is meant for. */
export function fillByLevel(draft: Draft): void {
  const { objects, mobiles, shops } = draft.parts;
  const lowest = Number.parseInt(draft.kept.find(({ name }) => name === 'ranges')?.text ?? '') || 0;
  const keepers = new Set(shops.map(({ keeper }) => keeper));
  const levels = levelsByCarrier(draft.parts, keepers);
  for (const [index, def] of objects.entries()) {
    const otherwise = GRADED_TYPES.has(def.type) ? clamp(lowest, 0, HIGHEST_LEVEL) : 0;
    const level = def.level ?? levels.get(labelOf(def.id)) ?? otherwise;
    objects[index] = draft.from(draft.positionOf(def), { ...def, level, values: filled(level, def) });
  }
  // Keepers pay from the area's economy, and one without wealth never runs out.
  for (const [index, def] of mobiles.entries()) {
    const { wealth, ...rest } = def;
    if (!wealth || !keepers.has(labelOf(def.id))) continue;
    const kept = [...(def.kept ?? []), { name: 'gold', text: String(wealth) }];
    mobiles[index] = draft.from(draft.positionOf(def), { ...rest, kept });
  }
}
