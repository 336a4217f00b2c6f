import { z } from 'zod';
import { state, WHOLE_WORLD } from '../../engine/index.ts';
import { refused, type Report } from '../../protocol/control.ts';
import { counted } from '../../protocol/text.ts';
import { hashOfCode, newGuestCode } from '../logins/secrets.ts';
import { done, entriesOf, type Ledger, type Moderator } from './ledger.ts';
import { DAY, endOf, hasEnded, howLong, readTerm } from './terms.ts';

const USUAL_LIFE = 7 * DAY;
const MOST_AT_ONCE = 100;
const MOST_OPEN = 500;

const invitationSchema = z.object({ number: z.number(), by: z.string(), until: z.number().optional() });
type Invitation = z.infer<typeof invitationSchema>;

/** By the hash of the code. */
const invited = state('moderation.invitation', invitationSchema);
const lastNumber = state('moderation.invitation-count', z.number());

/** Codes that each let one newcomer make an account. */
export class Invitations {
  readonly #ledger: Ledger;
  readonly #now: () => number;

  constructor(ledger: Ledger, now: () => number) {
    this.#ledger = ledger;
    this.#now = now;
  }

  /** Reads "", "30", "2 days" or "30 2d". The first line of the answer holds no code, so it can be logged. */
  make(by: Moderator, details: string): Report {
    const [whole = '', digits = '1'] = /^(\d+)(?:\s+(?=\d|for)|$)/i.exec(details.trim()) ?? [];
    const [count, term] = [Number(digits), readTerm(details.trim().slice(whole.length), USUAL_LIFE)];
    if ('problem' in term) return refused(term.problem);
    if (term.rest !== '' || term.length === Infinity || count < 1 || count > MOST_AT_ONCE) {
      return refused(
        `Say how many, from 1 to ${MOST_AT_ONCE}, and how long they last, as in "30 2d". Both are optional.`,
      );
    }
    this.forgetEnded();
    if (this.#open().length + count > MOST_OPEN)
      return refused(`At most ${MOST_OPEN} invitations can be open at once.`);
    const now = this.#now();
    const until = endOf(term, now);
    const first = (this.#ledger.get(lastNumber, WHOLE_WORLD) ?? 0) + 1;
    this.#ledger.set(lastNumber, WHOLE_WORLD, first + count - 1);
    const lines = Array.from({ length: count }, (_, index) => {
      const { code } = newGuestCode();
      this.#ledger.set(invited, hashOfCode(code), { number: first + index, by: by.name, until });
      return `Invitation ${first + index}: ${code}`;
    });
    const summary = `Made ${counted(count, 'invitation')}, good ${howLong({ until }, now)}.`;
    return done(summary, ...lines, 'A code works once, and is not shown again.');
  }

  isGood(code: string): boolean {
    const invitation = this.#ledger.get(invited, hashOfCode(code));
    return invitation !== undefined && !hasEnded(invitation, this.#now());
  }

  /** Uses it up, if it is good. */
  take(code: string): Invitation | undefined {
    const invitation = this.isGood(code) ? this.#ledger.get(invited, hashOfCode(code)) : undefined;
    if (invitation) this.#ledger.set(invited, hashOfCode(code), undefined);
    return invitation;
  }

  /** By its number, or "all". */
  cancel(typed: string): Report {
    const chosen = this.#open().filter(([, { number }]) => typed.toLowerCase() === 'all' || String(number) === typed);
    if (chosen.length === 0) return refused(`No open invitation answers to "${typed}". Give its number, or "all".`);
    for (const [hash] of chosen) this.#ledger.set(invited, hash, undefined);
    return done(
      `Cancelled ${typed.toLowerCase() === 'all' ? counted(chosen.length, 'invitation') : `invitation ${typed}`}.`,
    );
  }

  list(): Report {
    const lines = this.#open()
      .map(([, invitation]) => invitation)
      .toSorted((a, b) => a.number - b.number)
      .map((each) => `Invitation ${each.number}, from ${each.by}, good ${howLong(each, this.#now())}.`);
    return lines.length > 0 ? done(...lines) : done('There are no open invitations.');
  }

  forgetEnded(): void {
    for (const [hash, invitation] of entriesOf(this.#ledger, invited))
      if (hasEnded(invitation, this.#now())) this.#ledger.set(invited, hash, undefined);
  }

  #open(): [string | number, Invitation][] {
    return entriesOf(this.#ledger, invited).filter(([, invitation]) => !hasEnded(invitation, this.#now()));
  }
}
