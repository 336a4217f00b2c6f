import { z } from 'zod';
import { nameOf, refOf, state, type Entity } from '../../engine/index.ts';
import type { MineChangeView, MinerSight, MinerStatus, MineView } from '../../protocol/mine-views.ts';
import { clamp } from '../../protocol/numbers.ts';
import { plain } from '../../protocol/text.ts';
import { companionsOf, companyOf, type Play } from './play.ts';
import { profileOf } from './profiles.ts';
import { bandOf, chargeOf, rowCodes, stanceOf, type Miner } from './rules/index.ts';
import { statusLine, survey } from './words.ts';

const TOPIC = 'mine';

/** How far from the miner the view after a typed command reaches. */
const REACH = { across: 19, down: 6 };

/** A key has been pressed that needs a direction to follow it. */
export const aim = state('mine.aim', z.enum(['use', 'hook']));

export type Change = Pick<MineChangeView, 'cells' | 'miners' | 'gone' | 'motions'>;
export const NO_CHANGE: Change = { cells: [], miners: [], gone: [], motions: [] };

export function sightOf({ world, mine }: Play, player: Entity, miner: Miner): MinerSight {
  const { at, facing, hook, tool } = miner;
  const name = plain(nameOf(world, player));
  return { ref: refOf(player), name, at, facing, stance: stanceOf(mine, miner), tool, ...(hook && { hook }) };
}

function statusOf(play: Play): MinerStatus {
  const { world, actor, data, miner, ref } = play;
  return {
    ref,
    profile: profileOf(play).name,
    power: miner.level,
    mostPower: data.power.most,
    charge: chargeOf(miner),
    band: bandOf(data, miner.at[1]),
    ...(world.get(aim, actor) && { aiming: true }),
    line: statusLine(play),
  };
}

/** The first cell and the count, on one axis, of a window that slides to stay inside the mine. */
function span(middle: number, reach: number, size: number): [number, number] {
  const count = Math.min(size, reach * 2 + 1);
  return [clamp(middle - reach, 0, size - count), count];
}

function mineView(play: Play, reach: typeof REACH, spoken: readonly string[]): MineView {
  const { actor, data, mine, miner } = play;
  const [left, columns] = span(miner.at[0], reach.across, data.columns);
  const [top, rows] = span(miner.at[1], reach.down, data.rows);
  return {
    kind: 'mine',
    topic: TOPIC,
    width: data.columns,
    height: data.rows,
    origin: [left, top],
    rows: Array.from({ length: rows }, (_, row) => rowCodes(mine, top + row, left, left + columns)),
    miners: [{ player: actor, miner }, ...companionsOf(play)].map((one) => sightOf(play, one.player, one.miner)),
    status: statusOf(play),
    spoken,
  };
}

export function wholeMine(play: Play): MineView {
  return mineView(play, { across: Infinity, down: Infinity }, survey(play));
}

function changeView(change: Change): MineChangeView {
  return { kind: 'mine-change', topic: TOPIC, ...change };
}

/** One view for them all, so that it crosses the link once. */
export function showBystanders(play: Play, change: Change): void {
  play.world.show(companyOf(play), { ...changeView(change), aside: true });
}

/** Brings a miner's status up to date without a word. */
export function showStatus(play: Play, change = NO_CHANGE): void {
  play.world.show(play.actor, { ...changeView(change), status: statusOf(play), aside: true });
}

/** Ends the reply to a key or a typed command. `play` is how things stand afterwards. */
export function showResult(play: Play, change: Change, spoken: readonly string[]): void {
  const { world, actor, via } = play;
  if (via === 'key') return world.show(actor, { ...changeView(change), status: statusOf(play), spoken });
  showStatus(play, change);
  world.show(actor, mineView(play, REACH, spoken));
}
