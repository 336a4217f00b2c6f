import type { Delivery, Feature, Input, World } from '../../engine/index.ts';
import { prepareFor, standardRules } from '../rules.ts';
import { emptyWorld } from './empty-world.ts';
import { decode, type Entry, type EntryOf } from './format.ts';
import { settingsOfRules } from './secrecy.ts';
import { Stage } from './stage.ts';
import { digestsOf } from './trace.ts';

/** For the input in which a world ended, which may be one that never returns. */
const LONGEST_LAST_INPUT_MS = 10_000;

/** Is told what happens, in order. */
export interface Audience {
  began(heading: EntryOf<'begin'>, world: World): void;
  /** Just before it is run. `isLast` if the recorded world never finished it. */
  input(input: Input, world: World, isLast: boolean): void;
  said(deliveries: readonly Delivery[], world: World): void;
  /** `seen` says where: in the recording, in this replay, or in both. */
  fault(stack: string, seen: 'recorded' | 'replayed' | 'both'): void;
  /** Only the first is told. */
  diverged(divergence: Divergence, world: World): void;
  /** The lines from there to the next part are passed over. */
  broke(damage: Damage): void;
}

export interface Divergence {
  readonly line: number;
  readonly input: Input;
  readonly differs: readonly ('state' | 'output' | 'faults')[];
}

export interface Damage {
  readonly line: number;
  readonly kind: 'damaged' | 'cut' | 'later' | 'unusable';
  readonly cause?: string;
}

export interface Verdict {
  parts: number;
  /** Run again, and compared. */
  checked: number;
  /** Inputs that were applied as they were recorded. */
  applied: number;
  faults: number;
  divergences: number;
  readonly damage: Damage[];
  /** Its last part has a proper end. */
  isComplete: boolean;
}

const firstLine = (stack: string): string => stack.split('\n', 1).join('');

/** Takes a recording line by line. Of the outside it uses nothing but the plugins that it is given. */
export class Replayer {
  readonly #plugins: readonly Feature[];
  readonly #audience: Audience;
  readonly #verdict: Verdict = {
    parts: 0,
    checked: 0,
    applied: 0,
    faults: 0,
    divergences: 0,
    damage: [],
    isComplete: false,
  };
  #line = 0;
  #part: { readonly heading: EntryOf<'begin'>; readonly stage: Stage; isReady: boolean } | undefined;
  /** It waits for the next entry, which says whether it is to be run. */
  #pending: { readonly input: Input; readonly line: number } | undefined;
  /** A line that could not be read. What follows tells whether it was cut short or damaged. */
  #unread: number | undefined;

  constructor(plugins: readonly Feature[], audience: Audience) {
    this.#plugins = plugins;
    this.#audience = audience;
  }

  async take(line: string): Promise<void> {
    this.#line += 1;
    if (line === '') return;
    const entry = decode(line);
    const isBeginning = typeof entry === 'object' && entry.is === 'begin';
    if (this.#unread !== undefined) this.#break({ line: this.#unread, kind: isBeginning ? 'cut' : 'damaged' });
    if (entry === 'later') return this.#break({ line: this.#line, kind: 'later' });
    if (entry === 'damaged') return void (this.#unread = this.#part || this.#line === 1 ? this.#line : undefined);
    try {
      if (entry.is === 'begin') this.#begin(entry);
      else await this.#play(entry);
    } catch (error) {
      this.#break({ line: this.#line, kind: 'unusable', cause: firstLine(String(error)) });
    }
  }

  finish(): Verdict {
    if (this.#unread !== undefined) this.#break({ line: this.#unread, kind: 'cut' });
    else if (this.#part?.isReady === false) this.#break({ line: this.#line, kind: 'cut' });
    try {
      this.#runLast();
    } catch (error) {
      this.#break({ line: this.#line, kind: 'unusable', cause: firstLine(String(error)) });
    }
    return this.#verdict;
  }

  #begin(heading: EntryOf<'begin'>): void {
    this.#runLast();
    this.#verdict.parts += 1;
    this.#verdict.isComplete = false;
    const settings = settingsOfRules(standardRules(this.#plugins), heading.settings);
    this.#part = { heading, stage: new Stage(emptyWorld(settings, this.#plugins)), isReady: false };
  }

  async #play(entry: Exclude<Entry, { is: 'begin' }>): Promise<void> {
    if (!this.#part) {
      if (this.#verdict.damage.length === 0) throw new Error('No snapshot comes before it.');
      return;
    }
    const { stage, heading } = this.#part;
    const { world } = stage;
    switch (entry.is) {
      case 'area':
        await prepareFor([entry.area], world.rules);
        return world.swapArea(entry.area.id, entry.area);
      case 'rows':
        stage.overwrite(entry.changes);
        return void world.takeChanges();
      case 'ready':
        for (const id of entry.online) stage.setOnline(id, true);
        this.#part.isReady = true;
        return this.#audience.began(heading, world);
      case 'done':
        return this.#check(stage, entry);
      case 'effects':
        return this.#apply(stage, entry);
      case 'end':
        this.#verdict.isComplete = true;
        return void (this.#part = undefined);
      default:
        if (this.#pending) throw new Error('The line before it is missing.');
        if (entry.is === 'reload') await prepareFor(entry.areas, world.rules);
        this.#pending = { input: entry, line: this.#line };
    }
  }

  #check(stage: Stage, done: EntryOf<'done'>): void {
    if (!this.#pending) throw new Error('The line before it is missing.');
    const { input, line } = this.#pending;
    this.#pending = undefined;
    this.#audience.input(input, stage.world, false);
    const doings = stage.run(input, done.recalled);
    this.#deliver(stage);
    const { faults: recorded = [] } = done;
    const [before, now] = [recorded.map(firstLine), doings.faults.map(firstLine)];
    for (const stack of doings.faults) this.#fault(stack, before.includes(firstLine(stack)) ? 'both' : 'replayed');
    for (const stack of recorded) if (!now.includes(firstLine(stack))) this.#fault(stack, 'recorded');

    const digests = digestsOf(doings);
    const differs: ('state' | 'output' | 'faults')[] = (['state', 'output'] as const).filter(
      (what) => digests[what] !== done[what],
    );
    // By number, as their wording changes with the release of Node.
    if (before.length !== now.length) differs.push('faults');
    this.#verdict.checked += 1;
    if (differs.length > 0 && this.#verdict.divergences++ === 0)
      this.#audience.diverged({ line, input, differs }, stage.world);
  }

  #apply(stage: Stage, effects: EntryOf<'effects'>): void {
    if (this.#pending) {
      this.#audience.input(this.#pending.input, stage.world, false);
      this.#verdict.applied += 1;
    }
    this.#pending = undefined;
    stage.apply(effects);
    this.#deliver(stage);
    for (const stack of effects.faults ?? []) this.#fault(stack, 'recorded');
  }

  /** The input that was under way when the world was killed. */
  #runLast(): void {
    const [input, stage] = [this.#pending?.input, this.#part?.stage];
    this.#pending = undefined;
    if (!input || !stage) return;
    this.#audience.input(input, stage.world, true);
    const { faults } = stage.run(input, [], LONGEST_LAST_INPUT_MS);
    this.#deliver(stage);
    for (const stack of faults) this.#fault(stack, 'replayed');
  }

  #deliver({ world }: Stage): void {
    this.#audience.said(world.takeDeliveries(), world);
    world.takeChanges();
  }

  #fault(stack: string, seen: Parameters<Audience['fault']>[1]): void {
    this.#verdict.faults += 1;
    this.#audience.fault(stack, seen);
  }

  #break(damage: Damage): void {
    this.#part = undefined;
    this.#pending = undefined;
    this.#unread = undefined;
    this.#verdict.damage.push(damage);
    this.#audience.broke(damage);
  }
}
