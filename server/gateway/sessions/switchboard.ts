import type { GatewayMessage, SessionId, WorldMessage } from '../../protocol/link.ts';
import { networkOf } from '../../protocol/network.ts';
import { SharedView, type Connection, type ConnectionListener } from '../connection.ts';
import { LimitLog } from '../limit-log.ts';
import type { Limits } from '../limits.ts';
import type { Log } from '../log.ts';
import type { Receipts } from './interruption.ts';
import { notice, NOTICES } from './notices.ts';
import { Outbox } from './outbox.ts';
import { Session, type Exchange } from './session.ts';
import { timetableOf, type Timetable } from './timetable.ts';

export type SessionMessage = Extract<WorldMessage, { session: SessionId } | { type: 'show' }>;

interface WorldLink {
  readonly isReady: boolean;
  send(message: GatewayMessage): void;
}

/** When the game is full, a connection that has gone this long without logging in gives up its place. */
const PLACE_KEPT_SECONDS = 60;

/** Admits connections, and carries the world's messages to their sessions. */
export class Switchboard {
  readonly #sessions = new Map<SessionId, Session>();
  /** Those that have not logged in, oldest first. */
  readonly #strangers = new Set<Session>();
  readonly #byNetwork = new Map<string, number>();
  readonly #outbox = new Outbox();
  readonly #exchange: Exchange;
  readonly #log: Log;
  readonly #limitLog: LimitLog;
  readonly #timetable: Timetable;
  readonly #clock = setInterval(() => this.#secondPassed(), 1000).unref();
  #lastSession = 0;
  #lastNumber = 0;
  /** What everyone has been told of why there is no world. */
  #outage: string | undefined;
  /** A world has started since a failed commit, and may fail the same way. Its first answer shows that it can save. */
  #isUnproven = false;

  constructor(limits: Limits, world: WorldLink, log: Log) {
    this.#log = log;
    this.#limitLog = new LimitLog(log);
    this.#timetable = timetableOf(limits);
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
    return this.#sessions.size - this.#strangers.size;
  }

  get queuedLines(): number {
    return [...this.#sessions.values()].reduce((sum, session) => sum + session.queuedLines, 0);
  }

  /** Opens a connection. Past a limit it is told so and closed, and there is no session. */
  accept(open: (listener: ConnectionListener) => Connection): Session | undefined {
    const { limits } = this.#exchange;
    const session = new Session(++this.#lastSession, open, this.#exchange);
    const { address, client } = session.connection;
    const network = networkOf(address);
    const fromAddress = (this.#byNetwork.get(network) ?? 0) + 1;
    this.#sessions.set(session.id, session);
    this.#strangers.add(session);
    this.#byNetwork.set(network, fromAddress);
    this.#log.debug({ session: session.id, address, client }, 'Connected.');
    if (this.#sessions.size > limits.connections && fromAddress <= limits.connectionsPerAddress) this.#makeRoom();
    if (this.#sessions.size > limits.connections) return this.#refuse(session, NOTICES.full, 'limits.connections');
    if (fromAddress > limits.connectionsPerAddress) {
      return this.#refuse(session, NOTICES.addressFull, 'limits.connectionsPerAddress');
    }
    if (this.#outage) {
      session.tell(this.#outage);
      this.flush();
    }
    return session;
  }

  /** Nothing is written until `flush`. */
  deliver(message: SessionMessage): void {
    if (this.#isUnproven) this.#endOutage();
    if (message.type === 'show') return this.#show(message.to, new SharedView(message.view));
    const session = this.#sessions.get(message.session);
    if (!session) return;
    switch (message.type) {
      case 'done':
        return session.done(message.prompt);
      case 'unfinished':
        return session.takeBack(message.rest);
      case 'prompt':
        return session.updatePrompt(message.prompt);
      case 'panel':
        session.connection.panel?.(message.panel);
        return this.#outbox.touched(session.connection);
      case 'disconnect':
        return session.close('final');
      case 'loggedIn':
        session.name = message.name;
        if (this.#strangers.delete(session)) session.stirred();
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

  tell(id: SessionId, lines: readonly string[]): void {
    for (const line of lines) this.#sessions.get(id)?.tell(line);
    this.flush();
  }

  worldReady(receipts: Receipts): void {
    this.#isUnproven = this.#outage === NOTICES.cannotSave && this.#sessions.size > 0;
    if (!this.#isUnproven) this.#endOutage();
    for (const session of this.#sessions.values()) session.worldReady(receipts);
  }

  worldLost(): void {
    for (const session of this.#sessions.values()) session.worldLost();
  }

  /** Tells everyone once, however many starts fail in a row. */
  worldIsDown(why: 'worldDown' | 'cannotSave' = 'worldDown'): void {
    if (this.#outage) return;
    this.#outage = NOTICES[why];
    this.#show(this.#sessions.keys(), notice(this.#outage));
    this.flush();
  }

  closeAll(): void {
    clearInterval(this.#clock);
    this.#show(this.#sessions.keys(), notice(NOTICES.stopping));
    for (const session of this.#sessions.values()) session.close('retry');
  }

  #endOutage(): void {
    if (this.#outage) this.#show(this.#sessions.keys(), notice(NOTICES.worldBack));
    this.#outage = undefined;
    this.#isUnproven = false;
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
    this.#limitLog.warn(limit, session.connection.address, 'Connections are being refused.');
  }

  #makeRoom(): void {
    const [oldest] = this.#strangers;
    if (!oldest || oldest.waitedSeconds < PLACE_KEPT_SECONDS) return;
    oldest.tell(NOTICES.madeRoom);
    oldest.close('final');
  }

  /** Counted rather than read from a clock, so that nobody loses time while the world is down or the machine asleep. */
  #secondPassed(): void {
    if (!this.#exchange.isWorldReady()) return;
    for (const session of this.#sessions.values()) {
      const reminders = session.name === undefined ? this.#timetable.login : this.#timetable.idle;
      const due = reminders.get(++session.waitedSeconds);
      if (!due) continue;
      session.tell(due.text);
      if (!due.isFinal) continue;
      if (session.name) this.#log.info({ player: session.name, limit: 'limits.idleMinutes' }, 'Idle for too long.');
      session.close('final');
    }
    this.flush();
  }

  #remove(session: Session): void {
    const { id, connection } = session;
    this.#strangers.delete(session);
    this.#sessions.delete(id);
    this.#outbox.forget(connection);
    const network = networkOf(connection.address);
    const left = (this.#byNetwork.get(network) ?? 0) - 1;
    if (left > 0) this.#byNetwork.set(network, left);
    else this.#byNetwork.delete(network);
    this.#log.debug({ session: id }, 'Disconnected.');
  }
}
