import { readFileSync } from 'node:fs';
import { tiles } from '../../../server/games/tiles/index.ts';
import { EXTENSIONS, read } from '../reading.ts';

export const TILES = { ...EXTENSIONS, traits: tiles.traits };

export const GRID = [
  ['a mossy clearing,0,Berries,4,Stick,2', 'a shallow ford,0,Water,6,Coin,5', 'a cliff,99'],
  ['a birch wood,0,Axe,3', 'a dark hollow,0,Wolf,8', 'a ruined tower,0,Strongbox,10'],
  ['a market corner,0,Pedlar,9,Key,7', 'a bog,99', 'open heath,0,Heather,1'],
];

export const csv = (rows, separator = ';') =>
  rows.map((row) => row.map((cell) => cell && `"${cell.replaceAll('"', '""')}"`).join(separator)).join('\n');

export const readMap = (content, rules?) =>
  read({ 'map.csv': content, ...(rules !== undefined && { 'map.rules.yaml': rules }) }, TILES);

export const fixture = (name) => readFileSync(new URL(`../../fixtures/tiles/${name}`, import.meta.url));
