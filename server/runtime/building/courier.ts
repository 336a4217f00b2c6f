import { z } from 'zod';
import {
  closeMode,
  isRefusal,
  mode,
  type Call,
  type Entity,
  type Mode,
  type ModeAnswer,
  type Refusal,
} from '../../engine/index.ts';
import type { AreaEdit, BuildRequest, FileProblem } from '../../protocol/building.ts';
import type { Report } from '../../protocol/control.ts';
import { say, showNewWarnings, showReport } from './reports.ts';

export type Ask = (request: BuildRequest) => Promise<Report>;

/** The host runs `errand` after the command, asking in the actor's name. Their later input waits until it is done. */
export type Consult = (actor: Entity, errand: (ask: Ask) => Promise<void>) => void;

/** An edit, with the id of the area whose file it goes to. */
export type Step = readonly [area: string, edit: AreaEdit];

export interface Change {
  readonly steps: readonly Step[];
  /** For the history. */
  readonly summary: string;
  /** For the builder, once it has been made. */
  readonly done: string;
  readonly onDone?: () => void;
  /** It was refused, or the builder would not have the area converted. */
  readonly onFailed?: () => void;
}

function requestFor({ steps, summary }: Change): BuildRequest {
  const edits = new Map<string, AreaEdit[]>();
  for (const [area, edit] of steps) edits.set(area, [...(edits.get(area) ?? []), edit]);
  return { action: 'edit', edits: Object.fromEntries(edits), summary };
}

const offerSchema = z.object({ area: z.string(), verb: z.enum(['Convert', 'Copy']) });
type Offer = z.infer<typeof offerSchema>;

/** Carries the commands' requests to the workshop, and its answers back. */
export class Courier {
  readonly consult: Consult;
  /** The change that waits for an answer to `offer`. */
  readonly #waiting = new WeakMap<Entity, Change>();
  readonly #warned = new WeakMap<Entity, readonly FileProblem[]>();

  readonly offer: Mode<Offer> = mode({
    name: 'building.offer',
    schema: offerSchema,
    prompt: (_world, _player, { area, verb }) => ({ text: `${verb} ${area}? (yes or no)> ` }),
    input: (world, actor, { area }, line) => this.#answer({ world, actor }, area, line),
  });

  constructor(consult: Consult) {
    this.consult = consult;
  }

  request(call: Call, request: BuildRequest, show = showReport): void {
    this.consult(call.actor, async (ask) => show(call, await ask(request)));
  }

  change(call: Call, change: Change | Refusal): Refusal | void {
    if (isRefusal(change)) return change;
    return this.consult(call.actor, (ask) => this.#make(call, change, ask));
  }

  async #make(call: Call, change: Change, ask: Ask): Promise<void> {
    const report = await ask(requestFor(change));
    if (report.mustAdopt !== undefined) return this.#propose(call, report.mustAdopt, change);
    if (!report.ok) {
      showReport(call, report);
      return change.onFailed?.();
    }
    const { problems = [] } = report;
    say(call, change.done);
    showNewWarnings(call, this.#warned.get(call.actor) ?? [], problems);
    this.#warned.set(call.actor, problems);
    return change.onDone?.();
  }

  #propose(call: Call, area: string, change: Change): void {
    const { world, actor } = call;
    const source = world.atlas.areas.get(area)?.source;
    const isNative = source?.format === 'native';
    const why = isNative
      ? `${area} came with Mudwright, so changes go to a copy of your own.`
      : `${source?.file ?? area} must be converted to Mudwright's own format first. The original will be kept.`;
    say(call, `${why} Type "yes" to do that and make your change, or "no" to leave it.`);
    this.#waiting.set(actor, change);
    this.offer.open(world, actor, { area, verb: isNative ? 'Copy' : 'Convert' });
  }

  /** A line that is neither yes nor no declines, and is then taken for a command. */
  #answer(call: Call, area: string, line: string): ModeAnswer {
    if (line === '') return undefined;
    const { world, actor } = call;
    world.tap?.unrepeatable();
    const change = this.#waiting.get(actor);
    this.#waiting.delete(actor);
    closeMode(world, actor);
    if (/^y(es)?$/i.test(line)) {
      this.consult(actor, (ask) => this.#adopt(call, area, change, ask));
      return undefined;
    }
    say(call, `${area} is left as it was, and your change was not made.`);
    change?.onFailed?.();
    return /^no?$/i.test(line) ? undefined : { run: line };
  }

  async #adopt(call: Call, area: string, change: Change | undefined, ask: Ask): Promise<void> {
    const report = await ask({ action: 'adopt', area });
    showReport(call, report);
    if (!report.ok) return change?.onFailed?.();
    if (change) return this.#make(call, change, ask);
    return say(call, 'The server has restarted since you asked for your change. Type that command again.');
  }
}
