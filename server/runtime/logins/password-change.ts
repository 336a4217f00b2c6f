import type { Accounts } from '../../store/accounts.ts';
import type { AccountRow } from '../../store/rows.ts';
import type { Session, Sessions } from '../sessions.ts';
import type { LoginLimits } from './limits.ts';
import { passwordProblem } from './names.ts';
import type { Passwords } from './secrets.ts';

const UNCHANGED = 'Your password is unchanged.';

interface ChangeParts {
  readonly accounts: Accounts;
  readonly sessions: Sessions;
  readonly passwords: Passwords;
  readonly limits: LoginLimits;
  readonly log: (level: 'info' | 'warn', message: string) => void;
  readonly changed: () => void;
}

/** The questions of the `password` command. They are no input mode, because a mode's data is stored. */
export class PasswordChange {
  readonly #parts: ChangeParts;
  readonly #session: Session;
  readonly #account: AccountRow;

  constructor(parts: ChangeParts, session: Session, account: AccountRow) {
    this.#parts = parts;
    this.#session = session;
    this.#account = account;
  }

  async begin(): Promise<void> {
    // So that the words leave with the question, and not ahead of it under the game's prompt.
    await Promise.resolve();
    if (this.#account.guest) return this.#say('A guest has no password yet. Type "register PASSWORD" to choose one.');
    this.#say('To change your password, answer three questions. An empty line cancels.');
    this.#ask('Your present password: ', (line) => this.#checkPresent(line));
  }

  async #checkPresent(typed: string): Promise<void> {
    const caller = { address: this.#session.peer.address, warn: (why: string) => this.#say(why) };
    const check = await this.#parts.limits.checkPassword(this.#account.name, typed, caller);
    if ('limit' in check) return this.#say(`${check.limit} ${UNCHANGED}`);
    if (check.opens) return this.#askForNew();
    this.#parts.log('warn', 'wrong password');
    this.#say('That password is wrong, so nothing was changed.');
  }

  #askForNew(after?: string): void {
    if (after) this.#say(after);
    this.#ask('Choose a new password: ', (chosen) => {
      const problem = passwordProblem(chosen);
      if (problem) return this.#askForNew(problem);
      this.#ask('Type the new password again: ', (again) =>
        again === chosen ? this.#store(chosen) : this.#askForNew('Those two were not the same.'),
      );
    });
  }

  async #store(password: string): Promise<void> {
    const { accounts, passwords, limits, log, changed } = this.#parts;
    const limit = limits.whyNoHash();
    if (limit) return this.#say(`${limit} ${UNCHANGED}`);
    const secretHash = await passwords.hash(password);
    const { name, secretHash: before } = this.#account;
    if (accounts.find(name)?.secretHash !== before)
      return this.#say('The password was changed meanwhile. That stands.');
    accounts.update(name, { secretHash, tokens: [] });
    log('info', 'changed password');
    this.#say('Your password is changed.');
    changed();
  }

  #ask(text: string, take: (line: string) => Promise<void> | void): void {
    this.#session.question = {
      prompt: { text, secret: true },
      answer: (line) => {
        this.#session.question = undefined;
        return line.trim() === '' ? this.#say(UNCHANGED) : take(line.trim());
      },
    };
  }

  #say(text: string): void {
    this.#parts.sessions.say(this.#session, text);
  }
}
