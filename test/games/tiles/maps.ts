import { readAreas } from '../../../server/formats/index.ts';
import { standardRules } from '../../../server/runtime/rules.ts';
import { scene } from '../../support/scene.ts';

export const EXAMPLE = `"a mossy clearing,0,Berries,4,Stick,2";"a shallow ford,0,Water,6,Coin,5";"a cliff,99"
"a birch wood,0,Axe,3";"a dark hollow,0,Wolf,8";"a ruined tower,0,Strongbox,10"
"a market corner,0,Pedlar,9,Key,7";"a bog,99";"open heath,0,Heather,1"
`;
export const WINNING = 'e, get coin, w, s, get axe, s, pay, n, e, kill, e, unlock'.split(', ');
export const GERMAN =
  'verbs: [norden, osten, sueden, westen, schau, zeige, hole, nimm, wirf, tasche, iss, trink, haue, zahle, oeffne, hilfe]';

const TOWN = `
name: Town
startsWorld: true
rooms:
  - { id: hall, name: The Hall, description: A hall., entrances: { glen: glen }, objects: [lamp] }
objects:
  - { id: lamp, name: a lamp }
`;

export const filesOf = (map = EXAMPLE, rules = '') => ({
  'town.yaml': TOWN,
  'glen.csv': map,
  ...(rules && { 'glen.rules.yaml': rules }),
});

export const csv = (rows) => rows.map((row) => row.map((cell) => `"${cell}"`).join(';')).join('\n');

export async function read(map, rules = '', plugins = []) {
  const sources = Object.entries(filesOf(map, rules)).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
  const { areas, problems } = await readAreas(sources, standardRules(plugins));
  return { areas, area: areas.find(({ id }) => id === 'glen'), problems };
}

/** Ada and Bo stand at the start of the map. */
export async function glen(map = EXAMPLE, rules = '') {
  const s = await scene(filesOf(map, rules));
  const [ada, bo] = s.cast('Ada', 'Bo').map((player) => player.types('enter glen'));
  s.forget();
  return { s, ada, bo };
}
