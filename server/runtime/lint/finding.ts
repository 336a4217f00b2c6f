import { labelOf, type AreaDef, type Atlas, type Catalogue, type DefId, type Ref } from '../../engine/index.ts';
import type { DefPath } from '../../formats/format.ts';

/** What a builder can ask `check` for, each with the heading of its group. */
export const KINDS = {
  nowhere: 'Exits to nowhere',
  'one-way': 'One-way exits',
  doors: 'Doors whose sides disagree',
  unreachable: 'Rooms that cannot be reached',
  keys: 'Keys that nothing provides',
  resets: 'Resets that cannot fire',
  vnums: 'Clashing vnums',
} as const;

/** Something that loads and plays, but is probably not what its builder meant. */
export interface Finding {
  readonly kind: keyof typeof KINDS;
  readonly area: AreaDef;
  readonly path: DefPath;
  readonly message: string;
}

/** As the area's own file would write it. */
export function nameIn(area: AreaDef, atlas: Atlas, id: DefId): string {
  const owner = atlas.areaOf(id);
  if (area.numbered && owner?.numbered) return labelOf(id);
  return `"${owner === area ? labelOf(id) : id}"`;
}

/** For a name in code or in a trait, where the area's own labels come first. */
export function lookUpFrom<Def extends { readonly id: DefId }>(
  area: AreaDef,
  catalogue: Catalogue<Def>,
  ref: Ref,
): Def | undefined {
  return catalogue.get(`${area.id}:${ref}`) ?? (/^\d+$/.test(ref) ? catalogue.resolve(ref) : catalogue.get(ref));
}
