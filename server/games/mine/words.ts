import { nameOf } from '../../engine/index.ts';
import type { Spot, Tool } from '../../protocol/mine-views.ts';
import { capitalise, counted, listInWords, plain } from '../../protocol/text.ts';
import { companionsOf, type Play } from './play.ts';
import { BANDS, DIRECTIONS, bandOf, beside, cellAt, chargeOf, hook, move, stanceOf, use } from './rules/index.ts';
import type { Direction, Side, Way } from './rules/index.ts';

export const WAYS: readonly Way[] = ['left', 'right', 'up', 'down'];
export const SIDES: readonly Side[] = ['left', 'right', 'up'];
export const TOOL_NAMES: Readonly<Record<Tool, string>> = {
  hand: 'hands',
  pickaxe: 'pickaxe',
  drill: 'drill',
  tnt: 'TNT',
};

/** In cells, along either axis. */
export const NEAR = 8;
const WITHIN_A_GLANCE = 3;
const MOST_NAMED = 4;

const DIAGONALS = DIRECTIONS.filter((direction) => direction.includes('-'));

export const inWords = (direction: Direction): string => direction.replace('-', ' ');

export function distance([column, row]: Spot, to: Spot): number {
  return Math.max(Math.abs(to[0] - column), Math.abs(to[1] - row));
}

/** "2 left and 1 down". */
function bearing([column, row]: Spot, to: Spot): string {
  const [across, down] = [to[0] - column, to[1] - row];
  const parts = [
    ...(across === 0 ? [] : [`${Math.abs(across)} ${across < 0 ? 'left' : 'right'}`]),
    ...(down === 0 ? [] : [`${Math.abs(down)} ${down < 0 ? 'up' : 'down'}`]),
  ];
  return listInWords(parts) || 'here with you';
}

export function whatLies({ mine, miner }: Play, direction: Direction): string {
  const kind = cellAt(mine, beside(miner.at, direction));
  return kind === 'cave' ? 'open cave' : (kind ?? 'the edge');
}

function stanceInWords({ mine, miner }: Play): string {
  if (miner.hook !== undefined) return `Hooked on ${miner.hook === 'up' ? 'above' : `to the ${miner.hook}`}`;
  return capitalise(stanceOf(mine, miner));
}

export function statusLine(play: Play): string {
  const { data, miner } = play;
  const { at, tool, level } = miner;
  const held = tool === 'hand' ? 'empty hands' : `holding the ${TOOL_NAMES[tool]}, charge ${chargeOf(miner)}`;
  return `${stanceInWords(play)}, ${held}. Power ${level}. Depth ${at[1]}, band ${bandOf(data, at[1])}.`;
}

/** The part of the status line that a move has changed. */
export function footingNews(before: Play, after: Play): string[] {
  const [stance, row] = [stanceInWords(after), after.miner.at[1]];
  const band = bandOf(after.data, row);
  const deeper = band === bandOf(before.data, before.miner.at[1]) ? '' : `, band ${band}`;
  const news = [
    ...(stance === stanceInWords(before) ? [] : [`${stance}.`]),
    ...(row === before.miner.at[1] ? [] : [`Depth ${row}${deeper}.`]),
  ];
  return news.length > 0 ? [news.join(' ')] : [];
}

function nearestTreasure({ mine, miner: { at } }: Play): Spot | undefined {
  let [nearest, fewest]: [Spot | undefined, number] = [undefined, Infinity];
  for (const spot of mine.terrain.treasures) {
    const steps = Math.abs(spot[0] - at[0]) + Math.abs(spot[1] - at[1]);
    if (steps < fewest && cellAt(mine, spot) === 'treasure') [nearest, fewest] = [spot, steps];
  }
  return nearest;
}

function neighbours(play: Play, directions: readonly Direction[]): string {
  return directions.map((direction) => `${capitalise(inWords(direction))}: ${whatLies(play, direction)}.`).join(' ');
}

/** Enough to take the next step by ear. */
export function glance(play: Play): string[] {
  const { at } = play.miner;
  const treasure = nearestTreasure(play);
  const isClose = treasure !== undefined && distance(at, treasure) <= WITHIN_A_GLANCE;
  return [neighbours(play, WAYS), ...(isClose ? [`Treasure: ${bearing(at, treasure)}.`] : [])];
}

function choices(play: Play): string[] {
  const holding = (tool: Tool): Play => ({ ...play, miner: { ...play.miner, tool } });
  const usable = (tool: Tool): Direction[] => DIRECTIONS.filter((way) => use(holding(tool), way).kind !== 'refused');
  const options: [string, readonly Direction[]][] = [
    ['You can go', WAYS.filter((way) => move(play, way).kind === 'done')],
    ['The pickaxe can break', usable('pickaxe')],
    ['The drill can bore', usable('drill')],
    ['You can hook on', SIDES.filter((side) => hook(play, side).kind === 'done')],
  ];
  return options.flatMap(([lead, ways]) => (ways.length > 0 ? [`${lead}: ${ways.map(inWords).join(', ')}.`] : []));
}

function company(play: Play): string[] {
  const { at } = play.miner;
  const all = companionsOf(play).toSorted((a, b) => distance(at, a.miner.at) - distance(at, b.miner.at));
  const named = all
    .slice(0, MOST_NAMED)
    .map(({ player, miner }) => `${plain(nameOf(play.world, player))} is ${bearing(at, miner.at)}.`);
  const rest = all.length - named.length;
  return rest > 0 ? [...named, `${counted(rest, 'more miner is', 'more miners are')} in the mine.`] : named;
}

/** Everything that the picture shows which bears on what to do next. */
export function survey(play: Play): string[] {
  const { data, miner } = play;
  const treasure = nearestTreasure(play);
  return [
    `You are in column ${miner.at[0] + 1} of ${data.columns}, in band ${bandOf(data, miner.at[1])} of ${BANDS}.`,
    neighbours(play, WAYS),
    neighbours(play, DIAGONALS),
    ...choices(play),
    treasure
      ? `The nearest treasure is ${bearing(miner.at, treasure)}.`
      : 'All the treasure has been found. There will be a new mine once everyone has left.',
    ...company(play),
  ];
}
