import { KEY_EXIT } from '../../protocol/keys.ts';
import { isOnline, type Entity, type Input, type Tap, type Touched, type World } from '../../engine/index.ts';
import { FORMAT, type Entry, type EntryOf } from './format.ts';
import { mayHoldPassword, recordable } from './secrecy.ts';
import { digestsOf, Trace, type Doings } from './trace.ts';

const ROWS_IN_AN_ENTRY = 500;

/** Where the entries go. */
export interface Reel {
  /** It is time for a new start. */
  readonly isFull: boolean;
  /** Begins a part. The snapshot may be gone through later, but comes before all that is written from now on. */
  begin(snapshot: Iterable<Entry>): void;
  write(entry: Entry): void;
}

export type Heading = Pick<EntryOf<'begin'>, 'version' | 'settings' | 'plugins'>;

/** Copies what it needs at once. The entries are made only as they are asked for. */
function snapshotOf(world: World, begin: EntryOf<'begin'>): Iterable<Entry> {
  const areas = [...world.atlas.areas.values()];
  const online = [...world.entities.online].map(({ id }) => id);
  const all = world.snapshot();
  function* entries(): Generator<Entry> {
    yield begin;
    for (const area of areas) yield { is: 'area', area };
    for (let from = 0; from <= Math.max(all.entities.length, all.states.length); from += ROWS_IN_AN_ENTRY) {
      const entities = all.entities.slice(from, from + ROWS_IN_AN_ENTRY);
      const states = recordable(all.states.slice(from, from + ROWS_IN_AN_ENTRY));
      yield { is: 'rows', changes: { ...all, entities, states } };
    }
    yield { is: 'ready', online };
  }
  return entries();
}

/**
 * Records at the world's edge. An input is kept as such, to be run again. Whatever else changes the world, be it a new
 * character or a role, is kept as the rows that it wrote, so the host needs to tell the recorder of nothing.
 */
export class Recorder implements Tap {
  isIdle = true;
  readonly #world: World;
  readonly #reel: Reel;
  readonly #heading: Heading;
  readonly #trace: Trace;
  /** A refusal may have echoed their password, which "review" would bring back. */
  readonly #withheldFrom = new WeakSet<Entity>();
  #recalled: boolean[] = [];
  #isRepeatable = true;

  constructor(world: World, reel: Reel, heading: Heading) {
    this.#world = world;
    this.#reel = reel;
    this.#heading = heading;
    this.#trace = new Trace(world);
    world.tap = this;
    this.#begin('start');
  }

  take<Result>(given: Input, run: () => Result): Result {
    this.#noteHostsDoings();
    if ((given.is === 'pulse' || given.is === 'advance') && this.#reel.isFull) {
      this.#reel.write({ is: 'end', why: 'full' });
      this.#begin('full');
    }
    this.isIdle = false;
    const input = this.#discreet(given);
    // First, so that an input which kills the world is in the file.
    this.#reel.write(input);
    this.#recalled = [];
    this.#isRepeatable = input.is !== 'untold';
    try {
      return run();
    } catch (error) {
      this.#trace.faulted(error);
      throw error;
    } finally {
      this.isIdle = true;
      this.#reel.write(this.#outcomeOf(input));
    }
  }

  touched(row: Touched): void {
    this.#trace.touched(row);
  }

  faulted(error: unknown): void {
    this.#trace.faulted(error);
  }

  delivering(): void {
    this.#trace.delivering();
  }

  recall(fact: boolean): boolean {
    this.#recalled.push(fact);
    return fact;
  }

  unrepeatable(): void {
    this.#isRepeatable = false;
  }

  stop(): void {
    this.#noteHostsDoings();
    this.#reel.write({ is: 'end', why: 'stop' });
    this.#world.tap = undefined;
  }

  #begin(why: EntryOf<'begin'>['why']): void {
    const when = new Date().toISOString();
    this.#reel.begin(snapshotOf(this.#world, { is: 'begin', format: FORMAT, when, why, ...this.#heading }));
  }

  #discreet(input: Input): Input {
    if ((input.is !== 'line' && input.is !== 'command') || input.line === KEY_EXIT) return input;
    const player = this.#world.entity(input.player);
    try {
      if (player && !mayHoldPassword(this.#world, player, input.line)) return input;
    } catch {
      // Running the line meets the same fault, and reports it.
    }
    return { is: 'untold', player: input.player };
  }

  #outcomeOf(input: Input): Entry {
    const doings = this.#trace.take();
    if (this.#isRepeatable) {
      const { faults } = doings;
      const recalled = this.#recalled;
      return {
        is: 'done',
        ...digestsOf(doings),
        ...(recalled.length > 0 && { recalled }),
        ...(faults.length > 0 && { faults }),
      };
    }
    const player = 'player' in input ? this.#world.entity(input.player) : undefined;
    if (player && input.is === 'untold') this.#withheldFrom.add(player);
    if (!player || !this.#withheldFrom.has(player)) return this.#effects(doings);
    // A fault's message may quote the line, and its frames do not.
    const faults = doings.faults.map((stack) =>
      ['(message left out)', ...(stack.match(/^ +at .*/gm) ?? [])].join('\n'),
    );
    return this.#effects({ ...doings, said: [], faults });
  }

  #noteHostsDoings(): void {
    if (!this.#trace.isEmpty) this.#reel.write(this.#effects(this.#trace.take()));
  }

  #effects({ changes, said, faults }: Doings): Entry {
    const world = this.#world;
    const players = [...new Set(changes.states.map(({ owner }) => world.entity(owner)))].flatMap((entity) =>
      entity?.kind === 'player' ? entity : [],
    );
    const online = players.map((player): [number, boolean] => [player.id, isOnline(world, player)]);
    return { is: 'effects', changes, online, said, ...(faults.length > 0 && { faults }) };
  }
}
