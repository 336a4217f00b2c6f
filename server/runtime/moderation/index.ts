import { disconnect, hasRole, identity, notify, roleOf, seconds, type Entity, type World } from '../../engine/index.ts';
import { whyMuted } from '../../features/speech/index.ts';
import { refused, type Report, type Role } from '../../protocol/control.ts';
import type { ModerationRequest } from '../../protocol/moderation.ts';
import { readAddress } from '../../protocol/network.ts';
import { counted, listInWords } from '../../protocol/text.ts';
import type { Accounts } from '../../store/accounts.ts';
import type { Audit } from '../audit/index.ts';
import type { Session, Sessions } from '../sessions.ts';
import { audited, Gate } from './gate.ts';
import { because, done, LONGEST_REASON, outranks, REASON_TOO_LONG, type Moderator } from './ledger.ts';
import { Mutes } from './mutes.ts';
import { covers, readRange } from './ranges.ts';
import { mayRead, noSuchReport, previewOf, Reports } from './reports.ts';
import { moderatorRole, registration } from './settings.ts';

const TIDY_EVERY = seconds(3600);
const MOST_LISTED = 200;
const MOST_NAMED = 10;

interface OfficeParts {
  readonly world: World;
  readonly accounts: Accounts;
  readonly sessions: Sessions;
  readonly audit: Audit;
  /** The wall clock, in milliseconds. Game time stands still while the server is down, and a ban must not. */
  readonly now: () => number;
}

/** Carries out the moderators' orders in a running world. */
export class Office {
  readonly gate: Gate;
  readonly mutes: Mutes;
  readonly reports: Reports;
  readonly #parts: OfficeParts;
  readonly #leastRole: Role;

  constructor(parts: OfficeParts) {
    const { world, accounts, now } = parts;
    this.#parts = parts;
    this.#leastRole = world.setting(moderatorRole);
    this.gate = new Gate({ ...parts, ledger: world, registration: world.setting(registration) });
    this.mutes = new Mutes(world, now);
    this.reports = new Reports(world, accounts, now);
    this.mutes.endThoseDue();
  }

  pulse(): void {
    this.mutes.endThoseDue();
    if (this.#parts.world.now % TIDY_EVERY !== 0) return;
    this.gate.bans.forgetEnded();
    this.gate.invitations.forgetEnded();
  }

  /** Does what a player's command has asked, and gives them the answer. */
  serve(session: Session, player: Entity, errand: (office: Office, by: Moderator) => Report): void {
    const { ok, lines } = errand(this, this.#moderatorOf(player));
    for (const line of lines) this.#parts.sessions.say(session, line, ok ? 'staff' : 'refusal');
  }

  #moderatorOf(player: Entity): Moderator {
    return { name: this.#nameOf(player), role: roleOf(this.#parts.world, player) };
  }

  /** At each login. */
  welcome(player: Entity): void {
    const { world } = this.#parts;
    this.mutes.remind(player);
    if (!hasRole(world, player, this.#leastRole)) return;
    const { length } = this.reports.openTo(this.#moderatorOf(player));
    if (length > 0) notify(world, player, `The staff have ${counted(length, 'open report')}. Type "reports".`);
  }

  answer(by: Moderator, request: ModerationRequest): Report {
    const lockOut =
      request.action === 'ban' && by.role !== 'owner' ? this.#wouldLockOut(by, request.target) : undefined;
    if (lockOut) return audited(this.#parts.audit, by, 'ban', lockOut);
    const report = this.gate.answer(by, request);
    if (report.ok && request.action === 'ban') return done(...report.lines, ...this.#expelTheBanned());
    if (!report.ok || request.action !== 'invite' || this.gate.registration === 'invitation') return report;
    return done(...report.lines, 'Codes are asked for only while the setting accounts.registration is "invitation".');
  }

  kick(by: Moderator, name: string, reason: string): Report {
    return this.#upon(by, 'kick', name, (player) => {
      const session = this.#parts.sessions.of(player);
      if (!session) return refused(`${this.#nameOf(player)} is not connected.`);
      if (reason.length > LONGEST_REASON) return REASON_TOO_LONG;
      this.#expel(session, `The staff have disconnected you.${because(reason)}`);
      return done(`${this.#nameOf(player)} is disconnected, and can log in again.${because(reason)}`);
    });
  }

  mute(by: Moderator, name: string, details: string): Report {
    return this.#upon(by, 'mute', name, (player) => this.mutes.add(by, player, details));
  }

  unmute(by: Moderator, name: string): Report {
    // One who was muted and then promoted would otherwise be beyond everyone's reach.
    const freer: Moderator = by.role === 'admin' ? { ...by, role: 'owner' } : by;
    return this.#upon(freer, 'unmute', name, (player) => this.mutes.lift(player));
  }

  announce(by: Moderator, words: string): Report {
    const { world, audit } = this.#parts;
    const text = [{ text: `Announcement from ${by.name}: `, bold: true }, { text: words }] as const;
    world.show([...world.entities.online], { kind: 'sentence', topic: 'notice', text }, 'vital');
    audit(by.name, 'announce', words);
    return done();
  }

  report(player: Entity, words: string): Report {
    const { world, sessions } = this.#parts;
    // What was said a moment ago counts as heard only once it is on its way.
    sessions.deliver();
    const complaint = this.reports.file(player, words);
    if ('lines' in complaint) return complaint;
    const { number, from } = complaint;
    for (const other of world.entities.online) {
      if (other === player || !hasRole(world, other, this.#leastRole)) continue;
      if (!mayRead(this.#moderatorOf(other), complaint)) continue;
      notify(world, other, `Report ${number}, from ${from}: "${previewOf(complaint)}" Type "reports ${number}".`);
    }
    const sent =
      'Thank you. Your report has gone to the staff, with the talk that you lately heard. No player is told.';
    return done(whyMuted(world, player) ? sent : `${sent} To stop hearing from someone, type "ignore NAME".`);
  }

  closeReports(by: Moderator, which: number | 'all'): Report {
    const { world, audit } = this.#parts;
    const closed = this.reports.close(by, which);
    if (closed.length === 0) return which === 'all' ? refused('There are no open reports.') : noSuchReport(which);
    for (const { number, from, fromId, words } of closed) {
      audit(by.name, 'close report', `${number}, from ${from}: ${words}`);
      const reporter = world.entity(fromId);
      if (reporter) notify(world, reporter, 'The staff have looked at your report, and closed it. Thank you.');
    }
    return done(which === 'all' ? `Closed ${counted(closed.length, 'report')}.` : `Report ${which} is closed.`);
  }

  /** Where players are connected from: all of them, or one and whoever shares that address. */
  addresses(by: Moderator, name: string | undefined): Report {
    const names = new Map<string, string[]>();
    for (const { player, peer } of this.#parts.sessions.all()) {
      if (!player) continue;
      const address = readAddress(peer.address)?.toString() ?? peer.address;
      const sharers = names.get(address) ?? [];
      sharers.push(this.#nameOf(player));
      names.set(address, sharers);
    }
    const wanted = name && (this.#parts.accounts.find(name)?.name ?? name);
    const lines = [...names]
      .filter(([, sharers]) => !wanted || sharers.includes(wanted))
      .map(([address, sharers]) => `${address}: ${someOf(sharers)}.`);
    if (lines.length === 0) return refused(`Nobody called "${wanted}" is connected.`);
    this.#parts.audit(by.name, 'addresses', wanted ?? 'everyone');
    const more = lines.length > MOST_LISTED ? ['There are more. Type "addresses NAME".'] : [];
    return done(...lines.slice(0, MOST_LISTED), ...more);
  }

  #upon(by: Moderator, action: string, name: string, act: (player: Entity) => Report): Report {
    const { world, accounts, audit } = this.#parts;
    const logged = (report: Report): Report => audited(audit, by, action, report);
    const account = accounts.find(name);
    if (!account) return logged(refused(`There is no player called "${name}". Type the whole name.`));
    if (!outranks(by, account.role)) return logged(refused(`You can ${action} only those below your own role.`));
    const player = account.character === undefined ? undefined : world.entity(account.character);
    return logged(player ? act(player) : refused(`${account.name} has never played.`));
  }

  #wouldLockOut(by: Moderator, target: string): Report | undefined {
    const { world, sessions } = this.#parts;
    const range = readRange(target);
    if (!range) return undefined;
    const admins = sessions
      .all()
      .flatMap(({ player, peer }) =>
        player && hasRole(world, player, 'admin') && covers(range, readAddress(peer.address))
          ? this.#nameOf(player)
          : [],
      );
    if (admins.length === 0) return undefined;
    const who = admins.includes(by.name) ? 'you' : someOf(admins);
    return refused(`That would lock ${who} out too. Ban the account, or ask the owner to use "mudwright ban add".`);
  }

  #expelTheBanned(): string[] {
    const { sessions } = this.#parts;
    const { bans } = this.gate;
    const names: string[] = [];
    const verdicts = new Map<string, string | undefined>();
    for (const session of sessions.all()) {
      const { player, peer } = session;
      if (!verdicts.has(peer.address)) verdicts.set(peer.address, bans.againstAddress(peer.address));
      const why = (player && bans.againstName(this.#nameOf(player))) ?? verdicts.get(peer.address);
      if (!why) continue;
      if (player) names.push(this.#nameOf(player));
      this.#expel(session, why);
    }
    return names.length > 0 ? [`Disconnected: ${someOf(names)}.`] : [];
  }

  /** The character is left as a dropped link would leave it, so a guest loses nothing. */
  #expel(session: Session, lastWords: string): void {
    this.#parts.sessions.dismiss(session, lastWords);
    if (session.player) disconnect(this.#parts.world, session.player, 'dropped');
  }

  #nameOf(player: Entity): string {
    return this.#parts.world.get(identity, player)?.name ?? '';
  }
}

function someOf(names: readonly string[]): string {
  const others = names.length - MOST_NAMED;
  return listInWords(others > 0 ? [...names.slice(0, MOST_NAMED), counted(others, 'other')] : names);
}
