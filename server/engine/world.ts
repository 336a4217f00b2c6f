import type { Text } from '../protocol/text.ts';
import type { View } from '../protocol/views.ts';
import { Atlas } from './atlas.ts';
import {
  DEFAULT_REALM,
  NO_VALUES,
  type AreaDef,
  type MobileDef,
  type ObjectDef,
  type RoomDef,
  type Values,
} from './definitions.ts';
import { Dice } from './dice.ts';
import { Entities, type Entity, type NewEntity } from './entities.ts';
import { created, delivering, removing } from './events.ts';
import type { Realm } from './feature.ts';
import type { Hook } from './hooks.ts';
import { Journal, type Touched } from './journal.ts';
import { Memos } from './per-entity.ts';
import { keptDefinition } from './kept-definitions.ts';
import { isRefusal, type Refusal, type Slots } from './refusal.ts';
import type { Rulebook } from './rulebook.ts';
import type { Changes, Counters, EntityId, Place, SavedWorld, StateRow } from './saved.ts';
import { valueOf, type Setting, type SettingValues } from './settings.ts';
import { keyOf, States, type Owner, type StateSlot } from './state.ts';
import type { Tap } from './tap.ts';
import { isEntity, tell, type Telling, type Weight } from './telling.ts';
import { seconds, TimerQueue, type DueTimer, type Timer } from './timers.ts';

export interface WorldSetup {
  readonly rules: Rulebook;
  readonly areas: readonly AreaDef[];
  readonly saved: SavedWorld;
  readonly settings?: SettingValues;
  /** Hears of each exception in a rule, after its effects have been undone. */
  readonly onFault: (error: unknown) => void;
}

export interface Delivery {
  readonly to: readonly EntityId[];
  readonly view: View;
  readonly weight?: Weight;
}

/** A room, or whatever holds a thing. */
export type Holder = RoomDef | Entity | Place;

/** May hold back a deed that has killed earlier worlds, and then answers false. */
export interface Warden {
  attempt(deed: { readonly kind: string; readonly owner: Place }, action: () => void): boolean;
}

/** A timer that is held back is put off rather than lost, so that it fires once its code is mended. */
const HELD_TIMER_PULSES = seconds(5);

export function freshWorld(seed: number): SavedWorld {
  const counters = { pulse: 0, lastEntityId: 0, lastOrder: 0, dice: Dice.seeded(seed).state };
  return { counters, entities: [], states: [] };
}

function placeOf(holder: Holder): Place {
  return typeof holder === 'object' ? holder.id : holder;
}

/** What rules act on. It is synchronous and does no I/O: changes and messages pile up as data until they are taken. */
export class World {
  readonly rules: Rulebook;
  readonly atlas: Atlas;
  readonly dice: Dice;
  readonly entities: Entities;
  readonly memos = new Memos();
  warden: Warden | undefined;
  readonly #journal = new Journal();
  readonly #states: States;
  readonly #timers: TimerQueue;
  readonly #setup: Pick<WorldSetup, 'settings' | 'onFault'>;
  #outbox: Delivery[] = [];
  #pulse: number;
  #savedDice: Counters['dice'];

  /** Rules expect a world that has been through `openWorld`. */
  constructor({ rules, areas, saved, settings, onFault }: WorldSetup) {
    this.rules = rules;
    this.atlas = new Atlas(areas, rules.prototypes);
    this.dice = new Dice(saved.counters.dice);
    this.entities = new Entities(this.#journal, this.memos, saved.entities, saved.counters);
    this.#states = new States(this.#journal, this.memos, saved.states);
    this.#pulse = saved.counters.pulse;
    this.#savedDice = this.dice.state;
    this.#timers = new TimerQueue(rules.timers, this.#states, this.#pulse);
    this.#setup = { settings, onFault };
  }

  setting<Value>(setting: Setting<Value>): Value {
    return valueOf(setting, this.#setup.settings ?? {});
  }

  // Places

  entity(id: Place): Entity | undefined {
    return typeof id === 'number' ? this.entities.get(id) : undefined;
  }

  contents(holder: Holder): readonly Entity[] {
    return this.entities.in(placeOf(holder));
  }

  playersIn(room: RoomDef): Entity[] {
    return this.contents(room).filter((entity) => entity.kind === 'player');
  }

  /** The room that it is in, however deeply held. A stashed thing is in none. */
  roomOf({ place }: Entity): RoomDef | undefined {
    if (typeof place === 'string') return this.atlas.rooms.get(place);
    const holder = this.entity(place);
    return holder && this.roomOf(holder);
  }

  realmOf(character: Entity): Realm {
    const area = typeof character.place === 'string' ? this.atlas.areaOf(character.place) : undefined;
    return this.rules.realm(area?.realm ?? DEFAULT_REALM);
  }

  // Changes

  createObject(def: ObjectDef, holder: Holder, options: { privateTo?: Entity } = {}): Entity {
    if (!this.get(keptDefinition, def.id)) this.set(keptDefinition, def.id, def);
    const privateTo = options.privateTo?.id;
    return this.#create({ kind: 'object', def: def.id, place: placeOf(holder), values: def.values, privateTo });
  }

  createMobile(def: MobileDef, room: RoomDef): Entity {
    return this.#create({
      kind: 'mobile',
      def: def.id,
      place: room.id,
      values: NO_VALUES,
      privateTo: undefined,
    });
  }

  #create(fields: NewEntity): Entity {
    const entity = this.entities.create(fields);
    this.emit(created, { entity });
    return entity;
  }

  /** For things. A character changes rooms with `travel`. */
  move(entity: Entity, holder: Holder): void {
    this.entities.move(entity, placeOf(holder));
  }

  setValues(entity: Entity, values: Values): void {
    this.entities.setValues(entity, values);
  }

  /** Destroys it with all that it holds, and their state and timers. */
  remove(entity: Entity): void {
    this.emit(removing, { entity });
    for (const held of this.contents(entity)) this.remove(held);
    this.#states.clearOwner(entity.id);
    this.entities.remove(entity);
  }

  get<Value>(slot: StateSlot<Value>, owner: Owner): Value | undefined {
    return this.#states.get(slot, keyOf(owner));
  }

  set<Value>(slot: StateSlot<Value>, owner: Owner, value: NoInfer<Value> | undefined): void {
    this.#states.set(slot, keyOf(owner), value);
  }

  ownersOf(slot: StateSlot<unknown>): Place[] {
    return this.#states.owners(slot);
  }

  swapArea(id: string, area: AreaDef | undefined): void {
    const before = this.atlas.areas.get(id);
    const index = [...this.atlas.areas.keys()].indexOf(id);
    this.atlas.swap(id, area);
    this.memos.forgetAll();
    this.#journal.note(() => {
      if (before && !area) this.atlas.restore(before, index);
      else this.atlas.swap(id, before);
      this.memos.forgetAll();
    });
  }

  // Time

  /** Pulses since the world began. Time stands still while the server is down. */
  get now(): number {
    return this.#pulse;
  }

  /** Starts the owner's timer of that kind, or starts it over. */
  after(pulses: number, timer: Timer, owner: Owner): void {
    if (!this.rules.timers.includes(timer)) throw new Error(`No feature lists the timer ${timer.name}.`);
    const due = this.#pulse + Math.max(1, Math.ceil(pulses));
    this.set(timer.slot, owner, due);
    this.#timers.add(due, { timer, owner: keyOf(owner) });
  }

  cancel(timer: Timer, owner: Owner): void {
    this.set(timer.slot, owner, undefined);
  }

  /** Pulses until it fires, if it is running. */
  remaining(timer: Timer, owner: Owner): number | undefined {
    const due = this.get(timer.slot, owner);
    return due === undefined ? undefined : due - this.#pulse;
  }

  pulse(): void {
    if (this.tap?.isIdle) return this.tap.take({ is: 'pulse' }, () => this.pulse());
    this.fire(this.advance());
  }

  /** At most this many timers are due at the next pulse. */
  get timersComing(): number {
    return this.#timers.countAt(this.#pulse + 1);
  }

  /** Begins a pulse. All the timers that it returns must go to `fire` before the next. */
  advance(): DueTimer[] {
    if (this.tap?.isIdle) return this.tap.take({ is: 'advance' }, () => this.advance());
    this.#pulse += 1;
    return this.#timers.take(this.#pulse);
  }

  fire(timers: readonly DueTimer[]): void {
    if (this.tap?.isIdle) {
      const due = timers.map(({ timer, owner }) => ({ name: timer.name, owner }));
      return this.tap.take({ is: 'timers', due }, () => this.fire(timers));
    }
    for (const { timer, owner } of timers) {
      if ((this.remaining(timer, owner) ?? 1) > 0) continue;
      this.cancel(timer, owner);
      const fired = this.attemptUnasked(`timer ${timer.name}`, owner, () => timer.fire(this, owner));
      if (!fired) this.after(HELD_TIMER_PULSES, timer, owner);
    }
  }

  // Hooks

  emit<Payload>(hook: Hook<Payload>, payload: Payload): void {
    for (const handler of hook.handlersIn(this.rules)) handler(this, payload);
  }

  /** The first answer, in the order of the features. */
  ask<Payload, Answer>(hook: Hook<Payload, Answer>, payload: Payload): Answer | undefined {
    for (const handler of hook.handlersIn(this.rules)) {
      const answer = handler(this, payload);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  gather<Payload, Answer>(hook: Hook<Payload, Answer>, payload: Payload): Answer[] {
    const answers: Answer[] = [];
    for (const handler of hook.handlersIn(this.rules)) {
      const answer = handler(this, payload);
      if (answer !== undefined) answers.push(answer);
    }
    return answers;
  }

  // Messages

  /** Only players who are online get it. */
  show(viewers: Entity | readonly Entity[], view: View, weight?: Weight): void {
    const to: EntityId[] = [];
    for (const viewer of isEntity(viewers) ? [viewers] : viewers)
      if (this.entities.online.has(viewer)) to.push(viewer.id);
    if (to.length > 0) this.#outbox.push(weight ? { to, view, weight } : { to, view });
  }

  /** One sentence for all viewers, each from their own side. `phrase` explains the template. */
  tell(template: Text, slots: Slots, telling: Telling = {}): void {
    tell(this, template, slots, telling);
  }

  /** A sentence for the actor alone. The slot `actor` is always there. */
  reply(actor: Entity, template: Text, slots: Slots = {}, topic = 'reply'): void {
    tell(this, template, { actor, ...slots }, { to: actor, topic });
  }

  // All or nothing

  /** Runs an action. If it returns a refusal or throws, its changes, dice and messages are undone. It can nest. */
  atomically<Result>(action: () => Result | Refusal): Result | Refusal {
    const [mark, said, dice] = [this.#journal.mark, this.#outbox.length, this.dice.state];
    let succeeded = false;
    try {
      const result = action();
      succeeded = !isRefusal(result);
      return result;
    } finally {
      if (!succeeded) {
        this.#journal.rollBack(mark);
        this.#outbox.length = said;
        this.dice.state = dice;
      }
    }
  }

  /** Like `atomically`, but an exception is reported and the world goes on. False if there was one. */
  attempt(action: () => void): boolean {
    try {
      this.atomically(action);
      return true;
    } catch (error) {
      this.tap?.faulted(error);
      this.#setup.onFault(error);
      return false;
    }
  }

  /** Like `attempt`, for what the next world would do again if this one died of it. False if the warden held it back. */
  attemptUnasked(kind: string, owner: Place, action: () => void): boolean {
    const act = (): void => void this.attempt(action);
    if (!this.warden) act();
    else if (!this.warden.attempt({ kind, owner }, act)) {
      this.tap?.unrepeatable();
      return false;
    }
    return true;
  }

  // For the host, between actions

  /** The watcher hears at once of each entity that changes and each owner whose state does, even if that is undone. */
  watch(watcher: (owner: Place) => void): void {
    this.#journal.watcher = watcher;
  }

  takeDeliveries(): Delivery[] {
    const deliveries = this.#outbox;
    if (deliveries.length === 0) return [];
    this.tap?.delivering();
    this.#outbox = [];
    return this.ask(delivering, { deliveries }) ?? deliveries;
  }

  /** Grows with each change that is not yet taken. */
  get unsaved(): number {
    return this.#journal.mark + Number(this.dice.state !== this.#savedDice);
  }

  takeChanges(): Changes {
    this.#savedDice = this.dice.state;
    return this.changesOf(this.#journal.take());
  }

  /** Those rows as they are now. */
  changesOf(rows: readonly Touched[]): Changes {
    const seen = new Map<string | undefined, Set<Place>>();
    const [entities, removed, states]: [Entity[], EntityId[], StateRow[]] = [[], [], []];
    for (const row of rows) {
      const [slot, owner] = 'entity' in row ? [undefined, row.entity] : [row.slot, row.owner];
      const owners = seen.get(slot) ?? new Set();
      if (owners.has(owner)) continue;
      seen.set(slot, owners.add(owner));
      if ('slot' in row) states.push(this.#states.row(row.slot, row.owner));
      else {
        const entity = this.entity(row.entity);
        if (entity) entities.push({ ...entity });
        else removed.push(row.entity);
      }
    }
    const { lastEntityId, lastOrder } = this.entities;
    const counters = { pulse: this.#pulse, lastEntityId, lastOrder, dice: this.dice.state };
    return { counters, entities, removed, states };
  }

  // For recordings

  get tap(): Tap | undefined {
    return this.#journal.tap;
  }

  set tap(tap: Tap | undefined) {
    this.#journal.tap = tap;
  }

  /** For a fact that a rule keeps outside the world's state. A replay gets the answer that was recorded. */
  recall(fact: boolean): boolean {
    return this.tap ? this.tap.recall(fact) : fact;
  }

  /** What has been said and not yet taken. */
  get said(): readonly Delivery[] {
    return this.#outbox;
  }

  /** All rows, in the order in which the world holds them. Later changes leave them as they are. */
  snapshot(): Changes {
    const entities = Array.from(this.entities.all(), (entity) => ({ ...entity }));
    return { ...this.changesOf([]), entities, states: this.#states.rows() };
  }

  /** Puts rows in place without any rule hearing of it. */
  overwrite({ counters, entities, removed, states }: Changes): void {
    this.#pulse = counters.pulse;
    this.dice.state = counters.dice;
    this.entities.lastEntityId = counters.lastEntityId;
    this.entities.lastOrder = counters.lastOrder;
    for (const entity of removed.flatMap((id) => this.entity(id) ?? [])) this.entities.remove(entity);
    for (const row of entities) this.entities.overwrite(row);
    const timers = new Map(this.rules.timers.map((timer) => [timer.slot.name, timer]));
    for (const row of states) {
      this.#states.overwrite(row);
      const timer = timers.get(row.slot);
      if (timer && typeof row.value === 'number')
        this.#timers.add(Math.max(this.#pulse + 1, row.value), { timer, owner: row.owner });
    }
  }
}
