import type { Prompt } from '../../protocol/views.ts';
import { INVITATION_PROMPT } from '../../protocol/web.ts';
import type { Accounts } from '../../store/accounts.ts';
import type { AccountRow } from '../../store/rows.ts';
import type { Gate } from '../moderation/gate.ts';
import type { Guests } from './guests.ts';
import { BAD_INVITATION, JOINING } from './joining.ts';
import type { Caller, LoginLimits } from './limits.ts';
import { guestName, nameProblem, passwordProblem, tidyName } from './names.ts';
import { awaitsPassword, isOneTimeCode, newGuestCode, type Passwords } from './secrets.ts';

export type Step =
  | { readonly at: 'name' }
  | { readonly at: 'password'; readonly name: string; readonly failures: number }
  | { readonly at: 'offer'; readonly name: string }
  // `codeHash` is that of the one-time code which the password is to replace.
  | { readonly at: 'new-password'; readonly name: string; readonly codeHash?: string }
  | { readonly at: 'repeat-password'; readonly name: string; readonly password: string; readonly codeHash?: string }
  | { readonly at: 'invitation'; readonly name: string; readonly password: string };

export type Outcome =
  | { readonly next: Step; readonly say?: string; readonly failedFor?: string }
  | { readonly enter: AccountRow; readonly guestCode?: string }
  | { readonly reader: boolean }
  | { readonly leave: true };

interface DialogueParts {
  readonly accounts: Accounts;
  readonly passwords: Passwords;
  readonly limits: LoginLimits;
  readonly guests: Guests;
  readonly gate: Gate;
}

export const FIRST_STEP: Step = { at: 'name' };
export const READER_OFFER = 'With a screen reader, type "reader" first.';

const READER_WORD = /^(?:config\s+)?(?:screen\s*)?reader(?:\s+(on|off))?$/i;
const PASSWORD_TRIES = 3;

export function promptAt(step: Step): Prompt {
  switch (step.at) {
    case 'name':
      return { text: 'What is your name? ' };
    case 'password':
      return { text: 'Password: ', secret: true };
    case 'offer':
      return { text: `Create ${step.name}? (yes or no) ` };
    case 'new-password':
      return { text: 'Choose a password: ', secret: true };
    case 'repeat-password':
      return { text: 'Type the password again: ', secret: true };
    case 'invitation':
      return { text: INVITATION_PROMPT };
  }
}

const startOver = (say?: string): Outcome => ({ next: FIRST_STEP, say });

function passwordHint(account: AccountRow): string | undefined {
  if (account.guest) return `${account.name} is a guest, whose password is the code shown on arrival.`;
  if (!awaitsPassword(account)) return undefined;
  return `${account.name} has moved here from another server. In place of the old password, type the one-time code from the owner.`;
}

function admit(account: AccountRow): Outcome {
  if (!awaitsPassword(account)) return { enter: account };
  const next: Step = { at: 'new-password', name: account.name, codeHash: account.secretHash };
  return { next, say: `Welcome back, ${account.name}. That code works only once, so you need a new password.` };
}

/** The questions between the greeting and the game. It never repeats what was typed, which may be a password. */
export class LoginDialogue {
  readonly #accounts: Accounts;
  readonly #passwords: Passwords;
  readonly #limits: LoginLimits;
  readonly #guests: Guests;
  readonly #gate: Gate;
  #guestsNamed = 0;

  constructor({ accounts, passwords, limits, guests, gate }: DialogueParts) {
    this.#gate = gate;
    this.#accounts = accounts;
    this.#passwords = passwords;
    this.#limits = limits;
    this.#guests = guests;
  }

  async answer(step: Step, typed: string, caller: Caller): Promise<Outcome> {
    const line = typed.trim();
    if (step.at === 'name') return this.#atGreeting(line, caller);
    if (line === '') return step.at === 'offer' ? { next: step } : startOver();
    const { name } = step;
    switch (step.at) {
      case 'password':
        return this.#connect(name, line, caller, step.failures + 1);
      case 'offer':
        if (/^y(es)?$/i.test(line)) return { next: { at: 'new-password', name } };
        return /^no?$/i.test(line) ? startOver() : { next: step, say: 'Please type "yes" or "no".' };
      case 'invitation': {
        if (this.#gate.invitations.isGood(line)) return this.#create(name, step.password, caller.address, line);
        const limit = this.#limits.spendLogin(caller.address);
        return limit
          ? startOver(limit)
          : { next: step, say: `${BAD_INVITATION} Try again, or press Enter to go back.` };
      }
      case 'new-password': {
        const isCode = step.codeHash !== undefined && isOneTimeCode(step.codeHash, line);
        const say = isCode ? 'That is the code. Choose a password of your own.' : passwordProblem(line);
        return { next: say ? step : { ...step, at: 'repeat-password', password: line }, say };
      }
      case 'repeat-password': {
        const { password, codeHash } = step;
        if (line !== password)
          return { next: { at: 'new-password', name, codeHash }, say: 'Those two were not the same.' };
        return codeHash ? this.#replaceCode(name, codeHash, line) : this.#create(name, line, caller.address);
      }
    }
  }

  async #atGreeting(line: string, caller: Caller): Promise<Outcome> {
    const { address } = caller;
    const [, first = '', name, rest] = /^(\S*)(?:\s+(\S+)(?:\s+(.+))?)?$/s.exec(line) ?? [];
    const word = first.toLowerCase();
    if (word === '') return startOver();
    const reader = READER_WORD.exec(line);
    if (reader) return { reader: reader[1]?.toLowerCase() !== 'off' };
    if (word === 'quit' && !name) return { leave: true };
    if (word === 'guest' && !rest) return this.#admitGuest(name, address);
    if (word === 'create' && name && rest) return this.#create(name, rest, address);
    if (word === 'connect' && name && rest) return this.#connect(name, rest, caller, PASSWORD_TRIES);
    if ((word === 'create' || word === 'connect') && name) return this.#askAbout(name);
    const { how, inOneLine } = JOINING[this.#gate.registration];
    if (name || ['help', 'create', 'connect', '?'].includes(word)) return startOver(`${how} ${inOneLine}`);
    return this.#askAbout(first);
  }

  #askAbout(typed: string): Outcome {
    const account = this.#accounts.find(typed);
    if (account) return { next: { at: 'password', name: account.name, failures: 0 }, say: passwordHint(account) };
    const problem = this.#unavailable(typed);
    if (problem) return startOver(problem);
    const { registration } = this.#gate;
    const name = tidyName(typed);
    const say = `Nobody here is called ${name} yet. ${JOINING[registration].bar ?? ''}`.trim();
    return registration === 'closed' ? startOver(say) : { next: { at: 'offer', name }, say };
  }

  #unavailable(name: string): string | undefined {
    const holder = this.#accounts.find(name);
    if (!holder) return nameProblem(name) ?? (this.#gate.bans.againstName(name) && 'That name is banned here.');
    return `The name ${holder.name} is taken. If it is yours, type "connect ${holder.name} ${holder.guest ? 'CODE' : 'PASSWORD'}".`;
  }

  #admitGuest(wanted: string | undefined, address: string): Outcome {
    const { bar } = JOINING[this.#gate.registration];
    if (bar) return startOver(`There are no guests here. ${bar}`);
    let name = wanted;
    while (
      name === undefined ||
      (wanted === undefined && (this.#accounts.find(name) ?? this.#gate.bans.againstName(name)))
    )
      name = guestName(this.#guestsNamed++);
    const problem = this.#unavailable(name) ?? this.#guests.whyNoMore() ?? this.#limits.spendLogin(address);
    if (problem) return startOver(problem);
    const { code, secretHash } = newGuestCode();
    return {
      enter: this.#accounts.add({ name: tidyName(name), role: 'player', guest: true, secretHash }),
      guestCode: code,
    };
  }

  async #create(name: string, password: string, address: string, invitation?: string): Promise<Outcome> {
    const { registration } = this.#gate;
    if (registration === 'closed') return startOver(JOINING.closed.bar);
    const problem = this.#unavailable(name) ?? passwordProblem(password);
    if (problem) return startOver(problem);
    if (registration === 'invitation' && invitation === undefined)
      return { next: { at: 'invitation', name, password }, say: JOINING.invitation.bar };
    const limit = this.#limits.spendNewAccount(name, address);
    if (limit) return startOver(limit);
    const secretHash = await this.#passwords.hash(password);
    const takenMeanwhile = this.#unavailable(name);
    if (takenMeanwhile) return startOver(takenMeanwhile);
    if (!this.#gate.admits(tidyName(name), invitation)) return startOver(BAD_INVITATION);
    return { enter: this.#accounts.add({ name: tidyName(name), role: 'player', guest: false, secretHash }) };
  }

  async #replaceCode(name: string, codeHash: string, password: string): Promise<Outcome> {
    const limit = this.#limits.whyNoHash();
    if (limit) return startOver(limit);
    const secretHash = await this.#passwords.hash(password);
    if (this.#accounts.find(name)?.secretHash !== codeHash) return startOver('That code has been used already.');
    return { enter: this.#accounts.update(name, { secretHash }) };
  }

  async #connect(name: string, secret: string, caller: Caller, attempt: number): Promise<Outcome> {
    const check = await this.#limits.checkPassword(name, secret, caller);
    if ('limit' in check) return startOver(check.limit);
    const { account, opens } = check;
    if (!account) return startOver('Nobody here has that name. To make a character, type just the name.');
    // Only its owner learns that an account is banned, and why.
    const ban = opens && this.#gate.bans.againstName(account.name);
    if (ban) return startOver(ban);
    if (opens) return admit(account);
    const next: Step = attempt < PASSWORD_TRIES ? { at: 'password', name, failures: attempt } : FIRST_STEP;
    const hint = awaitsPassword(account) ? ' The first login here takes the one-time code from the owner.' : '';
    return { next, say: `That password is wrong.${hint}`, failedFor: account.name };
  }
}
