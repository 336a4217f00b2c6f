import { labelOf, type ObjectDef, type Values } from '../../../engine/definitions.ts';
import type { Draft } from '../draft.ts';
import { levelsByPlace } from '../merc/levels.ts';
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

/** An object that states no level takes one from where the resets place it. */
export function fillByLevel(draft: Draft): void {
  const { objects, mobiles, shops } = draft.parts;
  const lowest = Number.parseInt(draft.kept.find(({ name }) => name === 'ranges')?.text ?? '') || 0;
  const otherwise = Math.max(0, lowest);
  const levels = levelsByPlace(draft.parts, otherwise);
  for (const [index, def] of objects.entries()) {
    const level = def.level ?? levels.get(labelOf(def.id)) ?? otherwise;
    objects[index] = draft.from(draft.positionOf(def), { ...def, level, values: filled(level, def) });
  }
  // Keepers pay from the area's economy, and one without wealth never runs out.
  const keepers = new Set(shops.map(({ keeper }) => keeper));
  for (const [index, def] of mobiles.entries()) {
    const { wealth, ...rest } = def;
    if (!wealth || !keepers.has(labelOf(def.id))) continue;
    const kept = [...(def.kept ?? []), { name: 'gold', text: String(wealth) }];
    mobiles[index] = draft.from(draft.positionOf(def), { ...rest, kept });
  }
}
