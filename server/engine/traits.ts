import type { ZodType } from 'zod';
import type { Atlas } from './atlas.ts';
import type { AreaDef, DefKind, Traits } from './definitions.ts';

export interface TraitSite {
  readonly atlas: Atlas;
  readonly area: AreaDef;
  /** The area's id, or that of the definition that has the trait. */
  readonly id: string;
  /** Whether the word belongs to an essential or staff command, from which no realm can take it. */
  readonly keepsWord?: (word: string) => boolean;
  /** `path` leads from the trait's key to the value at fault. A number after a text is one of its lines, from 0. */
  readonly report: (severity: 'error' | 'warning', path: readonly (string | number)[], message: string) => void;
}

/** A key that a feature adds to the native format. */
export interface TraitKey {
  readonly name: string;
  readonly on: readonly (DefKind | 'area')[];
  readonly schema: ZodType;
  /** For an area's trait that maps names to code: has the reader note where each is, in the area's `codeLines`. */
  readonly holdsCode?: boolean;
  /** Loads what the trait needs. It is awaited only for an area that has the trait, before that is checked or played. */
  readonly prepare?: () => Promise<void>;
  /** Looks for faults that the schema cannot see, once all areas are read. */
  check(def: { readonly traits?: Traits }, site: TraitSite): void;
}

export interface Trait<Value> extends TraitKey {
  of(def: { readonly traits?: Traits }): Value | undefined;
}

/** List it in the feature's `traits`. The schema's descriptions become the editor's hints. */
export function trait<Value>(declaration: {
  readonly name: string;
  readonly on: TraitKey['on'];
  readonly schema: ZodType<Value>;
  readonly holdsCode?: boolean;
  readonly prepare?: TraitKey['prepare'];
  readonly check?: (value: Value, site: TraitSite) => void;
}): Trait<Value> {
  const { name, schema, check } = declaration;
  const parsed = new WeakMap<Traits, Value>();
  const of = ({ traits }: { readonly traits?: Traits }): Value | undefined => {
    if (traits?.[name] === undefined) return undefined;
    if (!parsed.has(traits)) parsed.set(traits, schema.parse(traits[name]));
    return parsed.get(traits);
  };
  return {
    ...declaration,
    of,
    check(def, site) {
      const value = of(def);
      if (value !== undefined) check?.(value, site);
    },
  };
}

export async function prepareTraits(
  traits: readonly TraitKey[],
  areas: readonly Pick<AreaDef, 'traits'>[],
): Promise<void> {
  for (const { name, prepare } of traits) {
    if (prepare && areas.some((area) => area.traits?.[name] !== undefined)) await prepare();
  }
}
