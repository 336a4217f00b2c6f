import type { DefId, Values } from './definitions.ts';
import type { DiceState } from './dice.ts';

export type EntityId = number;
export type EntityKind = 'object' | 'mobile' | 'player';

/** The id of a room, of the entity that holds a thing, or of a stash. */
export type Place = string | EntityId;

/** Whose state it is: an entity's id, or any text, such as the id of a room or an area. */
export type OwnerKey = string | EntityId;

export interface EntityRow {
  readonly id: EntityId;
  readonly kind: EntityKind;
  /** Empty for a player. */
  readonly def: DefId;
  readonly place: Place;
  /** Sorts the things in one place by when they came. */
  readonly order: number;
  readonly values: Values;
  /** The only player for whom it exists. */
  readonly privateTo: EntityId | undefined;
  /** It has been moved or changed since it was made, so a reload must not discard it. */
  readonly disturbed: boolean;
}

export interface StateRow {
  readonly slot: string;
  readonly owner: OwnerKey;
  /** Plain JSON data. In a set of changes, undefined deletes the row. */
  readonly value: unknown;
}

export interface Counters {
  readonly pulse: number;
  readonly lastEntityId: EntityId;
  readonly lastOrder: number;
  readonly dice: DiceState;
}

/** All that has happened in a world. With the areas, it is enough to carry on exactly. */
export interface SavedWorld {
  readonly counters: Counters;
  readonly entities: readonly EntityRow[];
  readonly states: readonly StateRow[];
}

/** The rows to write and delete, as one transaction. */
export interface Changes extends SavedWorld {
  readonly removed: readonly EntityId[];
}
