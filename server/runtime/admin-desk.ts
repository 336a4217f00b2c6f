import { here, identity, type World } from '../engine/index.ts';
import { adminRefusal, type AdminAnswer, type AdminRequest, type Overview } from '../protocol/admin.ts';
import type { BuildRequest, Editor } from '../protocol/building.ts';
import type { Report } from '../protocol/control.ts';
import type { Accounts } from '../store/accounts.ts';
import type { AuditLog } from './audit/index.ts';
import type { PasswordCheck } from './logins/limits.ts';
import { holdsToken, nameInToken, newToken, withoutToken } from './logins/secrets.ts';
import type { Bans } from './moderation/bans.ts';

const PULSES_KEPT = 240;
const ENTRIES_SHOWN = 200;

interface DeskParts {
  readonly world: World;
  readonly accounts: Accounts;
  readonly log: AuditLog;
  readonly bans: Bans;
  readonly checkPassword: (name: string, password: string, address: string) => Promise<PasswordCheck>;
  readonly build: (editor: Editor, request: BuildRequest) => Promise<Report>;
}

/** The world's side of the admin page. It looks up the account behind every request, so a role is never stale. */
export class AdminDesk {
  readonly #parts: DeskParts;
  readonly #pulses: number[] = [];
  /** The atlas counts its editions afresh after a restart. */
  readonly #firstEdition = Date.now();

  constructor(parts: DeskParts) {
    this.#parts = parts;
  }

  notePulse(milliseconds: number): void {
    if (this.#pulses.push(milliseconds) > PULSES_KEPT) this.#pulses.shift();
  }

  async answer(request: AdminRequest): Promise<AdminAnswer> {
    const { accounts, log, bans, build } = this.#parts;
    const keptOut = bans.againstAddress(request.address ?? '');
    if (keptOut) return adminRefusal(403, keptOut);
    if (request.ask === 'login') return this.#logIn(request.name, request.password, request.address);
    const account = accounts.find(nameInToken(request.token));
    if (!account || account.role === 'player' || !holdsToken(account, request.token, 'admin'))
      return adminRefusal(401, 'Log in first.');
    const { name, role } = account;
    const ban = bans.againstName(name);
    if (ban) return adminRefusal(403, ban);
    if (request.least === 'admin' && role !== 'admin') {
      log.add(name, request.ask, 'refused: not an admin');
      return adminRefusal(403, 'Only an admin may do that.');
    }
    switch (request.ask) {
      case 'session':
        return { status: 200, body: { name, role } };
      case 'overview':
        return { status: 200, body: this.#overview() };
      case 'audit':
        return { status: 200, body: log.latest(ENTRIES_SHOWN) };
      case 'build':
        return { status: 200, body: await build({ name, role }, request.request) };
      case 'logout':
        accounts.update(name, { tokens: withoutToken(account, request.token) });
        log.add(name, 'logout', 'done');
        return { status: 200, body: { ok: true, lines: ['You have logged out.'] }, token: '' };
    }
  }

  async #logIn(typed: string, password: string, address: string): Promise<AdminAnswer> {
    const { accounts, log, bans, checkPassword } = this.#parts;
    const check = await checkPassword(typed.trim(), password, address);
    if ('limit' in check) return adminRefusal(429, check.limit);
    const { account, opens } = check;
    if (!account || !opens) {
      // A name that is nobody's may be a password in the wrong box.
      log.addSparingly(account?.name ?? 'an unknown name', 'login', `from ${address}: refused: wrong name or password`);
      return adminRefusal(401, 'That name or password is wrong.');
    }
    const { name, role } = account;
    const ban = bans.againstName(name);
    if (ban) {
      log.addSparingly(name, 'login', `from ${address}: refused: banned`);
      return adminRefusal(403, ban);
    }
    if (role === 'player') {
      log.addSparingly(name, 'login', `from ${address}: refused: not a builder`);
      return adminRefusal(403, 'This page is for builders and admins. The owner can make you one with "account role".');
    }
    log.add(name, 'login', `from ${address}: done`);
    const { token, tokens } = newToken(account, 'admin');
    accounts.update(name, { tokens });
    return { status: 200, body: { name, role }, token };
  }

  #overview(): Overview {
    const { world } = this.#parts;
    return {
      players: [...world.entities.online].map((player) => ({
        name: world.get(identity, player)?.name ?? '',
        room: here(world, player).id,
      })),
      pulses: this.#pulses.map((milliseconds) => Math.round(milliseconds * 100) / 100),
      edition: this.#firstEdition + world.atlas.edition,
    };
  }
}
