import type { Spot } from '../../../protocol/mine-views.ts';
import { blast } from './blast.ts';
import { OFFSETS, beside, isWay, type Direction } from './directions.ts';
import { hasFloor } from './footing.ts';
import { cellAt, isBreakable, isOpen, type Mine } from './mine.ts';
import { movedTo, stanceOf, turned, withCharge } from './miner.ts';
import { done, refused, whyNotABlock, type Attempt, type Reason, type Site } from './outcome.ts';

/** Uses the tool in hand. TNT ignores the direction. Nobody is asked to recharge for what would then be refused. */
export function use(site: Site, direction?: Direction): Attempt {
  const { tool } = site.miner;
  if (tool === 'hand') return refused('no-tool');
  if (stanceOf(site.mine, site.miner) === 'climbing') return refused('climbing');
  if (tool === 'tnt') return blast(site);
  if (direction === undefined) return refused('needs-direction');
  return tool === 'pickaxe' ? swing(site, direction) : drill(site, direction);
}

function costOf(mine: Mine, spot: Spot): number {
  const kind = cellAt(mine, spot);
  return kind === 'stone' || kind === 'treasure' ? 1 : 0;
}

function whyOutOfReach({ mine, miner: { at, hook } }: Site, direction: Direction): Reason | undefined {
  const [across, down] = OFFSETS[direction];
  if (hook === undefined && direction === 'down') return 'underfoot';
  if (hook !== undefined && across * OFFSETS[hook][0] + down * OFFSETS[hook][1] > 0) return 'hook-side';
  if (isWay(direction)) return undefined;
  const [column, row] = at;
  return isOpen(cellAt(mine, [column + across, row])) || isOpen(cellAt(mine, [column, row + down]))
    ? undefined
    : 'corner';
}

function swing(site: Site, direction: Direction): Attempt {
  const { mine, miner, ref } = site;
  const at = beside(miner.at, direction);
  const reason = whyNotABlock(mine, at) ?? whyOutOfReach(site, direction);
  if (reason) return refused(reason);
  const left = miner.charge.pickaxe - costOf(mine, at);
  if (left < 0) return { kind: 'recharge', tool: 'pickaxe' };
  return done(site, {
    miner: withCharge(turned(miner, direction), 'pickaxe', left),
    opened: [at],
    motions: [{ kind: 'swing', ref, at }],
  });
}

function drill(site: Site, direction: Direction): Attempt {
  const { mine, miner, ref } = site;
  if (!isWay(direction)) return refused('not-straight');
  const reason = whyNotABlock(mine, beside(miner.at, direction));
  if (reason) return refused(reason);
  if (miner.charge.drill < 1) return { kind: 'recharge', tool: 'drill' };

  const path: Spot[] = [];
  let at = miner.at;
  let left = miner.charge.drill;
  while (left > 0 && isBreakable(cellAt(mine, beside(at, direction)))) {
    at = beside(at, direction);
    left -= costOf(mine, at);
    path.push(at);
  }
  // After drilling upwards, what lies beneath is the new shaft.
  const tool = direction !== 'up' && hasFloor(mine, at) ? 'drill' : 'hand';
  return done(site, {
    miner: { ...withCharge(movedTo(turned(miner, direction), at), 'drill', left), tool },
    opened: path,
    motions: [{ kind: 'drill', ref, path }],
  });
}
