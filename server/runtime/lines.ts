import { isBusy, type Entity, type World } from '../engine/index.ts';
import { Typist } from '../features/shorthand/index.ts';
import type { GatewayMessage } from '../protocol/link.ts';
import { APOLOGY } from './faults.ts';
import type { Meter } from './meter.ts';
import type { Outflow } from './outflow.ts';
import type { Session, Sessions, Typing } from './sessions.ts';

type Line = Extract<GatewayMessage, { type: 'line' }>;
type Errand = () => Promise<void> | void;

/** A short chain answers at once, and a long one is spread out so that it holds nobody else up. */
const CHAINED_PER_PULSE = 4;

export interface LineParts {
  readonly world: World;
  readonly sessions: Sessions;
  readonly meter?: Meter;
  /** Takes a line from somebody who has not logged in. */
  readonly answerLogin: (session: Session, text: string) => Promise<void> | void;
  readonly outflow: Pick<Outflow, 'hold' | 'receipt' | 'partReceipt' | 'lineEnded'>;
  readonly onFault: (error: unknown) => void;
  /** A line has finished later than the batch that brought it. */
  readonly onFinished: () => void;
}

/** Runs each session's line in flight, and ends its reply. */
export class Lines {
  readonly #parts: LineParts;
  /** Lines that wait for a busy character, or have more commands to run. */
  readonly #waiting = new Map<Session, Line>();
  /** What the command that is running has asked of the host. It is done only once the command has succeeded. */
  #errand: Errand | undefined;
  readonly #errandsUnderWay = new Set<Promise<void>>();
  /** Whose command is running. */
  #typer: Session | undefined;

  constructor(parts: LineParts) {
    this.#parts = parts;
  }

  get waiting(): number {
    return this.#waiting.size;
  }

  run(session: Session, line: Line): void {
    const { world, sessions, answerLogin } = this.#parts;
    const { player } = session;
    if (!sessions.isOpen(session)) return this.#finish(session, line);
    if (!player) return void this.#finishAfter(session, line, () => answerLogin(session, line.text));

    const typing = this.#typingOf(session, player);
    const { typist } = typing;
    if (line.rest && !this.#waiting.has(session)) typist.resume(line.text, line.rest);
    const { question } = session;
    if (question && !typist.hasMore) return this.#runErrand(session, line, () => question.answer(line.text));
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
      if (world.unsaved > unsaved) this.#noteEffect(session, line);
    } while (typist.hasMore && !this.#errand);

    this.#waiting.delete(session);
    const errand = this.#errand;
    this.#errand = undefined;
    if (errand) this.#runErrand(session, line, errand);
    else this.#finish(session, line);
  }

  runWaiting(): void {
    for (const [session, line] of this.#waiting) this.run(session, line);
  }

  /** Lets players' errands end, and gives the gateway what is left of each line, for the next world. */
  async handBack(): Promise<void> {
    await Promise.all(this.#errandsUnderWay);
    for (const session of this.#waiting.keys()) {
      const typist = session.typing?.typist;
      const rest = typist?.hasMore ? typist.rest : undefined;
      this.#parts.outflow.hold({ type: 'unfinished', session: session.peer.session, rest });
    }
    this.#waiting.clear();
  }

  /** For a command that reaches outside the world. Nothing is done for a creature, or for a player who is forced. */
  askFor(actor: Entity, errand: (session: Session) => Promise<void> | void): void {
    const session = this.#typer;
    if (session?.player === actor) this.#errand = () => errand(session);
  }

  #typingOf(session: Session, player: Entity): Typing {
    const { world } = this.#parts;
    const pulse = world.now;
    const typing = (session.typing ??= { typist: new Typist(world, player), pulse, chained: 0 });
    if (typing.pulse !== pulse) typing.chained = 0;
    typing.pulse = pulse;
    return typing;
  }

  #noteEffect(session: Session, { number }: Line): void {
    const { outflow } = this.#parts;
    if (session.typing?.typist.hasMore) outflow.partReceipt(number);
    else outflow.receipt(number);
  }

  #finish(session: Session, line: Line): void {
    this.#waiting.delete(session);
    this.#parts.outflow.lineEnded(line.number);
    this.#parts.sessions.finish(session);
  }

  #runErrand(session: Session, line: Line, errand: Errand): void {
    const underWay = this.#finishAfter(session, line, errand).finally(() => this.#errandsUnderWay.delete(underWay));
    this.#errandsUnderWay.add(underWay);
  }

  async #finishAfter(session: Session, line: Line, work: Errand): Promise<void> {
    const { sessions, onFault, onFinished } = this.#parts;
    let slowPart: Promise<void> | void = undefined;
    try {
      slowPart = work();
      // An answer that is ready leaves in one batch with its prompt. Apart, each would end in a prompt.
      if (slowPart) await slowPart;
      if (session.player) this.#noteEffect(session, line);
    } catch (error) {
      onFault(error);
      sessions.say(session, APOLOGY, 'refusal');
    }
    if (session.typing?.typist.hasMore) this.#waiting.set(session, line);
    else this.#finish(session, line);
    if (slowPart) onFinished();
  }
}
