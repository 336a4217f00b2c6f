import { closest } from '../../engine/suggest.ts';
import type { SourceFile } from '../format.ts';
import { isNamedAsYaml } from '../names.ts';
import { AREA_KEYS } from './schema.ts';

const SECTION =
  '(?:rooms|objects|creatures|resets|shops|specials|programs|help|socials|races|classes|skills|spells|liquids)';
const SECTION_KEY = new RegExp(`^[ \\t]{0,8}"?${SECTION}"? ?:[ \\t]*(?:[[{#&]|$)|[{,] ?"?${SECTION}"?: ?\\[`, 'm');
const AREA_WORD = /^rooms\b|\b(?:exits|roomLine):/im;
const TOP_LEVEL_ENTRY = /^(?:[\w$-]+(?=:)|- )/gm;

function isAreaKey(key: string): boolean {
  return AREA_KEYS.includes(key) || closest(key, AREA_KEYS) !== undefined;
}

/** A YAML file is an area unless it is plainly something else. Any other file has to look like one. */
export function looksNative({ name, text }: SourceFile): boolean {
  if (isNamedAsYaml(name)) {
    return SECTION_KEY.test(text) || AREA_WORD.test(text) || (text.match(TOP_LEVEL_ENTRY) ?? []).every(isAreaKey);
  }
  const opening = /^[ \t]*(?!---|%)([^\s#].*)/m.exec(text)?.[1] ?? '';
  const key = /^\{?\s*"?([\w$]+)"? ?:/.exec(opening)?.[1];
  return (key === undefined ? opening.trim() === '{' : isAreaKey(key)) && SECTION_KEY.test(text);
}
