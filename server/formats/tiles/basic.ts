import type { Cell, Layout } from './cells.ts';
import { isMeantAsTile } from './pairs.ts';

const DATA = /^[ \t]*\d*[ \t]*DATA(?=[ \t"“])(.*)/i;
const REMARK = /^[ \t]*\d*[ \t]*(?:REM|')/i;
const DATA_WITH_TILE = /^[ \t]*(?:\d+[ \t]*)?DATA(?:[ \t]*["“]|[ \t](?![^\n]*[;\t"]))[^\n]{0,2000}?, ?\d/im;
/** BASIC lets the last string of a line go unclosed. A colon outside quotes starts another statement. */
const STRING_OR_END = /["“]([^"”]*)["”]?|:.*/g;

export function looksLikeBasic(text: string): boolean {
  const first = DATA_WITH_TILE.exec(text)?.[0];
  // Without a number or quotes, "data centre,0" is the start of a tile.
  return first !== undefined && /^\s*(?:\d|DATA|data\s*["“])/.test(first);
}

function stringsOf(data: string): string[] {
  if (!/^\s*["“]/.test(data)) return [data];
  return [...data.matchAll(STRING_OR_END)].flatMap(([, text]) => text ?? []);
}

/** The tiles of a BASIC listing. Data before and after the map, such as its verbs, is passed over. */
export function basicLayout(text: string): Layout {
  const groups: Cell[][] = [[]];
  for (const [index, line] of text.split('\n').entries()) {
    const statement = line.trimStart();
    const data = DATA.exec(statement)?.[1];
    if (data !== undefined) for (const tile of stringsOf(data)) groups.at(-1)?.push({ text: tile, line: index + 1 });
    else if (REMARK.test(statement) && groups.at(-1)?.length !== 0) groups.push([]);
  }
  const isMap = groups.map((cells) => cells.some((cell) => isMeantAsTile(cell.text)));
  const rows = groups.slice(isMap.indexOf(true), isMap.lastIndexOf(true) + 1);
  return { kind: rows.length > 1 ? 'groups' : 'list', rows };
}
