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
import { makeCharacter } from '../imports/arrival.ts';
import type { Session, Sessions } from '../sessions.ts';
import { loginsPerMinute } from '../settings.ts';
import { changeAccount } from './account-changes.ts';
import { HOW_TO_JOIN, LoginDialogue, READER_OFFER, type PasswordCheck } from './dialogue.ts';
import { greetingFor } from './greeting.ts';
import { passwordProblem } from './names.ts';
import { awaitsPassword, holdsToken, nameInToken, newToken, Passwords } from './secrets.ts';
import { LoginThrottle } from './throttle.ts';

interface DoorwayParts {
  readonly world: World;
  readonly accounts: Accounts;
  readonly sessions: Sessions;
  readonly hold: (message: WorldMessage) => void;
}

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
  readonly #dialogue: LoginDialogue;
  /** What was asked for at the greeting, which the character then keeps. */
  readonly #readerChoices = new WeakMap<Session, boolean>();

  constructor(parts: DoorwayParts) {
    this.#parts = parts;
    const throttle = new LoginThrottle(parts.world.setting(loginsPerMinute));
    this.#dialogue = new LoginDialogue(parts.accounts, this.#passwords, throttle);
  }

  greet(session: Session, token?: string): void {
    const { world, accounts, sessions } = this.#parts;
    const account = token === undefined ? undefined : accounts.find(nameInToken(token));
    if (account && token !== undefined && holdsToken(account, token))
      return this.#enter(session, account, 'login', token);
    sessions.say(session, READER_OFFER, 'greeting');
    sessions.show(session, greetingFor(world, session.peer).opening);
    sessions.say(session, HOW_TO_JOIN, 'greeting');
  }

  reattach(session: Session, name: string): void {
    const account = this.#parts.accounts.find(name);
    if (account) this.#enter(session, account, 'reattach');
    else this.#parts.sessions.dismiss(session, 'That character is gone. Goodbye.');
  }

  async answer(session: Session, line: string): Promise<void> {
    const { sessions } = this.#parts;
    const outcome = await this.#dialogue.answer(session.step, line, session.peer.address);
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
    const check = await this.#dialogue.checkPassword(name, password, address);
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

  async register(session: Session, player: Entity, password: string): Promise<void> {
    const { accounts, sessions } = this.#parts;
    const { name, guest } = this.#accountOf(player);
    const problem = guest ? passwordProblem(password) : 'This character is already yours to keep.';
    if (problem) return sessions.say(session, problem, 'refusal');
    const secretHash = await this.#passwords.hash(password);
    if (accounts.find(name)?.character !== player.id) return;
    accounts.update(name, { guest: false, secretHash });
    sessions.say(session, `${name} is yours to keep. Next time, log in with that name and password.`);
  }

  async changeAccount(change: AccountChange): Promise<Report> {
    const { world, accounts } = this.#parts;
    const report = await changeAccount(accounts, this.#passwords, change);
    const account = accounts.find(change.name);
    const player = account && this.#characterOf(account);
    if (account && player) setRole(world, player, account.role);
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

  #enter(session: Session, account: AccountRow, how: Arrival, usedToken?: string): void {
    const { world, sessions, hold } = this.#parts;
    const { name, role } = account;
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
    if (how === 'login') {
      const token = usedToken ?? (session.peer.client === 'web' ? this.#issueToken(account) : undefined);
      hold({ type: 'loggedIn', session: session.peer.session, name, token });
      this.#log('info', 'logged in', session, name);
      // Only now are the character's own preferences in force.
      const { banner } = greetingFor(world, session.peer);
      if (banner) sessions.show(session, banner);
    }
    connect(world, player, how);
  }

  #makeCharacter(session: Session, account: AccountRow): Entity | undefined {
    const { world, accounts } = this.#parts;
    const made = makeCharacter(world, account);
    if (!made) return undefined;
    accounts.update(account.name, { character: made.player.id, imported: undefined });
    for (const note of made.leftBehind) this.#log('warn', `left behind: ${note}`, session, account.name);
    return made.player;
  }

  #chooseReader(session: Session, reader: boolean): void {
    this.#readerChoices.set(session, reader);
    this.#parts.hold({ type: 'preferences', session: session.peer.session, preferences: { reader } });
    this.#parts.sessions.say(session, `Reader mode is ${reader ? 'on' : 'off'}. ${HOW_TO_JOIN}`, 'greeting');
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
