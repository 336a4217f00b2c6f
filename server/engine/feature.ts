import type { Command } from './commands/command.ts';
import type { Vocabulary } from './commands/vocabulary.ts';
import type { HelpDef, ObjectDef, RoomDef } from './definitions.ts';
import type { Entity } from './entities.ts';
import type { Listener } from './hooks.ts';
import type { JobKind } from './jobs.ts';
import type { ModeKind } from './modes.ts';
import type { Voice } from './sentence.ts';
import type { Setting } from './settings.ts';
import type { Timer } from './timers.ts';
import type { TraitKey } from './traits.ts';
import type { World } from './world.ts';

/**
 * A set of rules that an area lives by. Each area outside the default realm has its own belongings: what a player
 * carries is put aside on crossing its border, and handed back on their return.
 */
export interface Realm {
  readonly name: string;
  readonly voice?: Voice;
  /** They come before the core's. */
  readonly commands?: readonly Command[];
  readonly showPlace: (world: World, viewer: Entity, room: RoomDef) => void;
  /** The prompt, where the realm has vitals to show. */
  readonly prompt?: (world: World, player: Entity) => string | undefined;
  /** The player has come in, and has not yet been shown the room. */
  readonly enter?: (world: World, player: Entity) => void;
  /** The player is about to go. They still stand in the area and hold its things. */
  readonly leave?: (world: World, player: Entity) => void;
}

/** The order in which a word is offered. `fallback` is for commands that can only say why they are of no use here. */
export const LAYERS = ['staff', 'table', 'realm', 'things', 'core', 'socials', 'fallback'] as const;
export type Layer = (typeof LAYERS)[number];

/** Commands that depend on where the actor is, or on the areas. It is asked for every line, so keep it cheap. */
export interface VerbSource {
  readonly layer: Layer;
  readonly vocabulary: (world: World, actor: Entity) => Vocabulary | undefined;
}

/** One subject's rules. Built-in features and plugins are alike. */
export interface Feature {
  readonly name: string;
  readonly commands?: readonly Command[];
  readonly verbSources?: readonly VerbSource[];
  readonly listeners?: readonly Listener[];
  readonly timers?: readonly Timer[];
  readonly jobs?: readonly JobKind[];
  readonly modes?: readonly ModeKind[];
  readonly realms?: readonly Realm[];
  readonly traits?: readonly TraitKey[];
  readonly settings?: readonly Setting[];
  /** Objects that any world can place. */
  readonly prototypes?: readonly ObjectDef[];
  readonly helps?: readonly HelpDef[];
  /** What it gives effect to, as names by kind, such as `spell` or `room flag`. `check` reports what nothing does. */
  readonly understands?: Readonly<Record<string, readonly string[]>>;
}
