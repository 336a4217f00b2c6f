import type { MinerSight, Spot, Tool } from '../../../protocol/mine-views.ts';
import { clamp } from '../../../protocol/numbers.ts';
import type { MineData } from './data.ts';
import { OFFSETS, beside, type Direction, type Side } from './directions.ts';
import { fallFrom, hasFloor, topOf } from './footing.ts';
import { cellAt, isBreakable, isOpen, type Mine } from './mine.ts';

export type ChargedTool = Exclude<Tool, 'hand'>;

/** Plain data, fit to be saved as it is. */
export type Miner = {
  readonly at: Spot;
  readonly facing: 'left' | 'right';
  /** The side of the block that the miner hangs from. */
  readonly hook?: Side;
  readonly tool: Tool;
  readonly level: number;
  readonly charge: Readonly<Record<ChargedTool, number>>;
};

/** On the surface, in the middle unless a column is given, with empty hands and no charge. */
export function newMiner(data: MineData, mine: Mine, column = Math.floor(mine.terrain.columns / 2)): Miner {
  const charge = { pickaxe: 0, drill: 0, tnt: 0 };
  return { at: topOf(mine, column), facing: 'right', tool: 'hand', level: data.power.least, charge };
}

export function stanceOf(mine: Mine, miner: Miner): MinerSight['stance'] {
  if (miner.hook !== undefined) return 'hooked';
  return hasFloor(mine, miner.at) ? 'standing' : 'climbing';
}

/** Of the tool in hand. */
export function chargeOf({ tool, charge }: Miner): number {
  return tool === 'hand' ? 0 : charge[tool];
}

export function withCharge(miner: Miner, tool: ChargedTool, charge: number): Miner {
  return { ...miner, charge: { ...miner.charge, [tool]: charge } };
}

export function withLevel(miner: Miner, level: number): Miner {
  const capped = (tool: ChargedTool): number => Math.min(miner.charge[tool], level);
  return { ...miner, level, charge: { pickaxe: capped('pickaxe'), drill: capped('drill'), tnt: capped('tnt') } };
}

/** Moving lets go of the hook. */
export function movedTo({ hook: _released, ...miner }: Miner, at: Spot): Miner {
  return { ...miner, at };
}

export function turned(miner: Miner, direction: Direction): Miner {
  const [across] = OFFSETS[direction];
  return across === 0 ? miner : { ...miner, facing: across < 0 ? 'left' : 'right' };
}

/** Lets go of a block that has gone, and falls if need be. A miner who is not affected is returned as they came. */
export function settle(mine: Mine, miner: Miner): { readonly miner: Miner; readonly fall: readonly Spot[] } {
  if (miner.hook !== undefined && isBreakable(cellAt(mine, beside(miner.at, miner.hook)))) return { miner, fall: [] };
  const fall = fallFrom(mine, miner.at);
  if (miner.hook === undefined && fall.length === 0) return { miner, fall };
  return { miner: movedTo(miner, fall.at(-1) ?? miner.at), fall };
}

/** Makes a saved miner safe, whatever has since become of the mine, its size or the bounds of power. */
export function restoreMiner(data: MineData, mine: Mine, saved: Miner, savedIn: 'this-mine' | 'older-mine'): Miner {
  const miner = withLevel(saved, clamp(saved.level, data.power.least, data.power.most));
  if (savedIn === 'this-mine' && isOpen(cellAt(mine, miner.at))) return settle(mine, miner).miner;
  return movedTo(miner, topOf(mine, miner.at[0]));
}
