import type { Report } from '../../protocol/control.ts';
import type { ModerationRequest } from '../../protocol/moderation.ts';
import type { Accounts } from '../../store/accounts.ts';
import type { Audit } from '../audit/index.ts';
import { Bans } from './bans.ts';
import { Invitations } from './invitations.ts';
import type { Ledger, Moderator } from './ledger.ts';
import type { Registration } from './settings.ts';

export interface GateParts {
  readonly ledger: Ledger;
  readonly accounts: Accounts;
  readonly registration: Registration;
  readonly audit: Audit;
  /** The wall clock, in milliseconds. */
  readonly now: () => number;
}

/** Logs an order by the first line of its answer. */
export function audited(audit: Audit, by: Moderator, action: string, report: Report): Report {
  audit(by.name, action, `${report.ok ? '' : 'refused: '}${report.lines[0] ?? ''}`);
  return report;
}

/** Who may come in. It needs no running world, so the owner can always lift a ban. */
export class Gate {
  readonly bans: Bans;
  readonly invitations: Invitations;
  readonly registration: Registration;
  readonly #audit: Audit;

  constructor({ ledger, accounts, registration, audit, now }: GateParts) {
    this.bans = new Bans(ledger, accounts, now);
    this.invitations = new Invitations(ledger, now);
    this.registration = registration;
    this.#audit = audit;
  }

  /** Whether a new account may be made now. Where that takes an invitation, it is used up. */
  admits(name: string, code = ''): boolean {
    if (this.registration !== 'invitation') return this.registration === 'open';
    const invitation = this.invitations.take(code);
    if (invitation) this.#audit(name, 'join', `with invitation ${invitation.number}, from ${invitation.by}`);
    return invitation !== undefined;
  }

  answer(by: Moderator, request: ModerationRequest): Report {
    const logged = (report: Report): Report => audited(this.#audit, by, request.action, report);
    switch (request.action) {
      case 'bans':
        return this.bans.list();
      case 'invitations':
        return this.invitations.list();
      case 'ban':
        return logged(this.bans.add(by, request.target, request.details));
      case 'unban':
        return logged(this.bans.lift(request.target));
      case 'invite':
        return logged(this.invitations.make(by, request.details));
      case 'uninvite':
        return logged(this.invitations.cancel(request.target));
    }
  }
}
