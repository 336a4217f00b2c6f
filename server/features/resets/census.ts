import type { DefId, Entity, World } from '../../engine/index.ts';
import { origin } from './placed.ts';
import type { MobileStep } from './steps.ts';

/** What the world holds, counted when first asked and then kept up, so that no reset counts anything twice. */
export class Census {
  readonly #world: World;
  readonly #counts = new Map<string, number>();
  readonly #creatures = new Map<DefId, ReadonlyMap<string, Entity>>();

  constructor(world: World) {
    this.#world = world;
  }

  isAtLimit(kind: Entity['kind'], def: DefId, limit: number | undefined): boolean {
    if (limit === undefined) return false;
    const count = this.#counts.get(`${kind} ${def}`) ?? this.#instances(kind, def).length;
    this.#counts.set(`${kind} ${def}`, count);
    return count >= limit;
  }

  add({ kind, def }: Entity): void {
    const count = this.#counts.get(`${kind} ${def}`);
    if (count !== undefined) this.#counts.set(`${kind} ${def}`, count + 1);
  }

  /** For when something has gone, with whatever it held. */
  recount(): void {
    this.#counts.clear();
  }

  /** The creature that the step made at some earlier reset, wherever it is now. */
  survivor(area: string, { mobile, key, copy }: MobileStep): Entity | undefined {
    let byOrigin = this.#creatures.get(mobile.id);
    if (!byOrigin) {
      byOrigin = new Map(
        this.#instances('mobile', mobile.id).map((creature) => {
          const from = this.#world.get(origin, creature);
          return [`${from?.area} ${from?.step} ${from?.copy}`, creature];
        }),
      );
      this.#creatures.set(mobile.id, byOrigin);
    }
    return byOrigin.get(`${area} ${key} ${copy}`);
  }

  /** The oldest first. */
  objects(def: DefId): Entity[] {
    return this.#instances('object', def);
  }

  #instances(kind: Entity['kind'], def: DefId): Entity[] {
    const found = [...this.#world.entities.instances(def)].filter((entity) => entity.kind === kind);
    return found.toSorted((a, b) => a.id - b.id);
  }
}
