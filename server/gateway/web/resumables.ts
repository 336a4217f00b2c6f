import { randomBytes } from 'node:crypto';

/** Live sessions are bounded by the limit on connections. Ended ones need a bound of their own. */
const MOST_ENDED = 200;

/** The sessions that a new socket may take up, by their secret keys. */
export class Resumables<Session> {
  readonly #live = new Map<string, Session>();
  readonly #ended = new Map<string, Session>();

  add(session: Session): string {
    const key = randomBytes(24).toString('base64url');
    this.#live.set(key, session);
    return key;
  }

  find(key: string): Session | undefined {
    return this.#live.get(key) ?? this.#ended.get(key);
  }

  /** A client that missed its goodbye must still get it, or it would take its character back from a newer login. */
  end(key: string): void {
    const session = this.#live.get(key);
    if (session === undefined) return;
    this.#live.delete(key);
    this.#ended.set(key, session);
    const [oldest] = this.#ended.keys();
    if (oldest !== undefined && this.#ended.size > MOST_ENDED) this.#ended.delete(oldest);
  }

  forget(key: string): void {
    this.#live.delete(key);
    this.#ended.delete(key);
  }
}
