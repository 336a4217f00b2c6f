import type { Motion, Spot } from '../../../protocol/mine-views.ts';
import { escapeFrom } from './footing.ts';
import { cellAt, isBreakable } from './mine.ts';
import { movedTo, withCharge, type Miner } from './miner.ts';
import { done, refused, type Attempt, type Site } from './outcome.ts';

/** Every cell that the table numbers from 0 to `level`, when its 0 lies on the given spot. */
function reachOf(table: readonly string[], level: number, [column, row]: Spot): Spot[] {
  const middle = table.findIndex((digits) => digits.includes('0'));
  const left = column - (table[middle]?.indexOf('0') ?? 0);
  return table.flatMap((digits, down) =>
    Array.from(digits, Number).flatMap((needed, across): Spot[] =>
      needed <= level ? [[left + across, row - middle + down]] : [],
    ),
  );
}

interface Runner {
  readonly ref: string;
  readonly miner: Miner;
  readonly path: readonly Spot[];
}

const runOut = ({ ref, path }: Runner): Motion => ({ kind: 'run', ref, path });

// Retracing always arrives, even where the blast has taken the ground away. Any fall comes afterwards.
const runBack = ({ ref, miner, path }: Runner): Motion => ({
  kind: 'run',
  ref,
  path: [miner.at, ...path.slice(0, -1)].toReversed(),
});

/** Sets TNT in the miner's own cell, and takes everyone out of its reach and back. */
export function blast(site: Site): Attempt {
  const { data, mine, miner } = site;
  const { at } = miner;
  const reach = reachOf(data.blast, miner.level, at);
  const dangerous = new Set(reach.map((spot) => spot.join()));
  const isSafe = (spot: Spot): boolean => !dangerous.has(spot.join());

  const ownPath = escapeFrom(mine, at, isSafe);
  if (ownPath === undefined) return refused('nowhere-to-run');
  if (miner.charge.tnt < miner.level) return { kind: 'recharge', tool: 'tnt' };

  const led = site.others.flatMap(({ ref, miner: other, busy }): Runner[] => {
    const path = busy || isSafe(other.at) ? undefined : escapeFrom(mine, other.at, isSafe);
    return path ? [{ ref, miner: movedTo(other, other.at), path }] : [];
  });
  const runners = [{ ref: site.ref, miner, path: ownPath }, ...led];
  const cells = reach.filter((spot) => isBreakable(cellAt(mine, spot)));
  return done(site, {
    miner: withCharge(movedTo(miner, at), 'tnt', 0),
    opened: cells,
    led,
    motions: [{ kind: 'fuse', at }, ...runners.map(runOut), { kind: 'blast', at, cells }, ...runners.map(runBack)],
  });
}
