import { isIPv6 } from 'node:net';
import type { ChartedArea } from '../../protocol/panels.ts';

export const MAP_PATH = '/map.xml';

/** Mudlet keeps 1 to 16 and 257 to 272 for its own colours. */
const FIRST_ENVIRONMENT = 20;
/** ANSI colour numbers, by a word in the environment's name. */
const COLOURS: readonly (readonly [RegExp, number])[] = [
  [/water|sea|river|ocean/, 4],
  [/forest|field|grass|swamp/, 2],
  [/desert|hill|mountain|road/, 3],
  [/air/, 6],
];
const USUAL_COLOUR = 7;

/** The web port, at the address by which a client reached this machine. */
export function siteAt(localAddress: string, webPort: number): string {
  const host = localAddress.replace(/^::ffff:(?=\d+\.)|%.*$/gi, '');
  return `http://${isIPv6(host) ? `[${host}]` : host}:${webPort}`;
}

function attributes(values: Readonly<Record<string, string | number>>): string {
  const escaped = (value: string | number): string =>
    String(value)
      .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
      .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return Object.entries(values)
    .map(([name, value]) => `${name}="${escaped(value)}"`)
    .join(' ');
}

/** The world in the MUD Mapping Protocol's XML. */
export function mmpMap(areas: readonly ChartedArea[]): string {
  const everyRoom = areas.flatMap(({ rooms }) => rooms);
  const charted = new Set(everyRoom.map(({ num }) => num));
  const environments = [...new Set(everyRoom.map(({ environment }) => environment))];
  const rooms = areas.flatMap((area, index) =>
    area.rooms.map(({ num, name, environment, x, y, z, exits }) => {
      const room = { id: num, area: index + 1, title: name };
      const ways = Object.entries(exits)
        .filter(([, target]) => charted.has(target))
        .map(([direction, target]) => `<exit ${attributes({ direction, target })}/>`);
      const head = attributes({ ...room, environment: FIRST_ENVIRONMENT + environments.indexOf(environment) });
      return `<room ${head}><coord ${attributes({ x, y, z })}/>${ways.join('')}</room>`;
    }),
  );
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<map>',
    '<areas>',
    ...areas.map(({ name }, index) => `<area ${attributes({ id: index + 1, name })}/>`),
    '</areas>',
    '<rooms>',
    ...rooms,
    '</rooms>',
    '<environments>',
    ...environments.map((name, index) => {
      const color = COLOURS.find(([words]) => words.test(name))?.[1] ?? USUAL_COLOUR;
      return `<environment ${attributes({ id: FIRST_ENVIRONMENT + index, name, color })}/>`;
    }),
    '</environments>',
    '</map>\n',
  ].join('\n');
}
