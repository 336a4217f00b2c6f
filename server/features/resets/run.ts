import type { AreaDef, Entity, Holder, RoomDef, World } from '../../engine/index.ts';
import { resetLid, setDoorState } from '../doors/index.ts';
import type { Census } from './census.ts';
import { isOccupied } from './occupancy.ts';
import { isKennel, petStock } from './pets.ts';
import { isWithPlayer, origin, shopStock, wornOn } from './placed.ts';
import type { ContentsStep, GiveStep, MobileStep, ObjectStep, Step, Tally } from './steps.ts';

/** An object that is at its limit is still made one time in this many. */
const ODDS_PAST_LIMIT = 5;

/** A timed reset repeats every step. A load does only what `done` lacks, and does it in front of players too. */
export type Occasion = { readonly kind: 'timer' } | { readonly kind: 'load'; readonly done: Tally };

/** One pass over an area's steps. It only ever adds things, and sets doors and lids. */
export class Run {
  readonly #world: World;
  readonly #area: string;
  readonly #occasion: Occasion;
  readonly #census: Census;
  /** The thing that each step made or found, for the steps that fill or equip it. */
  readonly #things = new Map<Step, Entity | undefined>();
  readonly #made = new Set<Entity>();
  readonly #occupied = new Map<AreaDef, boolean>();
  #lastSucceeded = true;

  constructor(world: World, area: AreaDef, occasion: Occasion, census: Census) {
    this.#world = world;
    this.#area = area.id;
    this.#occasion = occasion;
    this.#census = census;
  }

  perform(steps: readonly Step[]): void {
    for (const step of steps) {
      if (step.copy > this.#copiesDone(step)) this.#lastSucceeded = this.#attempt(step);
      else {
        this.#things.set(step, this.#find(step));
        this.#lastSucceeded = true;
      }
    }
  }

  #attempt(step: Step): boolean {
    switch (step.kind) {
      case 'mobile':
        return this.#spawn(step);
      case 'object':
        return this.#putDown(step);
      case 'contents':
        return this.#fill(step);
      case 'give':
        this.#give(step);
        return this.#lastSucceeded;
      case 'door':
        setDoorState(this.#world, step.room, step.direction, step.state);
        return true;
    }
  }

  #spawn(step: MobileStep): boolean {
    const { mobile, room, roomLimit, worldLimit } = step;
    const alike = this.#world.contents(room).filter(({ kind, def }) => kind === 'mobile' && def === mobile.id);
    if (alike.length >= roomLimit || this.#census.isAtLimit('mobile', mobile.id, worldLimit)) return false;
    // Without a limit, a creature that wanders off would be replaced for ever.
    if (worldLimit === undefined && this.#census.survivor(this.#area, step)) return false;
    const creature = this.#note(this.#world.createMobile(mobile, room), step, step.copy);
    if (isKennel(this.#world.atlas, room)) this.#world.set(petStock, creature, true);
    this.#things.set(step, creature);
    return true;
  }

  #putDown(step: ObjectStep): boolean {
    const added = !this.#isWatched(step.room) && this.#topUp(step, step.room) > 0;
    this.#things.set(step, this.#find(step));
    return added;
  }

  #fill(step: ContentsStep): boolean {
    const container = this.#holderOf(step);
    const room = container && this.#world.roomOf(container);
    if (!container || !room) return false;
    if (this.#isWatched(room) && !this.#made.has(container)) return false;
    if (container.place !== room.id && !this.#lastSucceeded) return false;
    if (this.#isWithheld(step)) return false;
    this.#topUp(step, container);
    this.#things.set(step, this.#find(step));
    if (this.#occasion.kind === 'timer') resetLid(this.#world, container);
    return true;
  }

  #give(step: GiveStep): void {
    const world = this.#world;
    const creature = this.#things.get(step.parent);
    if (!creature || (this.#made.has(creature) && !this.#lastSucceeded)) return;
    const forSale = this.#census.isShopkeeper(creature);
    if (!forSale && this.#isWithheld(step)) return;
    const slotIsFree = world.contents(creature).every((held) => world.get(wornOn, held) !== step.slot);
    const object = this.#note(world.createObject(step.object, creature), step, step.copy);
    if (slotIsFree) world.set(wornOn, object, step.slot);
    if (forSale) world.set(shopStock, object, true);
    this.#things.set(step, object);
  }

  /** Adds copies until the holder has enough, and says how many that took. */
  #topUp(step: ObjectStep | ContentsStep, holder: Holder): number {
    const there = this.#alike(step, holder);
    const present = new Set(there.map((object) => this.#copyOf(object, step)));
    let added = 0;
    for (let copy = this.#copiesDone(step) + 1; copy <= step.copy && there.length + added < step.copy; copy++) {
      if (present.has(copy)) continue;
      this.#note(this.#world.createObject(step.object, holder), step, copy);
      added += 1;
      if (step.kind === 'contents' && this.#census.isAtLimit('object', step.object.id, step.worldLimit)) break;
    }
    return added;
  }

  #find(step: Step): Entity | undefined {
    if (step.kind === 'door') return undefined;
    if (step.kind === 'mobile') return this.#census.survivor(this.#area, step);
    const holder = step.kind === 'object' ? step.room : this.#holderOf(step);
    const there = holder === undefined ? [] : this.#alike(step, holder);
    return (
      there.find((object) => this.#copyOf(object, step) === step.copy) ??
      there.find((object) => this.#copyOf(object, step) === undefined)
    );
  }

  #holderOf(step: GiveStep | ContentsStep): Entity | undefined {
    if (step.parent) return this.#things.get(step.parent);
    const candidates = step.kind === 'contents' ? this.#census.objects(step.container.id) : [];
    return candidates.findLast((container) => !isWithPlayer(this.#world, container));
  }

  #alike({ object }: ObjectStep | ContentsStep | GiveStep, holder: Holder): Entity[] {
    return this.#world.contents(holder).filter(({ kind, def }) => def === object.id && kind === 'object');
  }

  #copyOf(object: Entity, step: Step): number | undefined {
    const from = this.#world.get(origin, object);
    return from?.area === this.#area && from.step === step.key ? from.copy : undefined;
  }

  #copiesDone({ key }: Step): number {
    return this.#occasion.kind === 'load' ? (this.#occasion.done.get(key) ?? 0) : 0;
  }

  #isWithheld({ object, worldLimit }: GiveStep | ContentsStep): boolean {
    return this.#census.isAtLimit('object', object.id, worldLimit) && !this.#world.dice.oneIn(ODDS_PAST_LIMIT);
  }

  #isWatched(room: RoomDef): boolean {
    const area = this.#occasion.kind === 'timer' && this.#world.atlas.areaOf(room.id);
    if (!area || !area.restocksUnseen) return false;
    const occupied = this.#occupied.get(area) ?? isOccupied(this.#world, area);
    this.#occupied.set(area, occupied);
    return occupied;
  }

  #note(entity: Entity, step: Step, copy: number): Entity {
    this.#world.set(origin, entity, { area: this.#area, step: step.key, copy });
    this.#census.add(entity);
    this.#made.add(entity);
    return entity;
  }
}
