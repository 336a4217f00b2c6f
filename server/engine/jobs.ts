import { z, type ZodType } from 'zod';
import type { OwnerKey } from './saved.ts';
import { state, type Owner, type StateSlot } from './state.ts';
import type { World } from './world.ts';

export interface JobKind {
  readonly name: string;
  readonly slot: StateSlot<{ readonly input: unknown }>;
  work(input: unknown): unknown;
  finish(world: World, owner: OwnerKey, input: unknown, output: unknown): void;
}

export interface Job<Input> extends JobKind {
  /** An owner has one job of a kind at most: the answer to an earlier one is dropped. */
  start(world: World, owner: Owner, input: Input): void;
  cancel(world: World, owner: Owner): void;
  isRunning(world: World, owner: Owner): boolean;
}

/**
 * Slow work, which the host does off the loop and brings back as an input. It is state, so a restart does it again.
 * List it in the feature's `jobs`.
 */
export function job<Input, Output>(declaration: {
  readonly name: string;
  readonly input: ZodType<Input>;
  readonly output: ZodType<Output>;
  /** A pure function of plain data. It runs on another thread. */
  readonly work: (input: Input) => Output;
  /** The output is undefined if the work failed. */
  readonly finish: (world: World, owner: OwnerKey, input: Input, output: Output | undefined) => void;
}): Job<Input> {
  const { name, input, output, work, finish } = declaration;
  const slot = state(`job:${name}`, z.object({ input: z.unknown() }));
  return {
    name,
    slot,
    work: (given) => work(input.parse(given)),
    finish: (world, owner, given, answer) => finish(world, owner, input.parse(given), output.optional().parse(answer)),
    start: (world, owner, given) => world.set(slot, owner, { input: given }),
    cancel: (world, owner) => world.set(slot, owner, undefined),
    isRunning: (world, owner) => world.get(slot, owner) !== undefined,
  };
}

export interface PendingJob {
  readonly kind: JobKind;
  readonly owner: OwnerKey;
  /** The same object for as long as this very job is wanted. */
  readonly request: { readonly input: unknown };
}

export function pendingJobs(world: World): PendingJob[] {
  return [...world.rules.jobs.values()].flatMap((kind) =>
    world.ownersOf(kind.slot).flatMap((owner) => {
      const request = world.get(kind.slot, owner);
      return request ? { kind, owner, request } : [];
    }),
  );
}

export function isWanted(world: World, { kind, owner, request }: PendingJob): boolean {
  return world.get(kind.slot, owner) === request;
}

export function finishJob(world: World, pending: PendingJob, output: unknown): void {
  if (!isWanted(world, pending)) return;
  const { kind, owner, request } = pending;
  if (world.tap?.isIdle)
    return world.tap.take({ is: 'job', name: kind.name, owner, output }, () => finishJob(world, pending, output));
  world.set(kind.slot, owner, undefined);
  world.attempt(() => kind.finish(world, owner, request.input, output));
}

/** For a host that has nobody to keep waiting. Jobs that these start are left for the next call. */
export function doJobsNow(world: World): void {
  for (const pending of pendingJobs(world)) {
    let output: unknown;
    world.attempt(() => void (output = pending.kind.work(pending.request.input)));
    finishJob(world, pending, output);
  }
}
