import type { GatewayMessage, SessionId, WorldMessage } from '../../protocol/link.ts';
import { SharedView, type Connection, type ConnectionListener } from '../connection.ts';
import type { Limits } from '../limits.ts';
import type { Log } from '../log.ts';
import { notice, NOTICES } from './notices.ts';
import { Outbox } from './outbox.ts';
import { Session, type Exchange } from './session.ts';

export type SessionMessage = Extract<WorldMessage, { session: SessionId } | { type: 'show' }>;

interface WorldLink {
  readonly isReady: boolean;
  send(message: GatewayMessage): void;
}

const REFUSAL_LOG_MS = 10_000;

/** Admits connections, and carries the world's messages to their sessions. */
export class Switchboard {
  readonly #sessions = new Map<SessionId, Session>();
  readonly #byAddress = new Map<string, number>();
  readonly #outbox = new Outbox();
  readonly #exchange: Exchange;
  readonly #log: Log;
  #lastSession = 0;
  #lastNumber = 0;
  #isWorldFailing = false;
  #refusalLoggedAt = -Infinity;

  constructor(limits: Limits, world: WorldLink, log: Log) {
    this.#log = log;
    this.#exchange = {
      limits,
      outbox: this.#outbox,
      isWorldReady: () => world.isReady,
      nextNumber: () => ++this.#lastNumber,
      send: (message) => world.send(message),
      ended: (session) => this.#remove(session),
    };
  }

  get connections(): number {
    return this.#sessions.size;
  }

  get players(): number {
    return [...this.#sessions.values()].filter((session) => session.name !== undefined).length;
  }

  get queuedLines(): number {
    return [...this.#sessions.values()].reduce((sum, session) => sum + session.queuedLines, 0);
  }

  /** Opens a connection. Past a limit it is told so and closed, and there is no session. */
  accept(open: (listener: ConnectionListener) => Connection): Session | undefined {
    const { limits } = this.#exchange;
    const session = new Session(++this.#lastSession, open, this.#exchange);
    const { address, client } = session.connection;
    const fromAddress = (this.#byAddress.get(address) ?? 0) + 1;
    this.#sessions.set(session.id, session);
    this.#byAddress.set(address, fromAddress);
    this.#log.debug({ session: session.id, address, client }, 'Connected.');
    if (this.#sessions.size > limits.connections) return this.#refuse(session, NOTICES.full, 'limits.connections');
    if (fromAddress > limits.connectionsPerAddress) {
      return this.#refuse(session, NOTICES.addressFull, 'limits.connectionsPerAddress');
    }
    if (this.#isWorldFailing) {
      session.tell(NOTICES.worldDown);
      this.flush();
    }
    return session;
  }

  /** Nothing is written until `flush`. */
  deliver(message: SessionMessage): void {
    if (message.type === 'show') return this.#show(message.to, new SharedView(message.view));
    const session = this.#sessions.get(message.session);
    if (!session) return;
    switch (message.type) {
      case 'done':
        return session.done(message.prompt);
      case 'prompt':
        return session.updatePrompt(message.prompt);
      case 'panel':
        session.connection.panel?.(message.panel);
        return this.#outbox.touched(session.connection);
      case 'disconnect':
        return session.close('final');
      case 'loggedIn':
        session.name = message.name;
        session.connection.loggedIn(message.name, message.token);
        return this.#outbox.touched(session.connection);
      case 'preferences':
        session.connection.setPreferences(message.preferences);
        return this.#outbox.touched(session.connection);
    }
  }

  flush(): void {
    this.#outbox.send();
  }

  worldReady(committed: readonly number[]): void {
    this.#isWorldFailing = false;
    const numbers = new Set(committed);
    for (const session of this.#sessions.values()) session.worldReady(numbers);
  }

  worldLost(): void {
    for (const session of this.#sessions.values()) session.worldLost();
  }

  /** Tells everyone once, however many starts fail in a row. */
  worldFailedToStart(): void {
    if (this.#isWorldFailing) return;
    this.#isWorldFailing = true;
    this.#show(this.#sessions.keys(), notice(NOTICES.worldDown));
    this.flush();
  }

  closeAll(): void {
    this.#show(this.#sessions.keys(), notice(NOTICES.stopping));
    for (const session of this.#sessions.values()) session.close('retry');
  }

  #show(to: Iterable<SessionId>, view: SharedView): void {
    for (const id of to) {
      const connection = this.#sessions.get(id)?.connection;
      if (!connection) continue;
      connection.show(view);
      this.#outbox.touched(connection);
    }
  }

  #refuse(session: Session, why: string, limit: string): undefined {
    session.tell(why);
    session.close('retry');
    // A flood of connections must not become a flood of log lines.
    if (performance.now() - this.#refusalLoggedAt < REFUSAL_LOG_MS) return;
    this.#refusalLoggedAt = performance.now();
    this.#log.warn({ address: session.connection.address, limit }, 'Connections are being refused.');
  }

  #remove({ id, connection }: Session): void {
    this.#sessions.delete(id);
    this.#outbox.forget(connection);
    const left = (this.#byAddress.get(connection.address) ?? 0) - 1;
    if (left > 0) this.#byAddress.set(connection.address, left);
    else this.#byAddress.delete(connection.address);
    this.#log.debug({ session: id }, 'Disconnected.');
  }
}
