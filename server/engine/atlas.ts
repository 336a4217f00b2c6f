import {
  areaIdOf,
  type AreaDef,
  type DefId,
  type MobileDef,
  type ObjectDef,
  type Ref,
  type RoomDef,
} from './definitions.ts';

/** The definitions of one kind, from every area. */
export class Catalogue<Def extends { readonly id: DefId }> {
  readonly #byId = new Map<DefId, Def>();
  readonly #builtIn: ReadonlyMap<DefId, Def>;
  readonly #areas: ReadonlyMap<string, AreaDef>;
  /** Bare labels that have been followed, since each takes a search of every area. */
  readonly #resolved = new Map<Ref, Def>();

  constructor(areas: ReadonlyMap<string, AreaDef>, builtIn: readonly Def[] = []) {
    this.#areas = areas;
    this.#builtIn = new Map(builtIn.map((def) => [def.id, def]));
  }

  get size(): number {
    return this.#byId.size;
  }

  get(id: DefId): Def | undefined {
    return this.#byId.get(id) ?? this.#builtIn.get(id);
  }

  /** All that an id or a bare label could mean. */
  candidates(ref: Ref): Def[] {
    if (ref.includes(':')) return [this.get(ref)].filter((def) => def !== undefined);
    const defined = [...this.#areas.keys()].flatMap((area) => this.#byId.get(`${area}:${ref}`) ?? []);
    return defined.length > 0 ? defined : [...this.#builtIn.values()].filter(({ id }) => id.endsWith(`:${ref}`));
  }

  /** Follows a reference. A label that several areas use goes to the first whose labels are vnums. */
  resolve(ref: Ref): Def | undefined {
    const known = this.get(ref) ?? this.#resolved.get(ref);
    if (known) return known;
    const found = this.candidates(ref);
    const def = found.length === 1 ? found[0] : found.find(({ id }) => this.#areas.get(areaIdOf(id))?.numbered);
    if (def) this.#resolved.set(ref, def);
    return def;
  }

  *ids(): Iterable<DefId> {
    yield* this.#byId.keys();
    yield* this.#builtIn.keys();
  }

  replace(before: readonly Def[] = [], after: readonly Def[] = []): void {
    this.#resolved.clear();
    for (const def of before) this.#byId.delete(def.id);
    for (const def of after) this.#byId.set(def.id, def);
  }
}

/** Midgaard's temple, and else the start of SMAUG's Darkhaven. */
const LEGACY_STARTS = ['3001', '21001'];

/** Everything that the loaded areas define. */
export class Atlas {
  readonly #areas = new Map<string, AreaDef>();
  readonly rooms = new Catalogue<RoomDef>(this.#areas);
  readonly mobiles = new Catalogue<MobileDef>(this.#areas);
  readonly objects: Catalogue<ObjectDef>;
  #edition = 0;
  /** One command asks about the same room two dozen times. */
  #lastAsked: DefId | undefined;
  #lastArea: AreaDef | undefined;

  constructor(areas: readonly AreaDef[], prototypes: readonly ObjectDef[] = []) {
    this.objects = new Catalogue(this.#areas, prototypes);
    for (const area of areas) this.swap(area.id, area);
  }

  /** In the order of loading. */
  get areas(): ReadonlyMap<string, AreaDef> {
    return this.#areas;
  }

  /** Changes with every swap, so that anything derived from the definitions can tell that it is stale. */
  get edition(): number {
    return this.#edition;
  }

  /** Adds or replaces an area, or removes it. A running world does this through `applyReload`. */
  swap(id: string, area: AreaDef | undefined): void {
    const before = this.#areas.get(id);
    this.rooms.replace(before?.rooms, area?.rooms);
    this.objects.replace(before?.objects, area?.objects);
    this.mobiles.replace(before?.mobiles, area?.mobiles);
    if (area) this.#areas.set(id, area);
    else this.#areas.delete(id);
    this.#edition += 1;
    this.#lastAsked = undefined;
  }

  /** Takes back an area's removal. Its place in the order decides where play begins, and whose a shared vnum is. */
  restore(area: AreaDef, index: number): void {
    const later = [...this.#areas.values()].slice(index);
    this.swap(area.id, area);
    for (const other of later) {
      this.#areas.delete(other.id);
      this.#areas.set(other.id, other);
    }
  }

  areaOf(id: DefId): AreaDef | undefined {
    if (id !== this.#lastAsked) this.#lastArea = this.#areas.get(areaIdOf(id));
    this.#lastAsked = id;
    return this.#lastArea;
  }

  startOf(area: AreaDef): RoomDef | undefined {
    return (area.start === undefined ? undefined : this.rooms.get(area.start)) ?? area.rooms[0];
  }

  /** A room, or the start of the area with that id. */
  destination(ref: Ref): RoomDef | undefined {
    const area = this.#areas.get(ref);
    return (area && this.startOf(area)) ?? this.rooms.resolve(ref);
  }

  /** Where the areas themselves say that play begins. */
  defaultStart(): RoomDef | undefined {
    const built = [...this.#areas.values()].filter((area) => area.rooms.length > 0);
    const areas = built.every(({ draft }) => draft) ? built : built.filter(({ draft }) => !draft);
    const chosen = areas.find((area) => area.startsWorld);
    if (chosen) return this.startOf(chosen);
    const legacy = LEGACY_STARTS.flatMap((vnum) => this.rooms.candidates(vnum)).find(({ id }) =>
      areas.some((area) => area.numbered && area.id === areaIdOf(id)),
    );
    return legacy ?? (areas[0] && this.startOf(areas[0]));
  }
}
