import type { Atlas } from './atlas.ts';
import type { AreaDef } from './definitions.ts';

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

/** Keeps what is worked out from one area alone, so that the reload of any other does not cost it again. */
export function perArea<Value>(derive: (area: AreaDef) => Value): (area: AreaDef) => Value {
  const kept = new WeakMap<AreaDef, { readonly value: Value }>();
  return (area) => {
    const known = kept.get(area) ?? { value: derive(area) };
    kept.set(area, known);
    return known.value;
  };
}

/** Whether any area passes a test. Each is put to it once. */
export function inAnyArea(test: (area: AreaDef) => boolean): (atlas: Atlas) => boolean {
  const passes = perArea(test);
  return perEdition((atlas) => [...atlas.areas.values()].some(passes));
}
