import { isBusy, type Entity, type World } from '../engine/index.ts';
import { Typist } from '../features/shorthand/index.ts';
import type { GatewayMessage } from '../protocol/link.ts';
import { APOLOGY } from './faults.ts';
import type { Meter } from './meter.ts';
import type { Session, Sessions } from './sessions.ts';

type Line = Extract<GatewayMessage, { type: 'line' }>;
type Errand = () => Promise<void> | void;

/** A session's typing, and how many commands after a line's first it has run in that pulse. */
interface Typing {
  readonly typist: Typist;
  pulse: number;
  chained: number;
}

/** A short chain answers at once, and a long one is spread out so that it holds nobody else up. */
const CHAINED_PER_PULSE = 4;

export interface LineParts {
  readonly world: World;
  readonly sessions: Sessions;
  readonly meter?: Meter;
  /** Takes a line from somebody who has not logged in. */
  readonly answerLogin: (session: Session, text: string) => Promise<void> | void;
  /** Notes that the line with this number changed something. */
  readonly receipt: (number: number) => void;
  readonly onFault: (error: unknown) => void;
  /** A line has finished later than the batch that brought it. */
  readonly onFinished: () => void;
}

/** Runs each session's line in flight, and ends its reply. */
export class Lines {
  readonly #parts: LineParts;
  readonly #typing = new WeakMap<Session, Typing>();
  /** Lines that wait for a busy character, or have more commands to run. */
  readonly #waiting = new Map<Session, Line>();
  /** What the command that is running has asked of the host. It is done only once the command has succeeded. */
  #errand: Errand | undefined;
  /** Whose command is running. */
  #typer: Session | undefined;

  constructor(parts: LineParts) {
    this.#parts = parts;
  }

  get waiting(): number {
    return this.#waiting.size;
  }

  run(session: Session, line: Line): void {
    const { world, sessions, answerLogin, receipt } = this.#parts;
    const { player } = session;
    if (!sessions.isOpen(session)) return void this.#waiting.delete(session);
    if (!player) return void this.#finishAfter(session, line, () => answerLogin(session, line.text));

    const typing = this.#typingOf(session, player);
    const { typist } = typing;
    const { question } = session;
    if (question && !typist.hasMore) return void this.#finishAfter(session, line, () => question.answer(line.text));
    do {
      const mustWait = isBusy(world, player) || (typist.hasMore && typing.chained++ >= CHAINED_PER_PULSE);
      if (mustWait) return void this.#waiting.set(session, line);
      const unsaved = world.unsaved;
      const start = performance.now();
      this.#typer = session;
      if (typist.hasMore) typist.next();
      else typist.begin(line.text);
      this.#typer = undefined;
      this.#parts.meter?.note('commands', performance.now() - start);
      if (world.unsaved > unsaved) receipt(line.number);
    } while (typist.hasMore && !this.#errand);

    this.#waiting.delete(session);
    const errand = this.#errand;
    this.#errand = undefined;
    if (errand) void this.#finishAfter(session, line, errand);
    else sessions.finish(session);
  }

  runWaiting(): void {
    for (const [session, line] of this.#waiting) this.run(session, line);
  }

  /** For a command that reaches outside the world. Nothing is done for a creature, or for a player who is forced. */
  askFor(actor: Entity, errand: (session: Session) => Promise<void> | void): void {
    const session = this.#typer;
    if (session?.player === actor) this.#errand = () => errand(session);
  }

  #typingOf(session: Session, player: Entity): Typing {
    const { world } = this.#parts;
    const pulse = world.now;
    const typing = this.#typing.get(session) ?? { typist: new Typist(world, player), pulse, chained: 0 };
    if (typing.pulse !== pulse) Object.assign(typing, { pulse, chained: 0 });
    this.#typing.set(session, typing);
    return typing;
  }

  async #finishAfter(session: Session, line: Line, work: Errand): Promise<void> {
    const { sessions, receipt, onFault, onFinished } = this.#parts;
    try {
      await work();
      if (session.player) receipt(line.number);
    } catch (error) {
      onFault(error);
      sessions.say(session, APOLOGY, 'refusal');
    }
    if (this.#typing.get(session)?.typist.hasMore) this.#waiting.set(session, line);
    else sessions.finish(session);
    onFinished();
  }
}
