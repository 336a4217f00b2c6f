import type { Text } from './text.ts';

/** Something that a click can do. The command is a line such as a player could type. */
export interface Offer {
  readonly label: string;
  readonly command: string;
}

export interface PanelThing {
  /** Names it in a command, as in `look #12`. */
  readonly ref: string;
  readonly name: Text;
  readonly count?: number;
  readonly offers: readonly Offer[];
}

export interface Gauge {
  /** `hp`, `mp`, `mv` and `xp` are the usual ones. A realm may have others. */
  readonly key: string;
  readonly label: string;
  readonly value: number;
  readonly max: number;
}

export interface VitalsPanel {
  readonly kind: 'vitals';
  readonly gauges: readonly Gauge[];
}

export interface StatusPanel {
  readonly kind: 'status';
  readonly name: string;
  /** Such as `level`, `class`, `coins` and `position`. */
  readonly facts: readonly { readonly key: string; readonly label: string; readonly value: string | number }[];
  readonly enemy?: { readonly name: string; readonly percent: number };
}

export interface ItemsPanel {
  readonly kind: 'items';
  readonly carried: readonly PanelThing[];
  readonly worn: readonly (PanelThing & { readonly slot: string })[];
}

export interface HerePanel {
  readonly kind: 'here';
  readonly characters: readonly (PanelThing & { readonly player?: boolean })[];
  readonly objects: readonly PanelThing[];
  readonly exits: readonly {
    readonly direction: string;
    readonly closed?: boolean;
    readonly offers: readonly Offer[];
  }[];
}

export interface ChartedRoom {
  /** A positive 32-bit number that stays the same across restarts and reloads. */
  readonly num: number;
  readonly name: string;
  readonly environment: string;
  /** Within its area: x grows to the east, y to the north and z upwards. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** By the direction's full name, the number of the room that it leads to. */
  readonly exits: Readonly<Record<string, number>>;
}

export interface ChartedArea {
  /** As `area` in the panels. No two areas have the same. */
  readonly name: string;
  readonly rooms: readonly ChartedRoom[];
}

/** Sent whenever the room is shown, changed or not. */
export interface LocationPanel {
  readonly kind: 'location';
  readonly area: string;
  readonly room: ChartedRoom;
}

/** The rooms of this area that the player has seen. It replaces the last one, and each `location` adds its room. */
export interface ExploredPanel {
  readonly kind: 'explored';
  readonly area: string;
  readonly rooms: readonly ChartedRoom[];
}

/** The command words that work here, for completion. */
export interface WordsPanel {
  readonly kind: 'words';
  readonly verbs: readonly string[];
}

/** A standing fact about a player's situation. Only clients that ask for its kind get it, and again when it changes. */
export type Panel = VitalsPanel | StatusPanel | ItemsPanel | HerePanel | LocationPanel | ExploredPanel | WordsPanel;
export type PanelKind = Panel['kind'];

export const PANEL_KINDS = [
  'vitals',
  'status',
  'items',
  'here',
  'location',
  'explored',
  'words',
] as const satisfies readonly PanelKind[];
