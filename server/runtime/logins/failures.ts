import { minutes, seconds, type World } from '../../engine/index.ts';
import { failedLogins, failedLoginsPerAddress } from './settings.ts';
import { Tally } from './tally.ts';

const REMEMBERED_FOR = minutes(60);
const LONGEST_WAIT_SECONDS = 8;
const MOST_HOMES = 20_000;

/** One try at a password. */
export interface Try {
  readonly waitSeconds: number;
  /** Resolves once the password may be checked. */
  readonly turn: Promise<void> | undefined;
  end(outcome: 'right' | 'wrong' | 'unchecked'): void;
}

function waitAfter(failures: number, allowance: number): number {
  const lots = Math.floor(failures / allowance);
  return lots === 0 ? 0 : Math.min(LONGEST_WAIT_SECONDS, 2 ** (lots - 1));
}

/**
 * Slows guessing, and never refuses, so that a stranger's guesses cannot lock a player out. The wait comes before the
 * check: were only a wrong answer late, its lateness would be the answer.
 */
export class Failures {
  readonly #world: World;
  readonly #allowed: { readonly account: number; readonly network: number };
  readonly #byAccount = new Tally(REMEMBERED_FOR);
  readonly #byNetwork = new Tally(REMEMBERED_FOR);
  /** Where each account's password was last given rightly. Tries from there are counted apart from strangers'. */
  readonly #homes = new Map<string, string>();
  readonly #waiting = new Map<number, (() => void)[]>();

  constructor(world: World) {
    this.#world = world;
    this.#allowed = { account: world.setting(failedLogins), network: world.setting(failedLoginsPerAddress) };
  }

  /** `account` is its key, if the name is anybody's. */
  begin(account: string | undefined, network: string): Try {
    const { now } = this.#world;
    const lane = account !== undefined && this.#homes.get(account) === network ? `${account} at home` : account;
    const waitSeconds = Math.max(
      lane === undefined ? 0 : waitAfter(this.#byAccount.count(lane, now), this.#allowed.account),
      waitAfter(this.#byNetwork.count(network, now), this.#allowed.network),
    );
    // Counted as wrong until shown right, or guesses sent all at once would all be free.
    if (lane !== undefined) this.#byAccount.add(lane, now);
    return {
      waitSeconds,
      turn: waitSeconds === 0 ? undefined : this.#until(now + seconds(waitSeconds)),
      end: (outcome) => {
        if (outcome === 'wrong') return this.#byNetwork.add(network, this.#world.now);
        if (lane !== undefined) this.#byAccount.takeBack(lane);
        if (outcome === 'right' && account !== undefined) this.noteHome(account, network);
      },
    };
  }

  noteHome(account: string, network: string): void {
    this.#homes.delete(account);
    this.#homes.set(account, network);
    if (this.#homes.size <= MOST_HOMES) return;
    const [oldest = account] = this.#homes.keys();
    this.#homes.delete(oldest);
  }

  pulse(): void {
    for (const [due, released] of this.#waiting) {
      if (due > this.#world.now) continue;
      this.#waiting.delete(due);
      for (const release of released) release();
    }
  }

  #until(due: number): Promise<void> {
    const waiting = this.#waiting.get(due) ?? [];
    this.#waiting.set(due, waiting);
    return new Promise((resolve) => waiting.push(resolve));
  }
}
