import type { DefId, Values } from './definitions.ts';
import type { Journal } from './journal.ts';
import type { Memos } from './per-entity.ts';
import type { Counters, EntityId, EntityRow, Place } from './saved.ts';

/** An object, a creature or a player. It is live: it shows each change, and only the world can make one. */
export type Entity = EntityRow;

type Mutable = { -readonly [Key in keyof EntityRow]: EntityRow[Key] };
export type NewEntity = Pick<EntityRow, 'kind' | 'def' | 'place' | 'values' | 'privateTo'>;

const NOTHING: readonly Entity[] = [];
const NO_INSTANCES: ReadonlySet<Entity> = new Set();

/** Which entities exist and where they are. Each is in exactly one place. */
export class Entities {
  readonly #journal: Journal;
  readonly #memos: Memos;
  readonly #byId = new Map<EntityId, Mutable>();
  readonly #byDef = new Map<DefId, Set<Entity>>();
  // Each list is replaced on a change, so a rule may move things while it walks one.
  readonly #byPlace = new Map<Place, readonly Entity[]>();
  readonly #online = new Set<Entity>();
  lastEntityId: EntityId;
  lastOrder: number;

  constructor(journal: Journal, memos: Memos, rows: readonly EntityRow[], counters: Counters) {
    this.#journal = journal;
    this.#memos = memos;
    this.lastEntityId = counters.lastEntityId;
    this.lastOrder = counters.lastOrder;
    const lists = new Map<Place, Entity[]>();
    for (const row of rows.toSorted((a, b) => a.order - b.order)) {
      const entity = { ...row };
      this.#register(entity);
      if (entity.kind === 'player') continue;
      const list = lists.get(entity.place) ?? [];
      list.push(entity);
      lists.set(entity.place, list);
    }
    for (const [place, list] of lists) this.#byPlace.set(place, list);
  }

  get(id: EntityId): Entity | undefined {
    return this.#byId.get(id);
  }

  all(): Iterable<Entity> {
    return this.#byId.values();
  }

  /** In order of arrival. A player who is offline keeps a place, but is not listed in it. */
  in(place: Place): readonly Entity[] {
    return this.#byPlace.get(place) ?? NOTHING;
  }

  /** Objects and creatures may share an id, so check the kind. */
  instances(def: DefId): ReadonlySet<Entity> {
    return this.#byDef.get(def) ?? NO_INSTANCES;
  }

  get online(): ReadonlySet<Entity> {
    return this.#online;
  }

  create(fields: NewEntity): Entity {
    const { kind, def, place, values, privateTo } = fields;
    const id = ++this.lastEntityId;
    const entity = { id, kind, def, place, order: ++this.lastOrder, values, privateTo, disturbed: false };
    this.#register(entity);
    this.#list(entity);
    this.#journal.note(
      () => {
        this.#unlist(entity);
        this.#unregister(entity);
        this.lastEntityId -= 1;
        this.lastOrder -= 1;
      },
      { entity: id },
    );
    return entity;
  }

  move(entity: Entity, place: Place): void {
    for (let holder = this.#holder(place); holder; holder = this.#holder(holder.place)) {
      if (holder === entity) throw new Error(`Entity ${entity.id} cannot be put inside itself.`);
    }
    this.#update(entity, { place, order: ++this.lastOrder, disturbed: true });
    this.#journal.note(() => (this.lastOrder -= 1));
  }

  setValues(entity: Entity, values: Values): void {
    this.#update(entity, { values, disturbed: true });
  }

  /** For a change that follows the definition, and so disturbs nothing. */
  resetValues(entity: Entity, values: Values): void {
    this.#update(entity, { values });
  }

  remove(entity: Entity): void {
    const live = this.#live(entity);
    this.#unlist(live);
    this.#unregister(live);
    this.#journal.note(
      () => {
        this.#register(live);
        this.#list(live);
      },
      { entity: live.id },
    );
  }

  /** Makes the entity with that id just so, whether there is one or not. */
  overwrite(row: EntityRow): void {
    const known = this.#byId.get(row.id);
    if (known) return this.#update(known, row);
    const entity = { ...row };
    this.#register(entity);
    this.#list(entity);
  }

  bringOnline(player: Entity): void {
    this.#appear(player);
    this.#journal.note(() => this.#vanish(player));
  }

  takeOffline(player: Entity): void {
    this.#vanish(player);
    this.#journal.note(() => this.#appear(player));
  }

  #appear(player: Entity): void {
    this.#online.add(player);
    this.#list(player);
  }

  #vanish(player: Entity): void {
    this.#unlist(player);
    this.#online.delete(player);
  }

  #holder(place: Place): Entity | undefined {
    return typeof place === 'number' ? this.#live({ id: place }) : undefined;
  }

  #live({ id }: Pick<Entity, 'id'>): Mutable {
    const live = this.#byId.get(id);
    if (!live) throw new Error(`Entity ${id} does not exist.`);
    return live;
  }

  #update(entity: Entity, change: Partial<EntityRow>): void {
    const live = this.#live(entity);
    const before = { ...live };
    const assign = (fields: Partial<EntityRow>): void => {
      this.#unlist(live);
      Object.assign(live, fields);
      this.#list(live);
    };
    assign(change);
    this.#journal.note(() => assign(before), { entity: live.id });
  }

  #register(entity: Mutable): void {
    this.#byId.set(entity.id, entity);
    this.#byDef.set(entity.def, (this.#byDef.get(entity.def) ?? new Set()).add(entity));
  }

  #unregister(entity: Entity): void {
    this.#byId.delete(entity.id);
    this.#memos.forget(entity.id);
    const alike = this.#byDef.get(entity.def);
    alike?.delete(entity);
    if (alike?.size === 0) this.#byDef.delete(entity.def);
  }

  #list(entity: Entity): void {
    if (entity.kind === 'player' && !this.#online.has(entity)) return;
    this.#memos.forget(entity.place);
    const others = this.in(entity.place);
    const index = others.findLastIndex((other) => other.order < entity.order) + 1;
    this.#byPlace.set(entity.place, others.toSpliced(index, 0, entity));
  }

  #unlist(entity: Entity): void {
    this.#memos.forget(entity.place);
    const rest = this.in(entity.place).filter((other) => other !== entity);
    if (rest.length > 0) this.#byPlace.set(entity.place, rest);
    else this.#byPlace.delete(entity.place);
  }
}
