// The mine's rules, as pure functions over plain data. Nothing here changes what it is given, except to roll dice.

export { chooseTool, hook, move, recharge, setPower, surface } from './actions.ts';
export { BANDS, TREASURE_KINDS, bandOf, faultsIn, mineSchema } from './data.ts';
export type { MineData } from './data.ts';
export { use } from './digging.ts';
export { DIRECTIONS, beside } from './directions.ts';
export type { Direction, Side, Way } from './directions.ts';
export { cellAt, isBreakable, isOpen, isWorkedOut, rowCodes, shareOfTreasureGone, withOpened } from './mine.ts';
export type { Mine } from './mine.ts';
export { chargeOf, newMiner, restoreMiner, stanceOf } from './miner.ts';
export type { ChargedTool, Miner } from './miner.ts';
export type { Attempt, Bystander, Moved, Outcome, Reason, Site } from './outcome.ts';
export { generate } from './terrain.ts';
export type { Terrain } from './terrain.ts';
export { drawTreasure, progressOf, record } from './treasure.ts';
export type { Find, Journal, Progress } from './treasure.ts';
