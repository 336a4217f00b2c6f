import type { Atlas } from './atlas.ts';

/** Keeps what is worked out from the definitions until a reload changes them. */
export function perEdition<Value>(derive: (atlas: Atlas) => Value): (atlas: Atlas) => Value {
  const kept = new WeakMap<Atlas, { readonly edition: number; readonly value: Value }>();
  return (atlas) => {
    const known = kept.get(atlas);
    if (known?.edition === atlas.edition) return known.value;
    const value = derive(atlas);
    kept.set(atlas, { edition: atlas.edition, value });
    return value;
  };
}
