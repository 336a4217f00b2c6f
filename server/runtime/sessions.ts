import { preferences, promptFor, type Entity, type World } from '../engine/index.ts';
import type { Peer, SessionId, WorldMessage } from '../protocol/link.ts';
import type { PanelKind } from '../protocol/panels.ts';
import type { Text } from '../protocol/text.ts';
import type { Preferences, View } from '../protocol/views.ts';
import { FIRST_STEP, promptAt, type Step } from './logins/dialogue.ts';

export interface Session {
  readonly peer: Peer;
  /** Where it is in the login, until it has a player. */
  step: Step;
  player?: Entity;
  preferences?: Preferences;
  wanted?: readonly PanelKind[];
}

/** The connections that the gateway has told of, and what is said to them. */
export class Sessions {
  readonly #world: World;
  readonly #hold: (message: WorldMessage) => void;
  readonly #byId = new Map<SessionId, Session>();
  readonly #byPlayer = new Map<number, Session>();

  constructor(world: World, hold: (message: WorldMessage) => void) {
    this.#world = world;
    this.#hold = hold;
  }

  open(peer: Peer): Session {
    const session = { peer, step: FIRST_STEP };
    this.#byId.set(peer.session, session);
    return session;
  }

  get(id: SessionId): Session | undefined {
    return this.#byId.get(id);
  }

  of(player: Entity): Session | undefined {
    return this.#byPlayer.get(player.id);
  }

  isOpen(session: Session): boolean {
    return this.#byId.has(session.peer.session);
  }

  bind(session: Session, player: Entity): void {
    session.player = player;
    session.step = FIRST_STEP;
    this.#byPlayer.set(player.id, session);
    this.#syncPreferences(session);
  }

  forget(session: Session): void {
    this.#byId.delete(session.peer.session);
    if (session.player) this.#byPlayer.delete(session.player.id);
  }

  want(session: Session, kinds: readonly PanelKind[]): void {
    session.wanted = kinds;
  }

  /** Called at each pulse. */
  refresh(): void {
    this.deliver();
  }

  /** Passes on what the rules have said since the last time. */
  deliver(): void {
    for (const { to: players, view } of this.#world.takeDeliveries()) {
      const to: SessionId[] = [];
      for (const id of players) {
        const session = this.#byPlayer.get(id);
        if (session) to.push(session.peer.session);
      }
      if (to.length > 0) this.#hold({ type: 'show', to, view });
    }
  }

  show(session: Session, view: View): void {
    this.deliver();
    this.#hold({ type: 'show', to: [session.peer.session], view });
  }

  say(session: Session, text: Text, topic = 'account'): void {
    this.show(session, { kind: 'sentence', topic, text });
  }

  /** Ends the reply to the session's message in flight. */
  finish(session: Session): void {
    if (!this.isOpen(session)) return this.deliver();
    this.#syncPreferences(session);
    this.deliver();
    const prompt = session.player ? promptFor(this.#world, session.player) : promptAt(session.step);
    this.#hold({ type: 'done', session: session.peer.session, prompt });
  }

  /** Ends a session from this side. */
  dismiss(session: Session, lastWords: string): void {
    this.say(session, lastWords);
    this.#hold({ type: 'disconnect', session: session.peer.session });
    this.forget(session);
  }

  #syncPreferences(session: Session): void {
    const current = session.player && this.#world.get(preferences, session.player);
    if (current === session.preferences) return;
    session.preferences = current;
    this.#hold({ type: 'preferences', session: session.peer.session, preferences: current ?? {} });
  }
}
