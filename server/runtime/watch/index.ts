import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { World } from '../../engine/index.ts';
import { areaIdOfFile } from '../../formats/index.ts';
import type { Report } from '../../protocol/control.ts';
import { messageOf } from '../../protocol/errors.ts';
import type { WorldOptions } from '../../protocol/link.ts';
import type { Objection } from '../reloading/swap.ts';
import { takesAway, whyToAsk } from './caution.ts';
import { watchSaves, type SaveListener } from './saves.ts';
import { realDelay, Settling, type Delay, type Round, type Verdict } from './settling.ts';

/** Each costs a reading of the files, and more than this at once is no builder's save. */
const MOST_TRIED_ALONE = 3;
const NOT_YET = 'The files may still be being written.';

export interface WatchParts {
  readonly world: World;
  readonly reload: (area: string | undefined, objection: Objection) => Promise<Report>;
  /** Tells the builders online and the owner's terminal. */
  readonly announce: (report: Report) => void;
}

const mentions = ({ lines }: Report, path: string): boolean => lines.some((line) => line.includes(basename(path)));

/** Reloads what has been saved, as soon as it is safe to believe the files. */
export class Watch implements SaveListener {
  readonly #parts: WatchParts;
  readonly #settling: Settling;
  /** The last refusal that was announced, until the files are sound again. */
  #complaint: string | undefined;

  constructor(parts: WatchParts, delay: Delay) {
    this.#parts = parts;
    this.#settling = new Settling((round) => this.#run(round).catch((error) => this.#giveUp(error)), delay);
  }

  noteChange(path: string): void {
    this.#settling.noteChange(path);
  }

  noteFault(error: unknown): void {
    const line = `A saved file may have been missed (${messageOf(error)}). Type "reload" to load it.`;
    if (line !== this.#complaint) this.#parts.announce({ ok: false, lines: [line] });
    this.#complaint = line;
  }

  idle(): Promise<void> {
    return this.#settling.idle();
  }

  stop(): Promise<void> {
    return this.#settling.stop();
  }

  #giveUp(error: unknown): Verdict {
    this.noteFault(error);
    return 'settled';
  }

  async #run(round: Round): Promise<Verdict> {
    const { world, reload, announce } = this.#parts;
    const seen = { hasChanges: false, mustWait: false };
    const report = await reload(undefined, (plan) => {
      seen.hasChanges = true;
      seen.mustWait = round.isStale() || (!round.isLongStill && takesAway(plan));
      return seen.mustWait ? NOT_YET : whyToAsk(world, plan);
    });
    if (report.ok) {
      // An online edit is in the game before its file is noticed, and needs no second word.
      if (seen.hasChanges) announce(report);
      else if (this.#complaint)
        announce({ ok: true, lines: ['The area files have no errors now, and match the game.'] });
      this.#complaint = undefined;
      return 'settled';
    }
    if (seen.mustWait || round.isStale()) return 'unsure';
    // Some editors move the old file away before they write the new one.
    if (!round.isLongStill && [...round.paths].some((path) => !existsSync(path))) return 'unsure';
    const complaint = report.lines.join('\n');
    const others = [...round.paths].filter((path) => !mentions(report, path));
    if (complaint !== this.#complaint || others.length < round.paths.size) announce(report);
    this.#complaint = complaint;
    await this.#tryAlone(new Set(others.map(areaIdOfFile)), round);
    return 'settled';
  }

  /** One builder's broken file does not hold up another's. What a file has lost may be in the broken one, so that waits. */
  async #tryAlone(ids: ReadonlySet<string>, round: Round): Promise<void> {
    const { world, reload, announce } = this.#parts;
    for (const id of [...ids].filter((each) => world.atlas.areas.has(each)).slice(0, MOST_TRIED_ALONE)) {
      const seen = { hasChanges: false };
      const report = await reload(id, (plan) => {
        seen.hasChanges = true;
        if (round.isStale()) return NOT_YET;
        return takesAway(plan)
          ? `The changes to ${id} wait for the other files. To load them now, type "reload ${id}".`
          : undefined;
      });
      if (seen.hasChanges && !round.isStale()) announce(report);
    }
  }
}

/** Resolves with the way to stop. */
export async function startWatching(options: WorldOptions, parts: WatchParts): Promise<() => Promise<void>> {
  const watch = new Watch(parts, realDelay);
  const close = await watchSaves(options, watch);
  // Something may have been saved since the world read its files.
  watch.noteChange(options.dataFolder);
  return async () => {
    await close();
    await watch.stop();
  };
}
