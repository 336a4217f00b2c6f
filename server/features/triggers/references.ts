import type { AreaDef, Catalogue, Ref } from '../../engine/index.ts';

/** A bare label means a definition of that area. */
export function lookUp<Def extends { readonly id: string }>(
  catalogue: Pick<Catalogue<Def>, 'get'>,
  area: AreaDef,
  ref: Ref,
): Def | undefined {
  return catalogue.get(idIn(area, ref));
}

export function idIn(area: AreaDef, ref: Ref): string {
  return ref.includes(':') ? ref : `${area.id}:${ref}`;
}
