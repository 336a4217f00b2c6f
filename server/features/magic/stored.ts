import { objectDefOf, type Entity, type World } from '../../engine/index.ts';

/** Which of an object's values name the spells that it casts. Its first value is their level. */
const SPELL_VALUES = new Map([
  ['potion', [1, 2, 3]],
  ['pill', [1, 2, 3]],
  ['scroll', [1, 2, 3]],
  ['wand', [3]],
  ['staff', [3]],
]);

export function spellsIn(world: World, item: Entity): string[] {
  const def = objectDefOf(world, item);
  const names = (SPELL_VALUES.get(def?.type ?? '') ?? []).flatMap((index) => def?.valueNames?.[index] || []);
  return names.map((name) => name.toLowerCase().replaceAll(' ', '-'));
}
