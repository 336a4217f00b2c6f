import { preferences, promptFor, seconds, type Entity, type Place, type World } from '../engine/index.ts';
import type { Typist } from '../features/shorthand/index.ts';
import type { Peer, SessionId, WorldMessage } from '../protocol/link.ts';
import type { PanelKind } from '../protocol/panels.ts';
import type { Text } from '../protocol/text.ts';
import { isSamePrompt, type Preferences, type Prompt, type View } from '../protocol/views.ts';
import { FIRST_STEP, promptAt, type Step } from './logins/dialogue.ts';
import { PanelFeed, Redrawing } from './panels/feed.ts';
import { Stirrings } from './panels/stirrings.ts';

/** For what changes without touching a player or their room, such as nightfall or a reload. */
const SWEEP_EVERY = seconds(10);
/** Bystanders take turns, so that a busy crowd costs a pulse no more than this many. */
const MOST_BYSTANDERS = 40;

/** What the host asks of a player, in place of the game's prompt. */
interface Question {
  readonly prompt: Prompt;
  answer(line: string): Promise<void> | void;
}

/** A session's typing, and how many commands after a line's first it has run in that pulse. */
export interface Typing {
  readonly typist: Typist;
  pulse: number;
  chained: number;
}

export interface Session {
  readonly peer: Peer;
  /** Where it is in the login, until it has a player. */
  step: Step;
  player?: Entity;
  typing?: Typing;
  question?: Question;
  preferences?: Preferences;
  wanted?: readonly PanelKind[];
  feed?: PanelFeed;
  /** The last that was sent. */
  prompt?: Prompt;
}

/** The connections that the gateway has told of, and what is said to them. */
export class Sessions {
  readonly #world: World;
  readonly #hold: (message: WorldMessage) => void;
  readonly #byId = new Map<SessionId, Session>();
  readonly #byPlayer = new Map<number, Session>();
  /** Spares each listener in a crowd two steps through memory. */
  readonly #idByPlayer = new Map<number, SessionId>();
  readonly #stirrings: Stirrings;
  #stirredRooms = new Set<Place>();
  readonly #redrawing = new Redrawing();
  readonly #fed = new Map<Entity, PanelFeed>();
  /** Those whose surroundings may have changed, longest waiting first. */
  readonly #bystanders = new Set<PanelFeed>();

  constructor(world: World, hold: (message: WorldMessage) => void) {
    this.#world = world;
    this.#hold = hold;
    this.#stirrings = new Stirrings(world);
  }

  open(peer: Peer): Session {
    const session = { peer, step: FIRST_STEP };
    this.#byId.set(peer.session, session);
    return session;
  }

  get(id: SessionId): Session | undefined {
    return this.#byId.get(id);
  }

  all(): Session[] {
    return [...this.#byId.values()];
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
    this.#idByPlayer.set(player.id, session.peer.session);
    this.#syncPreferences(session);
    this.#startFeed(session);
  }

  forget(session: Session): void {
    this.#byId.delete(session.peer.session);
    this.#stopFeed(session);
    if (!session.player) return;
    this.#byPlayer.delete(session.player.id);
    this.#idByPlayer.delete(session.player.id);
  }

  want(session: Session, kinds: readonly PanelKind[]): void {
    this.deliver();
    session.wanted = kinds;
    this.#startFeed(session);
    session.feed?.updateAll();
  }

  /** Called at each pulse. Sends the prompts and panels that have changed through no command of the player's own. */
  refresh(): void {
    this.#redrawing.renew();
    this.refreshStirred();
    for (const [{ id, place }, feed] of this.#fed) {
      if (feed.hasNewBelongings) feed.updateOwn();
      if ((this.#world.now + id) % SWEEP_EVERY === 0) feed.updateAll();
      else if (this.#stirredRooms.has(place) || feed.hasNewCompany) this.#bystanders.add(feed);
    }
    this.#stirredRooms = new Set();
    for (const feed of [...this.#bystanders].slice(0, MOST_BYSTANDERS)) {
      this.#bystanders.delete(feed);
      feed.updateSurroundings();
    }
  }

  /** The part of `refresh` that must leave with what was said, or a blow would end in the prompt from before it. */
  refreshStirred(): void {
    this.deliver();
    const { players, rooms } = this.#stirrings.take();
    for (const room of rooms) this.#stirredRooms.add(room);
    for (const player of players) {
      const session = this.of(player);
      if (session) this.#syncPrompt(session, player);
      session?.feed?.updateOwn();
    }
  }

  /** Passes on what the rules have said since the last time. */
  deliver(): void {
    for (const { to: players, view } of this.#world.takeDeliveries()) {
      const to: SessionId[] = [];
      for (const id of players) {
        const session = this.#idByPlayer.get(id);
        if (session !== undefined) to.push(session);
      }
      if (to.length > 0) this.#hold({ type: 'show', to, view });
      if (view.kind !== 'room' || this.#fed.size === 0) continue;
      for (const id of players) this.#byPlayer.get(id)?.feed?.roomShown(view.id);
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
    session.feed?.updateAll();
    const prompt = session.player
      ? (session.question?.prompt ?? promptFor(this.#world, session.player))
      : promptAt(session.step);
    // Keeping the old one spares the collector an object for every reply.
    if (!session.prompt || !isSamePrompt(prompt, session.prompt)) session.prompt = prompt;
    this.#hold({ type: 'done', session: session.peer.session, prompt });
  }

  /** Ends a session from this side. */
  dismiss(session: Session, lastWords: string): void {
    this.say(session, lastWords);
    this.#hold({ type: 'disconnect', session: session.peer.session });
    this.forget(session);
  }

  #startFeed(session: Session): void {
    this.#stopFeed(session);
    const { player, peer, wanted = [] } = session;
    if (!player || wanted.length === 0) return;
    session.feed = new PanelFeed(this.#world, player, wanted, this.#redrawing, (panel) =>
      this.#hold({ type: 'panel', session: peer.session, panel }),
    );
    this.#fed.set(player, session.feed);
  }

  #stopFeed(session: Session): void {
    if (!session.feed || !session.player) return;
    this.#bystanders.delete(session.feed);
    this.#fed.delete(session.player);
    session.feed = undefined;
  }

  #syncPrompt(session: Session, player: Entity): void {
    const prompt = session.question?.prompt ?? promptFor(this.#world, player);
    if (session.prompt && isSamePrompt(prompt, session.prompt)) return;
    session.prompt = prompt;
    this.#hold({ type: 'prompt', session: session.peer.session, prompt });
  }

  #syncPreferences(session: Session): void {
    const current = session.player && this.#world.get(preferences, session.player);
    if (current === session.preferences) return;
    session.preferences = current;
    this.#hold({ type: 'preferences', session: session.peer.session, preferences: current ?? {} });
  }
}
