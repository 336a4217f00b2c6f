import { element, label, moved, shelved, widthAt, type Block, type Spot } from './svg.ts';

const COLOURS = { ink: '#1f2933', bend: '#a84300', stairs: '#0b5cad', named: '#7b2d9e', away: '#17692f' };

export const FONT_SIZES = { name: 13, note: 11, level: 16, area: 26 };

export const STYLE = `
text{font-family:Arial,Helvetica,"Liberation Sans",sans-serif;font-size:${FONT_SIZES.name}px;fill:${COLOURS.ink}}
.area-name{font-size:${FONT_SIZES.area}px;font-weight:bold}.level-name{font-size:${FONT_SIZES.level}px;font-weight:bold}
.name,.id,.obstacle{text-anchor:middle}.id,.note,.obstacle{font-size:${FONT_SIZES.note}px}.id,.obstacle{fill:#4a5560}
.level{fill:#f6f4ee;stroke:#cfcabb}.blocked{fill:#dedad0}
.box{fill:#fff;stroke:${COLOURS.ink};stroke-width:1.2}.start{fill:#fff3c4;stroke-width:3}
.way{fill:none;stroke:${COLOURS.ink};stroke-width:2;stroke-linejoin:round}
.bent{stroke:${COLOURS.bend};stroke-dasharray:6 3}`;

const stroked = (colour: string, d: string): string =>
  element('path', { d, fill: 'none', stroke: colour, 'stroke-width': 1.8 });
const filled = (colour: string, d: string): string => element('path', { d, fill: colour });
const door = (fill: string): string =>
  element('rect', { x: 0, y: -8, width: 7, height: 16, fill, stroke: COLOURS.ink, 'stroke-width': 1.4 });

/** Each differs in shape, so that none depends on its colour. Those on a wall are drawn for the east one. */
const MARKS = {
  arrow: filled(COLOURS.ink, 'M0 0l-11 -5.5v11z'),
  'bent-arrow': filled(COLOURS.bend, 'M0 0l-11 -5.5v11z'),
  door: door('#fff'),
  locked: door(COLOURS.ink),
  hidden: element('circle', { cx: 13, r: 4.5, fill: '#fff', stroke: COLOURS.ink, 'stroke-width': 1.6 }),
  loop: stroked(COLOURS.bend, 'M0 -4C26 -16 26 16 4 5') + filled(COLOURS.bend, 'M0 4l9 -2l-3 8z'),
  'far-stub': stroked(COLOURS.bend, 'M0 0h12') + filled(COLOURS.bend, 'M11 -4h8v8h-8z'),
  'away-stub': stroked(COLOURS.away, 'M0 0h16M11 -6l6 6l-6 6M17 -6l6 6l-6 6'),
  far: filled(COLOURS.bend, 'M-4 -4h8v8h-8z'),
  away: stroked(COLOURS.away, 'M-5 -4l4 4l-4 4M0 -4l4 4l-4 4'),
  up: filled(COLOURS.stairs, 'M0 -5l5 9h-10z'),
  down: filled(COLOURS.stairs, 'M0 5l5 -9h-10z'),
  named: filled(COLOURS.named, 'M0 -5l5 5l-5 5l-5 -5z'),
  teleport: stroked(COLOURS.named, 'M0 -5v10M-4.5 -2.5l9 5M-4.5 2.5l9 -5'),
  shuffled: stroked(COLOURS.bend, 'M-4 -4l8 8M-4 4l8 -8'),
  thing: element('circle', { r: 2.5, fill: COLOURS.ink }),
};

export type Mark = keyof typeof MARKS;

export const DEFINITIONS = Object.entries(MARKS)
  .map(([id, shape]) => element('g', { id }, shape))
  .join('\n');

export function mark(name: Mark, [x, y]: Spot, degrees = 0): string {
  const transform = `translate(${x} ${y})${degrees === 0 ? '' : ` rotate(${degrees})`}`;
  return element('use', { 'xlink:href': `#${name}`, transform });
}

const line = (style: string): string => element('path', { class: style, d: 'M0 0h30' });
const inLegend = (name: Mark): string => mark(name, [15, 0]);

const LEGEND: readonly (readonly [sample: string, meaning: string])[] = [
  [element('rect', { class: 'box start', y: -8, width: 30, height: 16, rx: 4 }), 'where the area starts'],
  [line('way'), 'exit, both ways'],
  [line('way') + mark('arrow', [32, 0]), 'one-way exit (→ in a box)'],
  [line('way bent'), 'exit that bends'],
  [mark('far-stub', [6, 0]), 'winding exit: the box says where to'],
  [mark('loop', [6, 0]), 'leads back to the same room'],
  [line('way') + mark('door', [11, 0]), 'door'],
  [line('way') + mark('locked', [11, 0]), 'locked door'],
  [line('way') + mark('hidden', [2, 0]), 'hidden exit'],
  [inLegend('up'), 'way up'],
  [inLegend('down'), 'way down'],
  [inLegend('named'), 'named exit'],
  [mark('away-stub', [4, 0]), 'to another area'],
  [inLegend('teleport'), 'teleport'],
  [inLegend('shuffled'), 'exits are shuffled'],
  [inLegend('thing'), 'on this tile'],
];

export function legend(width: number): Block {
  const entries = LEGEND.map(([sample, meaning]) => ({
    width: 40 + Math.ceil(widthAt(FONT_SIZES.name, meaning)),
    height: 12,
    svg: moved([0, 8], sample + label('meaning', [40, 4.5], meaning)),
  }));
  const block = shelved(entries, width, 16);
  return { ...block, svg: element('g', { role: 'group', 'aria-label': 'Legend' }, block.svg) };
}
