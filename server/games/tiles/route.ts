import type { AreaDef } from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';
import { outOfReach } from './checks.ts';
import { cellOf, gridOf } from './grid.ts';
import { TILES_REALM } from './kinds.ts';
import { nameAmong } from './naming.ts';
import { act, beginning, isWon, present, type Board, type Order, type Position } from './rules.ts';
import { SEARCH_BUDGET, searchFrom, type Death } from './search.ts';
import { verbFor } from './settings.ts';
import { settingsOf } from './traits.ts';

/** Trimming takes time by the square of a route's length. */
const LONGEST_TRIMMED = 500;

/** The position before each order and after the last, if the orders win. */
function replay(board: Board, start: Position, orders: readonly Order[]): Position[] | undefined {
  const positions = [start];
  for (const order of orders) {
    const outcome = act(board, positions.at(-1) ?? start, order);
    if (typeof outcome === 'string' || outcome.position.life === 0) return undefined;
    positions.push(outcome.position);
    if (isWon(outcome)) return positions;
  }
  return undefined;
}

/** The search takes all the food that it can carry. This leaves out what the win does not need. */
function trimmed(board: Board, start: Position, found: readonly Order[]): readonly Order[] {
  let orders = found;
  if (orders.length > LONGEST_TRIMMED) return orders;
  for (let index = orders.length - 1; index >= 0; index--) {
    if (!['get', 'drop', 'eat', 'drink', 'kill'].includes(orders[index]?.action ?? '')) continue;
    const meal = orders.findIndex(({ action }, later) => later > index && (action === 'eat' || action === 'drink'));
    const shorter = [
      orders.toSpliced(index, 1),
      ...(meal === -1 ? [] : [orders.toSpliced(meal, 1).toSpliced(index, 1)]),
    ];
    orders = shorter.find((candidate) => replay(board, start, candidate)) ?? orders;
  }
  return orders;
}

function typed({ settings }: Board, position: Position, order: Order): string {
  const verb = verbFor(settings, order.action);
  if (!('thing' in order) || !order.thing) return verb;
  const { text, type } = order.thing;
  const held = order.action === 'drop' && position.held.find((item) => item.text === text && item.type === type);
  return `${verb} ${held ? nameAmong(held, position.held) : nameAmong(order.thing, present(position))}`;
}

function whereItEnds({ tile, stepsShort }: Death): string {
  const short = stepsShort > 0 ? `, ${counted(stepsShort, 'step')} short of a win` : '';
  return ` The nearest miss runs out of life at ${cellOf(tile)}${short}. More food, drink or life would help.`;
}

/** A winning route in the map's own verbs, or why none was found. Undefined for an area that is not a map of tiles. */
export function describeRoute(area: AreaDef): { route?: string[]; summary: string } | undefined {
  if (area.realm !== TILES_REALM) return undefined;
  const board = { grid: gridOf(area), settings: settingsOf(area) };
  const lacking = outOfReach(board.grid);
  if (lacking || !board.grid.start) return { summary: `There is no winning route: ${lacking}.` };
  const start = beginning(board.settings, board.grid.start);
  const finding = searchFrom(board, start);
  if (finding.kind !== 'route') {
    const verdict =
      finding.kind === 'dies'
        ? 'There is no winning route: every route dies.'
        : `The search gave up after ${counted(SEARCH_BUDGET, 'try', 'tries')}, so there may still be a winning route.`;
    return { summary: verdict + (finding.nearest ? whereItEnds(finding.nearest) : '') };
  }
  const orders = trimmed(board, start, finding.orders);
  const positions = replay(board, start, orders);
  const end = positions?.at(-1);
  if (!positions || !end) throw new Error(`The route that was found through ${area.id} does not win.`);
  return {
    route: orders.map((order, index) => typed(board, positions[index] ?? start, order)),
    summary: `The map can be won in ${counted(end.steps, 'step')}, with ${end.life} life left.`,
  };
}
