import {
  connect,
  disconnect,
  identity,
  preferences,
  retire,
  setRole,
  type Arrival,
  type Entity,
  type World,
} from '../../engine/index.ts';
import type { AccountChange, Report } from '../../protocol/control.ts';
import type { LogLevel, WorldMessage } from '../../protocol/link.ts';
import type { Text } from '../../protocol/text.ts';
import type { Accounts } from '../../store/accounts.ts';
import type { AccountRow } from '../../store/rows.ts';
import { auditAccountChange, type Audit } from '../audit/index.ts';
import { makeCharacter } from '../imports/arrival.ts';
import type { Office } from '../moderation/index.ts';
import type { Session, Sessions } from '../sessions.ts';
import { changeAccount } from './account-changes.ts';
import { LoginDialogue, READER_OFFER } from './dialogue.ts';
import { greetingFor } from './greeting.ts';
import { Guests } from './guests.ts';
import { BAD_INVITATION, JOINING, readRegistering } from './joining.ts';
import { LoginLimits, type PasswordCheck } from './limits.ts';
import { passwordProblem } from './names.ts';
import { PasswordChange } from './password-change.ts';
import { awaitsPassword, holdsToken, nameInToken, newToken, Passwords } from './secrets.ts';

interface DoorwayParts {
  readonly world: World;
  readonly accounts: Accounts;
  readonly sessions: Sessions;
  readonly office: Office;
  readonly audit: Audit;
  readonly hold: (message: WorldMessage) => void;
}

const BROWSERS_LOGGED_OUT = 'A change of password logs every browser out. Log in again with the new one.';
const PASSWORD_RESET = "The server's owner has changed your password. Log in again with the new one.";

function guestWelcome(name: string, code: string): Text {
  return [
    { text: `Welcome, ${name}. You are a guest. If your link drops, come back with this code: ` },
    { text: `connect ${name} ${code}`, role: 'command' },
    { text: '\nTo keep this character, type "register PASSWORD".' },
  ];
}

/** How a connection gets a character, and gives it up. */
export class Doorway {
  readonly #parts: DoorwayParts;
  readonly #passwords = new Passwords();
  readonly #limits: LoginLimits;
  readonly #guests: Guests;
  readonly #dialogue: LoginDialogue;
  /** What was asked for at the greeting, which the character then keeps. */
  readonly #readerChoices = new WeakMap<Session, boolean>();

  constructor(parts: DoorwayParts) {
    this.#parts = parts;
    const { world, accounts, hold } = parts;
    const passwords = this.#passwords;
    const onCleared = (player: string): void =>
      hold({ type: 'log', level: 'info', message: 'absent guest cleared away', fields: { player } });
    this.#limits = new LoginLimits({ world, accounts, passwords });
    this.#guests = new Guests({ world, accounts, onCleared });
    this.#dialogue = new LoginDialogue({
      accounts,
      passwords,
      limits: this.#limits,
      guests: this.#guests,
      gate: parts.office.gate,
    });
  }

  pulse(): void {
    this.#limits.pulse();
    this.#guests.pulse();
  }

  greet(session: Session, { token, isGreeted }: { token?: string; isGreeted?: boolean }): void {
    const { world, accounts, sessions, office } = this.#parts;
    const ban = office.gate.bans.againstAddress(session.peer.address);
    if (ban) return sessions.dismiss(session, ban);
    const account = token === undefined ? undefined : accounts.find(nameInToken(token));
    if (account && token !== undefined && holdsToken(account, token))
      return this.#enter(session, account, 'login', token);
    if (isGreeted) return;
    sessions.say(session, READER_OFFER, 'greeting');
    sessions.show(session, greetingFor(world, session.peer).opening);
    sessions.say(session, this.#howToJoin, 'greeting');
  }

  reattach(session: Session, name: string): void {
    const account = this.#parts.accounts.find(name);
    if (account) this.#enter(session, account, 'reattach');
    else this.#parts.sessions.dismiss(session, 'That character is gone. Goodbye.');
  }

  async answer(session: Session, line: string): Promise<void> {
    const { sessions } = this.#parts;
    const caller = { address: session.peer.address, warn: (why: string) => sessions.say(session, why) };
    const outcome = await this.#dialogue.answer(session.step, line, caller);
    if (!sessions.isOpen(session)) return;
    if ('leave' in outcome) return sessions.dismiss(session, 'Goodbye.');
    if ('reader' in outcome) return this.#chooseReader(session, outcome.reader);
    if ('enter' in outcome) {
      if (outcome.guestCode) sessions.say(session, guestWelcome(outcome.enter.name, outcome.guestCode));
      return this.#enter(session, outcome.enter, 'login');
    }
    session.step = outcome.next;
    if (outcome.say) sessions.say(session, outcome.say);
    if (outcome.failedFor) this.#log('warn', 'wrong password', session, outcome.failedFor);
  }

  /** For the admin page, where a one-time code is no password. Nobody enters the game by it. */
  async checkPassword(name: string, password: string, address: string): Promise<PasswordCheck> {
    const check = await this.#limits.checkPassword(name, password, { address });
    return 'account' in check && check.account && awaitsPassword(check.account) ? { ...check, opens: false } : check;
  }

  /** The link went without a word. */
  dropped(session: Session): void {
    const { world, sessions } = this.#parts;
    sessions.forget(session);
    if (!session.player) return;
    this.#log('info', 'link dropped', session, this.#accountOf(session.player).name);
    disconnect(world, session.player, 'dropped');
  }

  quit(session: Session, player: Entity): void {
    const { world, accounts, sessions } = this.#parts;
    const account = this.#accountOf(player);
    const fate = account.guest ? 'A guest is not kept, so the name is free again.' : 'Everything is saved.';
    sessions.dismiss(session, `Goodbye, ${account.name}. ${fate}`);
    disconnect(world, player, 'quit');
    if (account.guest && world.attempt(() => retire(world, player))) accounts.remove(account);
    else if (session.peer.client === 'web')
      accounts.update(account.name, { tokens: account.tokens.filter(({ scope }) => scope === 'admin') });
    this.#log('info', 'quit', session, account.name);
  }

  register(session: Session, player: Entity, typed: string): Promise<void> | void {
    const { sessions, office } = this.#parts;
    const { name, guest } = this.#accountOf(player);
    const asked = guest
      ? readRegistering(office.gate, typed)
      : { problem: 'This character is already yours to keep. Type "password" to change its password.' };
    if ('problem' in asked) return sessions.say(session, asked.problem, 'refusal');
    const { password, invitation } = asked;
    const problem = passwordProblem(password) ?? this.#limits.spendNewAccount(name, session.peer.address);
    if (problem) return sessions.say(session, problem, 'refusal');
    return this.#keep(session, player, password, invitation);
  }

  async #keep(session: Session, player: Entity, password: string, invitation: string | undefined): Promise<void> {
    const { accounts, sessions, hold, office } = this.#parts;
    const { name } = this.#accountOf(player);
    const secretHash = await this.#passwords.hash(password);
    if (accounts.find(name)?.character !== player.id) return;
    if (!office.gate.admits(name, invitation)) return sessions.say(session, BAD_INVITATION, 'refusal');
    // Whoever else knew the guest's code may hold a token.
    const kept = accounts.update(name, { guest: false, secretHash, tokens: [] });
    if (session.peer.client === 'web' && sessions.isOpen(session))
      hold({ type: 'loggedIn', session: session.peer.session, name, token: this.#issueToken(kept) });
    sessions.say(session, `${name} is yours to keep. Next time, log in with that name and password.`);
  }

  changePassword(session: Session, player: Entity): Promise<void> {
    const account = this.#accountOf(player);
    const parts = {
      ...this.#parts,
      passwords: this.#passwords,
      limits: this.#limits,
      log: (level: LogLevel, message: string) => this.#log(level, message, session, account.name),
      changed: () => {
        this.#parts.audit(account.name, 'password', 'changed their own');
        // Whoever holds a browser link's key can take it up without a password, so it ends with the tokens.
        if (this.#parts.sessions.of(player)?.peer.client === 'web') this.#endLink(player, BROWSERS_LOGGED_OUT);
      },
    };
    return new PasswordChange(parts, session, account).begin();
  }

  async changeAccount(change: AccountChange): Promise<Report> {
    const { world, accounts } = this.#parts;
    const report = await changeAccount(accounts, this.#passwords, change);
    auditAccountChange(this.#parts.audit, change, report);
    const account = accounts.find(change.name);
    const player = account && this.#characterOf(account);
    if (account && player) setRole(world, player, account.role);
    // Whoever is connected may be the reason for the change.
    if (player && report.ok && change.action === 'password') this.#endLink(player, PASSWORD_RESET);
    return report;
  }

  /** Grants are kept on the character, which a builder who has never played does not have yet. */
  embodyBuilder(name: string): void {
    const { world, accounts } = this.#parts;
    const account = accounts.find(name);
    if (account?.role !== 'builder' || this.#characterOf(account)) return;
    const made = makeCharacter(world, account);
    if (made) accounts.update(account.name, { character: made.player.id, imported: undefined });
  }

  #endLink(player: Entity, why: string): void {
    const { world, sessions } = this.#parts;
    const session = sessions.of(player);
    if (!session) return;
    sessions.dismiss(session, why);
    disconnect(world, player, 'dropped');
  }

  #enter(session: Session, account: AccountRow, how: Arrival, usedToken?: string): void {
    const { world, sessions, hold, office } = this.#parts;
    const { name, role } = account;
    const ban = office.gate.bans.againstName(name) ?? office.gate.bans.againstAddress(session.peer.address);
    if (ban) return sessions.dismiss(session, ban);
    const player = this.#characterOf(account) ?? this.#makeCharacter(session, account);
    if (!player)
      return sessions.dismiss(
        session,
        'Your character could not be brought in. Nothing is lost: please tell the owner.',
      );
    setRole(world, player, role);
    const reader = this.#readerChoices.get(session);
    if (reader !== undefined) world.set(preferences, player, { ...world.get(preferences, player), reader });

    const earlier = sessions.of(player);
    if (earlier) sessions.dismiss(earlier, `${name} has logged in from somewhere else, so this connection is closed.`);
    sessions.bind(session, player);
    this.#guests.arrived(player);
    if (how === 'login') {
      const token = usedToken ?? (session.peer.client === 'web' ? this.#issueToken(account) : undefined);
      hold({ type: 'loggedIn', session: session.peer.session, name, token });
      this.#log('info', 'logged in', session, name);
      // Only now are the character's own preferences in force.
      const { banner } = greetingFor(world, session.peer);
      if (banner) sessions.show(session, banner);
    }
    connect(world, player, how);
    if (how === 'login') office.welcome(player);
  }

  #makeCharacter(session: Session, account: AccountRow): Entity | undefined {
    const { world, accounts } = this.#parts;
    const made = makeCharacter(world, account);
    if (!made) return undefined;
    accounts.update(account.name, { character: made.player.id, imported: undefined });
    for (const note of made.leftBehind) this.#log('warn', `left behind: ${note}`, session, account.name);
    return made.player;
  }

  get #howToJoin(): string {
    return JOINING[this.#parts.office.gate.registration].how;
  }

  #chooseReader(session: Session, reader: boolean): void {
    this.#readerChoices.set(session, reader);
    this.#parts.hold({ type: 'preferences', session: session.peer.session, preferences: { reader } });
    this.#parts.sessions.say(session, `Reader mode is ${reader ? 'on' : 'off'}. ${this.#howToJoin}`, 'greeting');
  }

  #issueToken(account: AccountRow): string {
    const { token, tokens } = newToken(account);
    this.#parts.accounts.update(account.name, { tokens });
    return token;
  }

  #characterOf({ character }: AccountRow): Entity | undefined {
    return character === undefined ? undefined : this.#parts.world.entity(character);
  }

  #accountOf(player: Entity): AccountRow {
    const account = this.#parts.accounts.find(this.#parts.world.get(identity, player)?.name ?? '');
    if (!account) throw new Error(`Character ${player.id} has no account.`);
    return account;
  }

  #log(level: LogLevel, message: string, { peer }: Session, name: string): void {
    this.#parts.hold({
      type: 'log',
      level,
      message,
      fields: { player: name, address: peer.address, client: peer.client },
    });
  }
}
