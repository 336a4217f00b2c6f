import { isOnline, nameOf, notify, type Entity, type World } from '../../engine/index.ts';
import { muted } from '../../features/speech/index.ts';
import { refused, type Report } from '../../protocol/control.ts';
import { plain } from '../../protocol/text.ts';
import { because, done, entriesOf, LONGEST_REASON, REASON_TOO_LONG, type Moderator } from './ledger.ts';
import { endOf, hasEnded, HOUR, howLong, readTerm } from './terms.ts';

/** So that one which is forgotten does not outlast the lesson by much. */
const USUAL_LENGTH = HOUR;
const MAY_SPEAK = 'You are no longer muted.';

/** Begins and ends mutes by the wall clock. What a mute closes is in `features/speech/muting.ts`. */
export class Mutes {
  readonly #world: World;
  readonly #now: () => number;
  /** No mute ends before this, so most pulses look at none. */
  #nextEnd = 0;

  constructor(world: World, now: () => number) {
    this.#world = world;
    this.#now = now;
  }

  add(by: Moderator, player: Entity, details: string): Report {
    const term = readTerm(details, USUAL_LENGTH);
    if ('problem' in term) return refused(term.problem);
    if (term.rest.length > LONGEST_REASON) return REASON_TOO_LONG;
    const now = this.#now();
    const mute = { by: by.name, reason: term.rest, until: endOf(term, now) };
    this.#world.set(muted, player, mute);
    this.#nextEnd = Math.min(this.#nextEnd, mute.until ?? Infinity);
    this.remind(player);
    return done(`${this.#nameOf(player)} is muted ${howLong(mute, now)}.${because(mute.reason)}`);
  }

  lift(player: Entity): Report {
    if (!this.#world.get(muted, player)) return refused(`${this.#nameOf(player)} is not muted.`);
    this.#end(player);
    return done(`${this.#nameOf(player)} can speak again.`);
  }

  list(): Report {
    const lines = entriesOf(this.#world, muted).flatMap(([id, mute]) => {
      const player = this.#world.entity(id);
      const terms = `${howLong(mute, this.#now())}.${because(mute.reason)}`;
      return player ? [`${this.#nameOf(player)}, muted by ${mute.by}, ${terms}`] : [];
    });
    return lines.length > 0 ? done(...lines) : done('Nobody is muted.');
  }

  remind(player: Entity): void {
    const mute = this.#world.get(muted, player);
    if (!mute || !isOnline(this.#world, player)) return;
    const terms = `${howLong(mute, this.#now())}.${because(mute.reason)}`;
    notify(this.#world, player, `You are muted ${terms} You can still play, and "report" reaches the staff.`);
  }

  endThoseDue(): void {
    if (this.#nextEnd === Infinity) return;
    const now = this.#now();
    if (now < this.#nextEnd) return;
    this.#nextEnd = Infinity;
    for (const [id, mute] of entriesOf(this.#world, muted)) {
      const player = this.#world.entity(id);
      if (!hasEnded(mute, now)) this.#nextEnd = Math.min(this.#nextEnd, mute.until ?? Infinity);
      else if (player) this.#end(player);
    }
  }

  #end(player: Entity): void {
    this.#world.set(muted, player, undefined);
    notify(this.#world, player, MAY_SPEAK);
  }

  #nameOf(player: Entity): string {
    return plain(nameOf(this.#world, player));
  }
}
