import { closeSync, openSync, readFileSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { seconds } from '../../engine/index.ts';
import type { WorldMessage } from '../../protocol/link.ts';

/** Something that every new world does again without anybody typing it, such as a timer that is due. */
const suspectSchema = z.object({ kind: z.string(), owner: z.union([z.string(), z.number()]) });
export type Suspect = z.infer<typeof suspectSchema>;

/** What was under way each time that a world died, oldest first, and last what is under way now. */
const recordSchema = z.array(suspectSchema);

/** One death may be a coincidence, such as a `kill -9` at that moment. */
const DEATHS_ALLOWED = 1;
const DEATHS_REMEMBERED = 20;
/** Watching costs two writes a deed. The clock is stored more often than this, so a deed that killed comes up in time. */
const WATCHED_PULSES = seconds(15);

function readRecord(file: string): Suspect[] {
  try {
    return recordSchema.parse(JSON.parse(readFileSync(file, 'utf8').split('\n', 1).join()));
  } catch {
    return [];
  }
}

/**
 * Breaks a loop of crashes. While it watches, it notes in a file what the world is about to do, and strikes that out
 * afterwards. Whatever two worlds have died in is held back, until a world stops in good order.
 */
export class Quarantine {
  readonly #file: string;
  #deaths: readonly Suspect[];
  readonly #onHeld: (suspect: Suspect) => void;
  readonly #reported = new Set<string>();
  #descriptor: number | undefined;
  #pulses = 0;

  constructor(dataFolder: string, onHeld: (suspect: Suspect) => void) {
    this.#file = join(dataFolder, 'under-way');
    this.#deaths = readRecord(this.#file).slice(-DEATHS_REMEMBERED);
    this.#onHeld = onHeld;
    try {
      this.#descriptor = openSync(this.#file, 'w', 0o600);
    } catch {
      // The world can run unwatched, and a disk that takes nothing is reported by the store.
    }
    this.#note(this.#deaths);
  }

  /** False if it is held back, and so was not done. */
  attempt(suspect: Suspect, action: () => void): boolean {
    if (this.#holds(suspect)) {
      if (!this.#reported.has(suspect.kind)) this.#onHeld(suspect);
      this.#reported.add(suspect.kind);
      return false;
    }
    if (this.#descriptor !== undefined) this.#note([...this.#deaths, suspect]);
    action();
    if (this.#deaths.length > 0) this.#acquit(suspect);
    this.#note(this.#deaths);
    return true;
  }

  pulsed(): void {
    if (++this.#pulses === WATCHED_PULSES) this.#stopWatching();
  }

  #stopWatching(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }

  /** The next world may have new code, so everything gets another chance. */
  lift(): void {
    this.#stopWatching();
    rmSync(this.#file, { force: true });
  }

  #acquit({ kind, owner }: Suspect): void {
    this.#deaths = this.#deaths.filter((death) => death.kind !== kind || death.owner !== owner);
  }

  /** When holding one owner's back has not helped, the fault is in the kind. */
  #holds({ kind, owner }: Suspect): boolean {
    if (this.#deaths.length <= DEATHS_ALLOWED) return false;
    const ofKind = this.#deaths.filter((death) => death.kind === kind);
    const deathsOf = (whose: Suspect['owner']): number => ofKind.filter((death) => death.owner === whose).length;
    const culprits = new Set(ofKind.map((death) => death.owner).filter((whose) => deathsOf(whose) > DEATHS_ALLOWED));
    return culprits.has(owner) || culprits.size > 1;
  }

  /** Written over the last note in one call. Only the first line counts. */
  #note(record: readonly Suspect[]): void {
    if (this.#descriptor === undefined) return;
    try {
      writeSync(this.#descriptor, `${JSON.stringify(record)}\n`, 0);
    } catch {
      this.#stopWatching();
    }
  }
}

export function heldBackLog(suspect: Suspect): WorldMessage {
  const message = 'the world died twice in the same deed, which is held back until the next "restart"';
  return { type: 'log', level: 'error', message, fields: suspect };
}
