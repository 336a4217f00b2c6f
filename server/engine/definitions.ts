import type { Text } from '../protocol/text.ts';

/** `area:label`. Rooms, objects and creatures each have their own ids. */
export type DefId = string;
/** An id, or a bare label that some other area is expected to define. It may lead nowhere. */
export type Ref = string;
export type DefKind = 'room' | 'object' | 'mobile';

/** Five 32-bit integers. */
export type Values = readonly [number, number, number, number, number];
export const NO_VALUES: Values = [0, 0, 0, 0, 0];

/** Data that belongs to a feature, by trait name and as the builder wrote it. See `trait`. */
export type Traits = Readonly<Record<string, unknown>>;

export const DIRECTIONS = [
  'north',
  'east',
  'south',
  'west',
  'up',
  'down',
  'northeast',
  'northwest',
  'southeast',
  'southwest',
] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const DOOR_STATES = ['open', 'closed', 'locked'] as const;
export type DoorState = (typeof DOOR_STATES)[number];

export const PRONOUNS = ['they', 'he', 'she', 'it'] as const;
export type Pronouns = (typeof PRONOUNS)[number];

/** The realm of areas that name none. */
export const DEFAULT_REALM = 'town';

/** Something that an area's source had and that no rule uses, as it was written. */
export interface KeptDef {
  readonly name: string;
  readonly text: string;
}

/** Scenery that can be looked at by its keywords. */
export interface DetailDef {
  readonly keywords: readonly string[];
  readonly text: Text;
}

/** A door, or a container's lid. */
export interface DoorDef {
  readonly starts: DoorState;
  readonly key?: Ref;
  /** Such as `pickproof` or `no-pass`. */
  readonly flags: readonly string[];
}

export interface ExitDef {
  readonly direction: Direction;
  /** Absent on an exit that is only there to be looked at. */
  readonly to?: Ref;
  readonly description?: Text;
  /** What its door answers to. The first is the door's name. */
  readonly keywords?: readonly string[];
  readonly door?: DoorDef;
  /** Such as `hidden`, `secret` or `fly`. */
  readonly flags?: readonly string[];
  readonly kept?: readonly KeptDef[];
}

/** A way on that is taken with `enter NAME`. */
export interface EntranceDef {
  readonly name: string;
  /** A room, or the id of an area, which means its start. */
  readonly to: Ref;
}

// A world can have a million rooms, so all that a plain room lacks is optional.
export interface RoomDef {
  readonly id: DefId;
  readonly name: Text;
  readonly description: Text;
  readonly exits: readonly ExitDef[];
  readonly entrances?: readonly EntranceDef[];
  readonly details?: readonly DetailDef[];
  readonly flags?: readonly string[];
  readonly terrain?: string;
  /** Regeneration, as a percentage of the usual. */
  readonly healRate?: number;
  readonly manaRate?: number;
  readonly clan?: string;
  readonly owner?: string;
  /** The most characters that it holds. */
  readonly capacity?: number;
  /** Where it sends those who stay in it for that long. */
  readonly teleport?: { readonly to: Ref; readonly seconds: number };
  readonly programs?: readonly ProgramUse[];
  readonly kept?: readonly KeptDef[];
  readonly traits?: Traits;
}

/** What objects and creatures have in common. */
export interface ThingDef {
  readonly id: DefId;
  /** In lower case. The words of `name` serve too. */
  readonly keywords: readonly string[];
  /** As it stands in a sentence: "a brass lamp". */
  readonly name: Text;
  /** The line that shows it in a room. */
  readonly roomLine?: Text;
  readonly description?: Text;
  readonly flags?: readonly string[];
  readonly level?: number;
  readonly material?: string;
  readonly programs?: readonly ProgramUse[];
  readonly kept?: readonly KeptDef[];
  readonly traits?: Traits;
}

export interface ModifierDef {
  /** Such as `strength` or `hitroll`. */
  readonly stat: string;
  readonly amount: number;
  /** Flags that it adds to one of the wearer's sets. */
  readonly grants?: { readonly set: string; readonly flags: readonly string[] };
}

export interface ObjectDef extends ThingDef {
  /** Such as `container`, `key` or `weapon`. It gives the values their meaning. */
  readonly type: string;
  readonly values: Values;
  /** Values that are names, by position: a weapon's class and attack, a liquid, spells. Their number is 0. */
  readonly valueNames?: readonly (string | null)[];
  readonly portable: boolean;
  /** On a container that can be closed. */
  readonly lid?: DoorDef;
  readonly details?: readonly DetailDef[];
  readonly wear?: readonly string[];
  /** In tenths of a pound. */
  readonly weight?: number;
  readonly cost?: number;
  /** From 0 to 100. */
  readonly condition?: number;
  readonly modifiers?: readonly ModifierDef[];
}

export interface DiceDef {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
}

export interface ProgramUse {
  readonly trigger: string;
  readonly program: Ref;
  readonly argument: string;
}

export const MOBILE_FLAG_SETS = [
  'flags',
  'affects',
  'offence',
  'immune',
  'resist',
  'vulnerable',
  'form',
  'parts',
] as const;
export type MobileFlagSet = (typeof MOBILE_FLAG_SETS)[number];

export interface MobileDef extends ThingDef, Readonly<Partial<Record<MobileFlagSet, readonly string[]>>> {
  readonly sex?: 'none' | 'male' | 'female' | 'either';
  readonly race?: string;
  /** Flags that its race would give, but that it lacks. */
  readonly without?: Readonly<Partial<Record<MobileFlagSet, readonly string[]>>>;
  readonly alignment?: number;
  readonly group?: number;
  readonly hitroll?: number;
  readonly hitPoints?: DiceDef;
  readonly mana?: DiceDef;
  readonly damage?: DiceDef;
  readonly attack?: string;
  /** Against piercing, bashing, slashing and all else. Lower is better, and 100 is bare skin. */
  readonly armour?: readonly [number, number, number, number];
  readonly startPosition?: string;
  readonly defaultPosition?: string;
  readonly wealth?: number;
  readonly size?: string;
}

/** Steps that run in order. `give` serves the creature that the step before it made. */
export type ResetDef = {
  /** It runs only if the step before it succeeded. */
  readonly ifPrevious?: boolean;
} & (
  | {
      readonly kind: 'mobile';
      readonly mobile: Ref;
      readonly room: Ref;
      readonly roomLimit: number;
      readonly worldLimit?: number;
    }
  | {
      readonly kind: 'object';
      readonly object: Ref;
      readonly room: Ref;
      readonly count: number;
      readonly worldLimit?: number;
    }
  | {
      readonly kind: 'contents';
      readonly object: Ref;
      readonly container: Ref;
      readonly count: number;
      readonly worldLimit?: number;
    }
  | { readonly kind: 'give'; readonly object: Ref; readonly slot?: string; readonly worldLimit?: number }
  | { readonly kind: 'door'; readonly room: Ref; readonly direction: Direction; readonly state: DoorState }
  | { readonly kind: 'shuffle'; readonly room: Ref; readonly directions: number }
  | { readonly kind: 'remove'; readonly object: Ref; readonly room: Ref }
  /** A command that no rule runs, as it was written. */
  | { readonly kind: 'kept'; readonly text: string }
);

export interface ShopDef {
  readonly keeper: Ref;
  /** The types of object that it buys. */
  readonly buys: readonly string[];
  /** What a customer pays and is paid, as percentages of the cost. */
  readonly buyPercent: number;
  readonly sellPercent: number;
  readonly opens: number;
  readonly closes: number;
  /** A second spell of trading each day. */
  readonly secondHours?: { readonly opens: number; readonly closes: number };
  /** The only rooms in which the keeper trades. Anywhere otherwise. */
  readonly rooms?: readonly Ref[];
  /** What it never runs out of. Otherwise that is whatever resets give the keeper. */
  readonly products?: readonly Ref[];
  /** Whom it will not serve: `good`, `evil`, `neutral`, or a class. */
  readonly refuses?: readonly string[];
  readonly kept?: readonly KeptDef[];
}

export interface SpecialDef {
  readonly mobile: Ref;
  readonly behaviour: string;
}

export interface ProgramDef {
  readonly id: DefId;
  readonly code: string;
  /** SMAUG's language, which is also Merc's. ROM's otherwise. */
  readonly dialect?: 'smaug';
}

export interface HelpDef {
  /** In lower case; one may be several words. The page `greeting` is shown at login. */
  readonly keywords: readonly string[];
  readonly text: Text;
  /** The lowest level that may read it. From 52 up it is for staff. */
  readonly level?: number;
  readonly untitled?: boolean;
}

/** Sentence templates with the slots `actor` and `target`, for each kind of viewer. */
export interface SocialScene {
  readonly actor?: Text;
  readonly target?: Text;
  readonly others?: Text;
}

export interface SocialDef {
  readonly name: string;
  readonly alone: SocialScene;
  readonly atTarget?: SocialScene;
  readonly atSelf?: SocialScene;
  readonly notFound?: Text;
}

/** Where an area was read from. The rules look at nothing here but the fingerprint. */
export interface AreaSource {
  /** Such as `harbour.are`: relative to the folder that was named, if one was. */
  readonly file: string;
  readonly format: string;
  /** Changes whenever the file's content does. */
  readonly fingerprint: string;
}

export interface AreaDef {
  readonly id: string;
  readonly source: AreaSource;
  /** The first and last line in the file of each piece of code, by `trait.name`. Like `source`, it defines nothing. */
  readonly codeLines?: Readonly<Record<string, readonly [number, number]>>;
  readonly name: Text;
  readonly credits?: string;
  readonly builders?: string;
  readonly security?: number;
  /** Its labels are vnums: unique across all such areas, which refer to each other by them. */
  readonly numbered?: boolean;
  readonly vnums?: readonly [number, number];
  readonly realm: string;
  /** Where a visitor arrives. The first room otherwise. */
  readonly start?: DefId;
  /** New characters begin at this area's start. */
  readonly startsWorld?: boolean;
  /** Closed to players until it is published. */
  readonly draft?: boolean;
  /** Minutes between resets, with nobody in the area and with somebody. Absent: things are placed once. */
  readonly resetMinutes?: { readonly empty: number; readonly occupied: number };
  /** While a player is in the area, a reset puts nothing on its floors or into its containers. */
  readonly restocksUnseen?: boolean;
  /** A reset that is due waits until the last player has left. */
  readonly resetsOnlyEmpty?: boolean;
  /** As in CircleMUD, a reset does just what its steps say: no limit is ever passed, and other doors stay as they are. */
  readonly strictResets?: boolean;
  readonly rooms: readonly RoomDef[];
  readonly objects: readonly ObjectDef[];
  readonly mobiles: readonly MobileDef[];
  readonly resets: readonly ResetDef[];
  readonly shops: readonly ShopDef[];
  readonly specials: readonly SpecialDef[];
  readonly programs: readonly ProgramDef[];
  readonly helps: readonly HelpDef[];
  readonly socials: readonly SocialDef[];
  readonly kept?: readonly KeptDef[];
  readonly traits?: Traits;
}

export function areaIdOf(id: DefId): string {
  return id.slice(0, id.lastIndexOf(':'));
}

export function labelOf(id: DefId): string {
  return id.slice(id.lastIndexOf(':') + 1);
}
