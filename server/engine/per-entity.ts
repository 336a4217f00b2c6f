import type { Entity } from './entities.ts';
import type { Place } from './saved.ts';
import type { World } from './world.ts';

/** For each world, what has been worked out about its entities. */
export class Memos {
  readonly #tables: Map<Place, unknown>[] = [];

  table<Value>(): Map<Place, Value> {
    const table = new Map<Place, Value>();
    this.#tables.push(table);
    return table;
  }

  forget(owner: Place): void {
    if (typeof owner === 'number') for (const table of this.#tables) table.delete(owner);
  }

  forgetAll(): void {
    for (const table of this.#tables) table.clear();
  }
}

/** Keeps what is worked out about an entity until its own state, its contents or the definitions change. */
export function perEntity<Value extends object>(
  derive: (world: World, entity: Entity) => Value,
): (world: World, entity: Entity) => Value {
  const tables = new WeakMap<Memos, Map<Place, Value>>();
  return (world, entity) => {
    let table = tables.get(world.memos);
    if (!table) tables.set(world.memos, (table = world.memos.table()));
    let value = table.get(entity.id);
    if (!value) {
      value = derive(world, entity);
      if (world.entity(entity.id) === entity) table.set(entity.id, value);
    }
    return value;
  };
}
