import { z } from 'zod';
import { state } from '../../engine/index.ts';
import { refused, type Report } from '../../protocol/control.ts';
import { readAddress } from '../../protocol/network.ts';
import { accountKey, type Accounts } from '../../store/accounts.ts';
import { because, done, entriesOf, LONGEST_REASON, outranks, REASON_TOO_LONG } from './ledger.ts';
import type { Ledger, Moderator } from './ledger.ts';
import { covers, readRange, type Range } from './ranges.ts';
import { endOf, hasEnded, howLong, readTerm } from './terms.ts';

const MOST_BANS = 1000;

const banSchema = z.object({ target: z.string(), by: z.string(), reason: z.string(), until: z.number().optional() });
type Ban = z.infer<typeof banSchema>;

/** By an account's key or a range's text. No name has a digit or a colon, so the two never meet. */
const banned = state('moderation.ban', banSchema);

const looksLikeAddress = (target: string): boolean => /[\d:]/.test(target);

/** Who is kept out, by account or by address. */
export class Bans {
  readonly #ledger: Ledger;
  readonly #accounts: Accounts;
  readonly #now: () => number;
  #ranges: readonly Range[] | undefined;

  constructor(ledger: Ledger, accounts: Accounts, now: () => number) {
    this.#ledger = ledger;
    this.#accounts = accounts;
    this.#now = now;
  }

  /** What to tell someone whose account is banned. */
  againstName(name: string): string | undefined {
    const ban = looksLikeAddress(name) ? undefined : this.#inForce(accountKey(name));
    return ban && `${ban.target} is banned from this server ${this.#terms(ban)}`;
  }

  /** What to tell someone whose address is banned. */
  againstAddress(text: string): string | undefined {
    this.#ranges ??= this.#ledger.ownersOf(banned).flatMap((key) => readRange(String(key)) ?? []);
    if (this.#ranges.length === 0) return undefined;
    const address = readAddress(text);
    const [ban] = this.#ranges.flatMap((range) => (covers(range, address) && this.#inForce(range.text)) || []);
    return ban && `Your address is banned from this server ${this.#terms(ban)}`;
  }

  /** A second ban of the same target takes the place of the first. */
  add(by: Moderator, typed: string, details: string): Report {
    const found = this.#targetOf(by, typed);
    if ('lines' in found) return found;
    const term = readTerm(details, Infinity);
    if ('problem' in term) return refused(term.problem);
    if (term.rest.length > LONGEST_REASON) return REASON_TOO_LONG;
    this.forgetEnded();
    if (!this.#ledger.get(banned, found.key) && this.#ledger.ownersOf(banned).length >= MOST_BANS) {
      return refused(`There are ${MOST_BANS} bans already. Lift one first, or ban a range in place of its addresses.`);
    }
    const ban = { target: found.target, by: by.name, reason: term.rest, until: endOf(term, this.#now()) };
    this.#put(found.key, ban);
    return done(`${ban.target} is banned ${this.#terms(ban)}`);
  }

  lift(typed: string): Report {
    const range = readRange(typed);
    const key = range?.text ?? accountKey(typed);
    const ban = this.#inForce(key);
    if (ban) this.#put(key, undefined);
    const wider = range && this.#all().find(({ target }) => isWithin(range, readRange(target)));
    const note = wider ? ` The ban on ${wider.target} still covers it.` : '';
    return ban ? done(`The ban on ${ban.target} is lifted.${note}`) : refused(`There is no ban on "${typed}".${note}`);
  }

  list(): Report {
    const lines = this.#all().map((ban) => `${ban.target}, banned by ${ban.by}, ${this.#terms(ban)}`);
    return lines.length > 0 ? done(...lines) : done('Nobody is banned.');
  }

  forgetEnded(): void {
    for (const [key, ban] of entriesOf(this.#ledger, banned)) if (hasEnded(ban, this.#now())) this.#put(key, undefined);
  }

  #targetOf(by: Moderator, typed: string): { readonly key: string; readonly target: string } | Report {
    if (looksLikeAddress(typed)) {
      const range = readRange(typed);
      if (range) return { key: range.text, target: range.text };
      return refused(
        `"${typed}" is not an address or a range. They look like 192.0.2.7, 192.0.2.0/24 or 2001:db8::/48.`,
      );
    }
    const account = this.#accounts.find(typed);
    if (!account) return refused(`There is no account called "${typed}". Type the whole name.`);
    if (outranks(by, account.role)) return { key: account.key, target: account.name };
    return refused(`${account.name} is an admin, whom only the owner can ban, with "mudwright ban add".`);
  }

  #all(): Ban[] {
    return entriesOf(this.#ledger, banned).flatMap(([, ban]) => (hasEnded(ban, this.#now()) ? [] : [ban]));
  }

  #inForce(key: string): Ban | undefined {
    const ban = this.#ledger.get(banned, key);
    return ban && !hasEnded(ban, this.#now()) ? ban : undefined;
  }

  #put(key: string | number, ban: Ban | undefined): void {
    this.#ledger.set(banned, key, ban);
    this.#ranges = undefined;
  }

  #terms(ban: Ban): string {
    return `${howLong(ban, this.#now())}.${because(ban.reason)}`;
  }
}

function isWithin(range: Range, wider: Range | undefined): boolean {
  return wider !== undefined && wider.bits <= range.bits && covers(wider, range.first);
}
