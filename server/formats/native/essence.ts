import { isDeepStrictEqual } from 'node:util';
import type { AreaDef } from '../../engine/definitions.ts';
import { isMapping } from '../../engine/written.ts';
import type { DefPath } from '../format.ts';

/** Values that every rule treats as it treats their absence. A level, weight or cost of 0 is not among them. */
const AS_GOOD_AS_ABSENT = new Map<string, unknown>(
  Object.entries({ alignment: 0, group: 0, hitroll: 0, wealth: 0, sex: 'none', condition: 100 }),
);

/** Whether a key of a definition can be left out, with no change to what the definition means. */
export function saysNothing(def: Readonly<Record<string, unknown>>, key: string): boolean {
  const value = def[key];
  if (value === undefined || value === AS_GOOD_AS_ABSENT.get(key)) return true;
  // A shop with no products of its own is not one that leaves them to its resets.
  if ('keeper' in def && (key === 'products' || key === 'rooms')) return false;
  if (Array.isArray(value)) return value.every((item) => item === null);
  // Each of the two stands in for the other, so neither can go alone.
  if (key === 'startPosition' || key === 'defaultPosition') {
    return [def.startPosition, def.defaultPosition].every((position = 'standing') => position === 'standing');
  }
  return key === 'without' && isMapping(value) && Object.keys(value).every((set) => saysNothing(value, set));
}

/** The same letters in the same colours, however they are cut into spans. */
function essenceOfText(text: unknown): unknown {
  const runs: { text: string; style: string }[] = [];
  for (const span of Array.isArray(text) ? text : [{ text }]) {
    if (!isMapping(span) || typeof span.text !== 'string' || 'name' in span || 'keywords' in span) return undefined;
    const { text: words, ...rest } = span;
    const style = JSON.stringify(rest, Object.keys(rest).sort());
    const last = runs.at(-1);
    if (last?.style === style) last.text += words;
    else if (words !== '') runs.push({ text: words, style });
  }
  return runs;
}

function differenceOf(a: unknown, b: unknown): DefPath | undefined {
  if (a === b) return undefined;
  if (isMapping(a) && isMapping(b)) {
    for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
      if (a[key] === b[key] || (saysNothing(a, key) && saysNothing(b, key))) continue;
      if (key === 'traits' && !isDeepStrictEqual(a[key], b[key])) return [key];
      const path = differenceOf(a[key], b[key]);
      if (path) return [key, ...path];
    }
    return undefined;
  }
  const text = essenceOfText(a);
  if (text !== undefined && isDeepStrictEqual(text, essenceOfText(b))) return undefined;
  if (!Array.isArray(a) || !Array.isArray(b)) return [];
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const path = differenceOf(a[index], b[index]);
    if (path) return [index, ...path];
  }
  return undefined;
}

/** The first place where two areas define something differently. Where they were read from does not count. */
export function firstDifference(a: AreaDef, b: AreaDef): DefPath | undefined {
  const origin = { source: undefined, codeLines: undefined };
  return differenceOf({ ...a, ...origin }, { ...b, ...origin });
}
