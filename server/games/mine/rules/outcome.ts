import type { Motion, Spot } from '../../../protocol/mine-views.ts';
import type { MineData } from './data.ts';
import { cellAt, withOpened, type Mine } from './mine.ts';
import { settle, type ChargedTool, type Miner } from './miner.ts';

export interface Bystander {
  readonly ref: string;
  readonly miner: Miner;
  /** Has a problem open, and so is not led away from a blast. */
  readonly busy?: boolean;
}

/** All that an action needs to know. */
export interface Site {
  readonly data: MineData;
  readonly mine: Mine;
  /** The one who acts. */
  readonly ref: string;
  readonly miner: Miner;
  /** Everyone else in the mine. Only `use` reads it, so other actions may be given none. */
  readonly others: readonly Bystander[];
}

export type Reason =
  /** Moving into a block that cannot be stepped on to. */
  | 'blocked'
  /** Moving, hooking or digging beyond the side of the mine. */
  | 'edge'
  /** Going up into the sky. */
  | 'sky'
  /** Hooking on to, or digging, the mantle. */
  | 'mantle'
  /** Hooking on to, or digging, open space. */
  | 'nothing-there'
  | 'no-tool'
  /** The pickaxe or the drill, with no direction. */
  | 'needs-direction'
  /** Any tool, while neither standing nor hooked. */
  | 'climbing'
  /** The pickaxe, at the block stood on. */
  | 'underfoot'
  /** The pickaxe, at a diagonal between two solid cells. */
  | 'corner'
  /** The pickaxe, at one of the three cells on the hook's side. */
  | 'hook-side'
  /** The drill, at a diagonal. */
  | 'not-straight'
  /** TNT, with no safe cell in reach. */
  | 'nowhere-to-run'
  /** A power level outside the bounds. */
  | 'no-such-level';

/** A bystander who was led out and back, lost a hook or fell. */
export interface Moved {
  readonly ref: string;
  readonly miner: Miner;
  readonly led: boolean;
  readonly fell: boolean;
}

export interface Outcome {
  readonly kind: 'done';
  readonly miner: Miner;
  readonly mine: Mine;
  /** Each is now cave. */
  readonly opened: readonly Spot[];
  /** Those of `opened` that were treasure. All go to the one who acted. */
  readonly treasures: readonly Spot[];
  readonly others: readonly Moved[];
  readonly motions: readonly Motion[];
}

/** `recharge` means that only charge is lacking: pose a problem, call `recharge`, and try again. */
export type Attempt =
  | Outcome
  | { readonly kind: 'refused'; readonly reason: Reason }
  | { readonly kind: 'recharge'; readonly tool: ChargedTool };

export function refused(reason: Reason): Attempt {
  return { kind: 'refused', reason };
}

interface Deed {
  readonly miner: Miner;
  readonly opened?: readonly Spot[];
  readonly motions?: readonly Motion[];
  /** Bystanders as they are after being led out and back. */
  readonly led?: readonly Bystander[];
}

/** Opens the cells, and then lets everyone who has lost their support fall. */
export function done(site: Site, { miner, opened = [], motions = [], led = [] }: Deed): Outcome {
  const mine = withOpened(site.mine, opened);
  const own = settle(mine, miner);
  const falls: Motion[] = own.fall.length > 0 ? [{ kind: 'fall', ref: site.ref, path: own.fall }] : [];
  const others: Moved[] = [];
  for (const { ref, miner: before } of opened.length + led.length > 0 ? site.others : []) {
    const returned = led.find((one) => one.ref === ref);
    const { miner: after, fall } = settle(mine, returned?.miner ?? before);
    if (fall.length > 0) falls.push({ kind: 'fall', ref, path: fall });
    if (after !== before) others.push({ ref, miner: after, led: returned !== undefined, fell: fall.length > 0 });
  }
  const treasures = opened.filter((spot) => cellAt(site.mine, spot) === 'treasure');
  return { kind: 'done', miner: own.miner, mine, opened, treasures, others, motions: [...motions, ...falls] };
}

/** Why a cell can be neither dug nor hooked on to, if it cannot. */
export function whyNotABlock(mine: Mine, spot: Spot): Reason | undefined {
  const kind = cellAt(mine, spot);
  if (kind === undefined) return 'edge';
  if (kind === 'mantle') return 'mantle';
  return kind === 'sky' || kind === 'cave' ? 'nothing-there' : undefined;
}
