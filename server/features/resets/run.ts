import { type AreaDef, type Entity, type Holder, type RoomDef, type World } from '../../engine/index.ts';
import { resetLid, setDoorState } from '../doors/index.ts';
import { shopDefOf } from '../shops/shopkeepers.ts';
import type { Census } from './census.ts';
import { isOccupied } from './occupancy.ts';
import { isKennel, petStock } from './pets.ts';
import { isWithPlayer, origin, shopStock, wornOn } from './placed.ts';
import type { ContentsStep, GiveStep, MobileStep, ObjectStep, RemoveStep, Step, Tally } from './steps.ts';

/** An object that is at its limit is still made one time in this many. */
const ODDS_PAST_LIMIT = 5;

/** A timed reset repeats every step. A load does only what `done` lacks, and does it in front of players too. */
export type Occasion = { readonly kind: 'timer' } | { readonly kind: 'load'; readonly done: Tally };

/** One pass over an area's steps. It adds things, sets doors and lids, and takes away only what a step names. */
export class Run {
  readonly #world: World;
  readonly #area: string;
  readonly #isStrict: boolean;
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
    this.#isStrict = area.strictResets ?? false;
    this.#occasion = occasion;
    this.#census = census;
  }

  perform(steps: readonly Step[]): void {
    for (const step of steps) {
      if (step.copy > this.#copiesDone(step)) {
        if (this.#lastSucceeded || !step.ifPrevious) this.#lastSucceeded = this.#attempt(step);
      } else {
        this.#things.set(step, this.#find(step));
        this.#lastSucceeded = true;
      }
    }
    for (const step of steps) if (step.kind === 'mobile') this.#stockShop(step);
  }

  #attempt(step: Step): boolean {
    switch (step.kind) {
      case 'mobile':
        return this.#spawn(step);
      case 'object':
        return this.#putDown(step);
      case 'contents':
        return this.#fill(step);
      case 'give': {
        const given = this.#give(step);
        return this.#isStrict ? given : this.#lastSucceeded;
      }
      case 'remove':
        this.#remove(step);
        return true;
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
    const isAllowed = !this.#isWatched(step.room) && !this.#census.isAtLimit('object', step.object.id, step.worldLimit);
    const added = isAllowed && this.#topUp(step, step.room) > 0;
    this.#things.set(step, this.#find(step));
    // CircleMUD would pile up another copy and go on. The one that is there serves instead.
    return this.#isStrict ? isAllowed : added;
  }

  /** A load takes away only what it has just made, since the step that would replace the rest is done already. */
  #remove(step: RemoveStep): void {
    const object = this.#alike(step, step.room).find((each) => this.#occasion.kind === 'timer' || this.#made.has(each));
    if (!object) return;
    this.#world.remove(object);
    this.#census.recount();
    for (const [each, thing] of this.#things) if (thing && !this.#world.entity(thing.id)) this.#things.delete(each);
  }

  #fill(step: ContentsStep): boolean {
    const container = this.#holderOf(step);
    const room = container && this.#world.roomOf(container);
    if (!container || !room) return false;
    if (this.#isWatched(room) && !this.#made.has(container)) return false;
    if (!this.#isStrict && container.place !== room.id && !this.#lastSucceeded) return false;
    if (this.#isWithheld(step)) return false;
    this.#topUp(step, container);
    this.#things.set(step, this.#find(step));
    if (this.#occasion.kind === 'timer') resetLid(this.#world, container);
    return true;
  }

  #give(step: GiveStep): boolean {
    const world = this.#world;
    const creature = this.#things.get(step.parent);
    if (!creature || (!this.#isStrict && this.#made.has(creature) && !this.#lastSucceeded)) return false;
    const forSale = this.#isForSale(step, creature);
    if (!forSale && this.#isWithheld(step)) return false;
    const slotIsFree = world.contents(creature).every((held) => world.get(wornOn, held) !== step.slot);
    const object = this.#note(world.createObject(step.object, creature), step, step.copy);
    if (slotIsFree) world.set(wornOn, object, step.slot);
    if (forSale) world.set(shopStock, object, true);
    this.#things.set(step, object);
    return true;
  }

  #isForSale({ object, slot }: GiveStep, creature: Entity): boolean {
    const shop = shopDefOf(this.#world, creature);
    if (!shop?.products) return shop !== undefined;
    return slot === undefined && shop.products.some((ref) => this.#world.atlas.objects.resolve(ref) === object);
  }

  /** A keeper has all of its shop's products, whether or not a step hands them over. */
  #stockShop(step: MobileStep): void {
    const world = this.#world;
    const keeper = this.#things.get(step);
    if (!keeper) return;
    for (const ref of shopDefOf(world, keeper)?.products ?? []) {
      const def = world.atlas.objects.resolve(ref);
      if (!def || world.contents(keeper).some((held) => held.def === def.id && world.get(shopStock, held))) continue;
      world.set(shopStock, this.#note(world.createObject(def, keeper), step, step.copy), true);
    }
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
      if (this.#census.isAtLimit('object', step.object.id, step.worldLimit)) break;
    }
    return added;
  }

  #find(step: Step): Entity | undefined {
    if (step.kind === 'door' || step.kind === 'remove') return undefined;
    if (step.kind === 'mobile') return this.#census.survivor(this.#area, step);
    const holder = step.kind === 'object' ? step.room : this.#holderOf(step);
    const there = holder === undefined ? [] : this.#alike(step, holder);
    return (
      there.find((object) => this.#copyOf(object, step) === step.copy) ??
      there.find((object) => this.#copyOf(object, step) === undefined)
    );
  }

  #holderOf(step: GiveStep | ContentsStep): Entity | undefined {
    const placed = step.parent && this.#things.get(step.parent);
    if (placed || (step.parent && !this.#isStrict)) return placed;
    const candidates = step.kind === 'contents' ? this.#census.objects(step.container.id) : [];
    return candidates.findLast((container) => !isWithPlayer(this.#world, container));
  }

  #alike({ object }: Extract<Step, { object: unknown }>, holder: Holder): Entity[] {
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
    if (!this.#census.isAtLimit('object', object.id, worldLimit)) return false;
    return this.#isStrict || !this.#world.dice.oneIn(ODDS_PAST_LIMIT);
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
