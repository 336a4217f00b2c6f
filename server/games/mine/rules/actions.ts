import type { Tool } from '../../../protocol/mine-views.ts';
import { beside, type Side, type Way } from './directions.ts';
import { stepFrom, topOf } from './footing.ts';
import { cellAt } from './mine.ts';
import { movedTo, turned, withCharge, withLevel, type ChargedTool } from './miner.ts';
import { done, refused, whyNotABlock, type Attempt, type Outcome, type Site } from './outcome.ts';

/** One cell, or a step up on to a block, and then any fall. */
export function move(site: Site, way: Way): Attempt {
  const { mine, miner, ref } = site;
  const path = stepFrom(mine, miner.at, way);
  const end = path.at(-1);
  if (end === undefined) {
    const obstacle = cellAt(mine, beside(miner.at, way));
    if (obstacle === undefined) return refused('edge');
    return refused(obstacle === 'sky' ? 'sky' : 'blocked');
  }
  return done(site, { miner: movedTo(turned(miner, way), end), motions: [{ kind: 'walk', ref, path }] });
}

export function hook(site: Site, side: Side): Attempt {
  const reason = whyNotABlock(site.mine, beside(site.miner.at, side));
  return reason ? refused(reason) : done(site, { miner: { ...turned(site.miner, side), hook: side } });
}

/** To the top of the miner's own column, at once and with no motion. It is never refused. */
export function surface(site: Site): Outcome {
  return done(site, { miner: movedTo(site.miner, topOf(site.mine, site.miner.at[0])) });
}

export function chooseTool(site: Site, tool: Tool): Outcome {
  return done(site, { miner: { ...site.miner, tool } });
}

/** Lowering the level caps the charges, and raising it adds none. */
export function setPower(site: Site, level: number): Attempt {
  const { least, most } = site.data.power;
  if (!Number.isInteger(level) || level < least || level > most) return refused('no-such-level');
  return done(site, { miner: withLevel(site.miner, level) });
}

/** Fills one tool to the chosen level. */
export function recharge(site: Site, tool: ChargedTool): Outcome {
  return done(site, { miner: withCharge(site.miner, tool, site.miner.level) });
}
