import {
  handleInput,
  isRefusal,
  modeOf,
  refuse,
  runCommand,
  type Entity,
  type Input,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { KEY_EXIT } from '../../protocol/keys.ts';
import type { Step } from '../../protocol/link.ts';
import { counted } from '../../protocol/text.ts';
import { expand } from './expansion.ts';

/** Shared, so that a player between lines holds nothing new for the collector to copy. */
const NO_STEPS: readonly Step[] = [];

/**
 * Takes one player's lines, and runs the commands that they stand for one at a time, so that its host can wait out
 * lag and serve others in between. It stores nothing: a line that only looks around costs no write.
 */
export class Typist {
  readonly #world: World;
  readonly #player: Entity;
  #lastLine: string | undefined;
  #isOnRoute = false;
  #steps = NO_STEPS;

  constructor(world: World, player: Entity) {
    this.#world = world;
    this.#player = player;
  }

  get hasMore(): boolean {
    return this.#steps.length > 0;
  }

  /** The commands of the last line that have yet to run. */
  get rest(): readonly Step[] {
    return this.#steps;
  }

  /** Takes up a line where another typist left it. */
  resume(line: string, rest: readonly Step[]): void {
    if (line.trim() !== '!') this.#lastLine = line.trim();
    this.#steps = rest;
  }

  /** Runs the line's first command. A question or an editor gets the line as it was typed. */
  begin(line: string): void {
    const { tap } = this.#world;
    if (tap?.isIdle) return tap.take(this.#foresee(line.trim()), () => this.begin(line));
    this.#steps = NO_STEPS;
    this.#handle(line, (passed) => {
      const isAsTyped = passed === line.trim() && passed !== '' && !passed.startsWith('key ');
      return isAsTyped ? this.#start(passed) : runCommand(this.#world, this.#player, passed);
    });
  }

  next(): void {
    const { tap } = this.#world;
    if (tap?.isIdle) return tap.take(this.#firstOf(this.#steps), () => this.next());
    if (modeOf(this.#world, this.#player)) this.#abandon();
    else this.#handle('', () => this.#runFirst(this.#steps));
  }

  /** Runs a recorded command. Those that waited behind it come as inputs of their own, so only their number counts. */
  repeat({ line, isOnRoute, left = 0 }: Extract<Input, { is: 'command' }>): void {
    this.#steps = [{ line, isOnRoute }, ...Array.from({ length: left }, () => ({ line: '' }))];
    this.next();
  }

  /** What a line amounts to, in terms that need neither the player's aliases nor their last line. */
  #foresee(line: string): Input {
    const player = this.#player.id;
    if (line === '' || line === KEY_EXIT || line.startsWith('key ')) return { is: 'line', player, line };
    try {
      const steps = expand({ world: this.#world, actor: this.#player }, line === '!' ? (this.#lastLine ?? '') : line);
      if (isRefusal(steps)) return { is: 'untold', player };
      if (!modeOf(this.#world, this.#player)) return this.#firstOf(steps);
      return steps.length === 1 && steps[0]?.line === line ? { is: 'line', player, line } : { is: 'untold', player };
    } catch {
      // Running the line meets the same fault, and reports it.
      return { is: 'untold', player };
    }
  }

  #firstOf([step, ...rest]: readonly Step[]): Input {
    const player = this.#player.id;
    return step
      ? { is: 'command', player, ...step, ...(rest.length > 0 && { left: rest.length }) }
      : { is: 'untold', player };
  }

  #handle(line: string, run: (line: string) => Refusal | void): void {
    let endsChain = true;
    handleInput(this.#world, this.#player, line, (passed) => {
      const refusal = run(passed);
      endsChain = refusal !== undefined && this.#isOnRoute;
      return refusal;
    });
    // What was typed ahead is no answer to a question that the player has not yet seen.
    if (this.hasMore && (endsChain || modeOf(this.#world, this.#player))) this.#abandon();
  }

  #start(typed: string): Refusal | void {
    const line = typed === '!' ? this.#lastLine : typed;
    if (line === undefined) return refuse('"!" repeats your last line, and there is none yet.');
    this.#lastLine = line;
    const steps = expand({ world: this.#world, actor: this.#player }, line);
    return isRefusal(steps) ? steps : this.#runFirst(steps);
  }

  #runFirst(steps: readonly Step[]): Refusal | void {
    this.#steps = steps.length > 1 ? steps.slice(1) : NO_STEPS;
    this.#isOnRoute = steps[0]?.isOnRoute === true;
    return runCommand(this.#world, this.#player, steps[0]?.line ?? '');
  }

  #abandon(): void {
    const left = counted(this.#steps.length, 'command');
    this.#steps = NO_STEPS;
    this.#world.reply(this.#player, 'Stopped there, with {left} left undone.', { left }, 'refusal');
  }
}
