import { labelOf, NO_VALUES, type ObjectDef, type Values } from '../../../engine/definitions.ts';
import type { Draft } from '../draft.ts';
import { levelsByPlace } from './levels.ts';

const LOWEST_VISITOR = /^[{[(]\s*(\d{1,2})\b/;

const costAt = (level: number): number => 10 * Math.max(1, level) ** 2;

export function valuesAt(level: number, { type, values }: ObjectDef): Values {
  const [first, second, third, fourth] = values;
  const least = Math.trunc(level / 4) + 2;
  switch (type) {
    case 'weapon': {
      // Merc rolls between two numbers. These dice have the same least, and about the same mean.
      const most = Math.trunc((3 * level) / 4) + 6;
      return [0, least, Math.round(most / least), 0, 0];
    }
    case 'armor':
      return [least, least, least, least, 0];
    case 'wand':
    case 'staff':
      return [first, second, second, 0, 0];
    case 'money':
      return [costAt(level), 0, 0, 0, 0];
    case 'food':
      return [first, first, third, fourth, 0];
    case 'container':
      return [first, second, third, 0, 0];
    case 'fountain':
    case 'furniture':
      return NO_VALUES;
    default:
      return values;
  }
}

/**
 * Gives objects the level, worth, damage and armour that Merc works out as it places them. What the file does not
 * place is for the lowest level of visitor that its header names.
 */
export function strengthen(draft: Draft): void {
  const { objects, mobiles, shops } = draft.parts;
  const otherwise = Number(LOWEST_VISITOR.exec(draft.header.credits ?? '')?.[1] ?? 0);
  const levels = levelsByPlace(draft.parts, otherwise);
  for (const [index, def] of objects.entries()) {
    const level = levels.get(labelOf(def.id)) ?? otherwise;
    objects[index] = draft.from(draft.positionOf(def), {
      ...def,
      level,
      cost: costAt(level),
      values: valuesAt(level, def),
    });
  }
  // A keeper without wealth never runs out of coins, and Merc's never do.
  const keepers = new Set(shops.map(({ keeper }) => keeper));
  for (const [index, def] of mobiles.entries()) {
    const { wealth, ...rest } = def;
    if (wealth && keepers.has(labelOf(def.id))) mobiles[index] = draft.from(draft.positionOf(def), rest);
  }
}
