import type { Entity, Place, World } from '../../engine/index.ts';

export interface Stirred {
  /** Those who changed, or whose belongings did. */
  readonly players: ReadonlySet<Entity>;
  /** Where anything changed. A room that something merely left is not among them. */
  readonly rooms: ReadonlySet<Place>;
}

/** Notes what changes, so that a pulse looks only at the players whom it may concern. */
export class Stirrings {
  readonly #world: World;
  #touched = new Set<Place>();

  constructor(world: World) {
    this.#world = world;
    world.watch((owner) => this.#touched.add(owner));
  }

  take(): Stirred {
    const stirred = { players: new Set<Entity>(), rooms: new Set<Place>() };
    for (let place of this.#touched) {
      for (let entity = this.#world.entity(place); entity; entity = this.#world.entity(place)) {
        if (entity.kind === 'player') stirred.players.add(entity);
        place = entity.place;
      }
      stirred.rooms.add(place);
    }
    this.#touched = new Set();
    return stirred;
  }
}
