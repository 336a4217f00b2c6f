import { runInNewContext } from 'node:vm';
import {
  applyReload,
  connect,
  disconnect,
  finishJob,
  pendingJobs,
  planReload,
  retire,
  type Changes,
  type Entity,
  type Input,
  type Tap,
  type Touched,
  type World,
} from '../../engine/index.ts';
import { Typist } from '../../features/shorthand/index.ts';
import type { EntryOf } from './format.ts';
import { Trace, type Doings } from './trace.ts';

/** A world in which recorded inputs are run again. */
export class Stage implements Tap {
  /** Nothing is to be taken down here. */
  readonly isIdle = false;
  readonly world: World;
  readonly #trace: Trace;
  #recalled: boolean[] = [];

  constructor(world: World) {
    this.world = world;
    this.#trace = new Trace(world);
    world.tap = this;
  }

  /** With `mostMs`, an input that takes longer is cut off, which counts as a fault. */
  run(input: Input, recalled: readonly boolean[] = [], mostMs?: number): Doings {
    this.#trace.take();
    this.#recalled = [...recalled];
    const work = (): void => this.#give(input);
    try {
      if (mostMs === undefined) work();
      else runInNewContext('work()', { work }, { timeout: mostMs });
    } catch (error) {
      const isCutOff = String(error).includes('Script execution timed out');
      this.#trace.faulted(isCutOff ? 'It did not end here either, and was cut off.' : error);
    }
    return this.#trace.take();
  }

  overwrite(changes: Changes): void {
    this.world.overwrite(changes);
    this.#trace.take();
  }

  setOnline(id: number, isOnline: boolean): void {
    const { entities } = this.world;
    const player = this.#entity(id);
    if (isOnline === entities.online.has(player)) return;
    if (isOnline) entities.bringOnline(player);
    else entities.takeOffline(player);
  }

  apply({ changes, online, said }: EntryOf<'effects'>): void {
    this.overwrite(changes);
    for (const [id, isOnline] of online) this.setOnline(id, isOnline);
    for (const { to, view, weight } of said)
      this.world.show(
        to.flatMap((id) => this.world.entity(id) ?? []),
        view,
        weight,
      );
  }

  take<Result>(_input: Input, run: () => Result): Result {
    return run();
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
    return this.#recalled.shift() ?? fact;
  }

  unrepeatable(): void {
    // Such an input was recorded by its effects. If one is run all the same, the digests tell.
  }

  #give(input: Input): void {
    const { world } = this;
    switch (input.is) {
      case 'pulse':
        return world.pulse();
      case 'advance':
        return void world.advance();
      case 'timers':
        return world.fire(
          input.due.flatMap(({ name, owner }) => {
            const timer = world.rules.timers.find((each) => each.name === name);
            return timer ? { timer, owner } : [];
          }),
        );
      case 'line':
        return new Typist(world, this.#entity(input.player)).begin(input.line);
      case 'command':
        return new Typist(world, this.#entity(input.player)).repeat(input);
      case 'untold':
        return undefined;
      case 'connect':
        return connect(world, this.#entity(input.player), input.how);
      case 'disconnect':
        return disconnect(world, this.#entity(input.player), input.how);
      case 'retire':
        return retire(world, this.#entity(input.player));
      case 'reload':
        return void applyReload(world, planReload(world.atlas, input.areas, input.gone));
      case 'job': {
        const pending = pendingJobs(world).find(({ kind, owner }) => kind.name === input.name && owner === input.owner);
        return pending && finishJob(world, pending, input.output);
      }
    }
  }

  #entity(id: number): Entity {
    const entity = this.world.entity(id);
    if (!entity) throw new Error(`The recording names entity ${id}, which is not in the world.`);
    return entity;
  }
}
