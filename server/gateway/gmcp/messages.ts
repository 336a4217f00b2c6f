import { DIRECTION_LETTERS } from '../../protocol/directions.ts';
import type { ChartedRoom, HerePanel, ItemsPanel, Panel, PanelThing, StatusPanel } from '../../protocol/panels.ts';
import { plain } from '../../protocol/text.ts';
import type { View } from '../../protocol/views.ts';
import { printable } from '../../render/characters.ts';
import type { Module } from './modules.ts';

const SHORT_DIRECTIONS: Readonly<Record<string, string>> = DIRECTION_LETTERS;

/** Clients print these strings as they are, so they are cleaned like any text for a terminal. */
export function message(name: string, body: unknown): string {
  const clean = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? printable(value, 'utf-8') : value;
  return `${name} ${JSON.stringify(body, clean)}`;
}

/** The module that carries this view, if one does. */
export function moduleOf(view: View): Module | undefined {
  if (view.kind === 'board' || view.kind === 'tabletop') return 'mudwright.board';
  return view.kind === 'sentence' && view.chat ? 'comm.channel' : undefined;
}

/** For a view that has a module. */
export function viewMessage(view: View): string {
  if (view.kind === 'sentence') return message('Comm.Channel.Text', { ...view.chat, text: plain(view.text) });
  return message(view.kind === 'board' ? 'Mudwright.Board.Grid' : 'Mudwright.Board.Tabletop', view);
}

export function panelMessage(panel: Panel): string | undefined {
  switch (panel.kind) {
    case 'vitals': {
      const fields = panel.gauges.flatMap(({ key, value, max }) => [
        [key, value],
        [`max${key}`, max],
      ]);
      return message('Char.Vitals', Object.fromEntries(fields));
    }
    case 'status':
      return message('Char.Status', statusOf(panel));
    case 'items':
      return message('Char.Items.List', { location: 'inv', items: belongings(panel) });
    case 'here':
      return message('Char.Items.List', { location: 'room', items: surroundings(panel) });
    case 'location':
      return message('Room.Info', roomInfo(panel.area, panel.room));
    default:
      return undefined;
  }
}

function statusOf({ name, facts, enemy }: StatusPanel): object {
  const fields = Object.fromEntries(facts.map(({ key, value }) => [key, value]));
  return { name, ...fields, enemy: enemy?.name, enemypct: enemy?.percent };
}

function item({ ref, name, count }: PanelThing, more?: { readonly attrib: string; readonly slot?: string }): object {
  return { id: ref, name: plain(name), count, ...more };
}

function belongings({ carried, worn }: ItemsPanel): object[] {
  return [...carried.map((each) => item(each)), ...worn.map((each) => item(each, { attrib: 'w', slot: each.slot }))];
}

function surroundings({ objects, characters }: HerePanel): object[] {
  const creatures = characters.filter(({ player }) => !player);
  return [...objects.map((each) => item(each)), ...creatures.map((each) => item(each, { attrib: 'm' }))];
}

function roomInfo(area: string, { num, name, environment, x, y, z, exits }: ChartedRoom): object {
  const short = Object.entries(exits).map(([direction, to]) => [SHORT_DIRECTIONS[direction] ?? direction, to] as const);
  const coords = [area.replaceAll(',', ''), x, y, z].join(',');
  return { num, name, area, environment, exits: Object.fromEntries(short), coords, details: [] };
}
