import { createHash, randomBytes, randomInt } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { SESSION_SECONDS } from '../../protocol/admin.ts';
import type { AccountRow, TokenRow } from '../../store/rows.ts';

// Nothing that reads like another character, since a guest may copy the code by eye or ear.
const CODE_ALPHABET = 'acdefhjkmnprtuvwxy3479';
const CODE_LENGTH = 10;
// Longer, since it may wait for years.
const ONE_TIME_CODE_LENGTH = 16;
const ONE_TIME_MARK = 'once:';
const TOKEN_LIFE_MS = 7 * 24 * 60 * 60 * 1000;
const MOST_TOKENS = 5;

/** Codes and tokens are random, so a quick hash is enough for them. */
function digest(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

function newCode(length: number): string {
  return Array.from({ length }, () => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length))).join('');
}

/** However it was typed. */
export function hashOfCode(typed: string): string {
  return digest(canonical(typed).toLowerCase());
}

export function newGuestCode(): { code: string; secretHash: string } {
  const code = newCode(CODE_LENGTH);
  return { code, secretHash: digest(code) };
}

/** It opens an account only for choosing a password, which takes its place. */
export function newOneTimeCode(): { code: string; secretHash: string } {
  const code = newCode(ONE_TIME_CODE_LENGTH);
  return { code, secretHash: ONE_TIME_MARK + digest(code) };
}

export function awaitsPassword({ secretHash }: AccountRow): boolean {
  return secretHash.startsWith(ONE_TIME_MARK);
}

/** Checking a password is slow. Checking a code is not. */
export function needsHashing(account: AccountRow): boolean {
  return !account.guest && !awaitsPassword(account);
}

export function isOneTimeCode(secretHash: string, typed: string): boolean {
  return secretHash === ONE_TIME_MARK + hashOfCode(typed);
}

/** A token for a browser, and the account's tokens with it added. It starts with the name, to find the account by. */
export function newToken(account: AccountRow, scope?: TokenRow['scope']): { token: string; tokens: TokenRow[] } {
  const token = `${account.key}.${randomBytes(24).toString('base64url')}`;
  const row = { hash: digest(token), expiresAt: Date.now() + (scope ? SESSION_SECONDS * 1000 : TOKEN_LIFE_MS), scope };
  const alike = [...account.tokens.filter((other) => other.scope === scope), row].slice(-MOST_TOKENS);
  return { token, tokens: [...account.tokens.filter((other) => other.scope !== scope), ...alike] };
}

export function withoutToken(account: AccountRow, token: string): TokenRow[] {
  return account.tokens.filter((row) => row.hash !== digest(token));
}

export function nameInToken(token: string): string {
  return token.split('.', 1).join('');
}

export function holdsToken(account: AccountRow, token: string, scope?: TokenRow['scope']): boolean {
  const wanted = digest(token);
  return account.tokens.some((row) => row.hash === wanted && row.scope === scope && row.expiresAt > Date.now());
}

/** The same password however a client composes its accents or pads the line. */
function canonical(password: string): string {
  return password.trim().normalize('NFC');
}

/** Argon2id, off the loop and one at a time, so that a rush of logins takes one core and one hash's memory. */
export class Passwords {
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  get waiting(): number {
    return this.#waiting;
  }

  hash(password: string): Promise<string> {
    return this.#inTurn(() => hash(canonical(password)));
  }

  async opens(account: AccountRow, secret: string): Promise<boolean> {
    if (account.guest) return hashOfCode(secret) === account.secretHash;
    if (awaitsPassword(account)) return isOneTimeCode(account.secretHash, secret);
    return this.#inTurn(() => verify(account.secretHash, canonical(secret)));
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#waiting += 1;
    const result = this.#last.then(work).finally(() => (this.#waiting -= 1));
    this.#last = result.catch(() => undefined);
    return result;
  }
}
