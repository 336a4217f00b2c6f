import { minutes, type World } from '../../engine/index.ts';
import { networkOf } from '../../protocol/network.ts';
import { counted } from '../../protocol/text.ts';
import { accountKey, type Accounts } from '../../store/accounts.ts';
import type { AccountRow } from '../../store/rows.ts';
import { Failures } from './failures.ts';
import { needsHashing, type Passwords } from './secrets.ts';
import { loginsPerMinute, mostNewAccounts, passwordQueue } from './settings.ts';
import { Tally } from './tally.ts';

export type PasswordCheck =
  { readonly limit: string } | { readonly account: AccountRow | undefined; readonly opens: boolean };

/** Who is asking, and how to tell them why the answer was late. */
export interface Caller {
  readonly address: string;
  readonly warn?: (why: string) => void;
}

interface LimitParts {
  readonly world: World;
  readonly accounts: Accounts;
  readonly passwords: Passwords;
}

/** What every door shares: the greeting, GMCP, the admin page and a change of password. Time is counted in pulses. */
export class LoginLimits {
  readonly #parts: LimitParts;
  readonly #most: { readonly logins: number; readonly newAccounts: number; readonly queued: number };
  readonly #logins = new Tally(minutes(1));
  readonly #newAccounts = new Tally(minutes(60));
  readonly #failures: Failures;

  constructor(parts: LimitParts) {
    const { world } = parts;
    this.#parts = parts;
    this.#most = {
      logins: world.setting(loginsPerMinute),
      newAccounts: mostNewAccounts(world),
      queued: world.setting(passwordQueue),
    };
    this.#failures = new Failures(world);
  }

  pulse(): void {
    this.#failures.pulse();
  }

  /** Counts a login, or says why there may be none. */
  spendLogin(address: string): string | undefined {
    const [network, { now }] = [networkOf(address), this.#parts.world];
    if (this.#logins.count(network, now) >= this.#most.logins)
      return 'There have been too many logins from your address. Wait a minute and try again.';
    this.#logins.add(network, now);
    return undefined;
  }

  /** Counts a new account, or says why there may be none. */
  spendNewAccount(name: string, address: string): string | undefined {
    const [network, { now }] = [networkOf(address), this.#parts.world];
    if (this.#most.newAccounts === 0) return 'This world takes no new characters. Its owner can make you one.';
    if (this.#newAccounts.count(network, now) >= this.#most.newAccounts)
      return 'Too many characters have been made from your address. Try again in an hour.';
    const refusal = this.whyNoHash() ?? this.spendLogin(address);
    if (refusal) return refusal;
    this.#newAccounts.add(network, now);
    this.#failures.noteHome(accountKey(name), network);
    return undefined;
  }

  whyNoHash(): string | undefined {
    const isFull = this.#parts.passwords.waiting >= this.#most.queued;
    return isFull ? 'Many people are logging in just now. Try again in a moment.' : undefined;
  }

  async checkPassword(name: string, secret: string, { address, warn }: Caller): Promise<PasswordCheck> {
    const limit = this.spendLogin(address);
    if (limit) return { limit };
    const attempt = this.#failures.begin(this.#parts.accounts.find(name)?.key, networkOf(address));
    if (attempt.turn) await attempt.turn;
    const check = await this.#compare(name, secret);
    // Said before the wait, it would bring the prompt again, and a client's trigger would answer that with the password.
    if (attempt.turn)
      warn?.(`There have been many wrong passwords, so that took ${counted(attempt.waitSeconds, 'second')}.`);
    if ('limit' in check) attempt.end('unchecked');
    else attempt.end(check.opens ? 'right' : 'wrong');
    return check;
  }

  async #compare(name: string, secret: string): Promise<PasswordCheck> {
    const { accounts, passwords } = this.#parts;
    const asked = accounts.find(name);
    if (!asked) return { account: undefined, opens: false };
    const limit = needsHashing(asked) && this.whyNoHash();
    if (limit) return { limit };
    const opens = await passwords.opens(asked, secret);
    // The password may have been changed while the hash was being worked out.
    const account = accounts.find(name);
    return opens && account?.secretHash === asked.secretHash ? { account, opens } : { account: asked, opens: false };
  }
}
