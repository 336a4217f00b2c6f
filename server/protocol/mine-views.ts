import type { Action } from './board-view.ts';
import type { Text } from './text.ts';
import type { ViewBase } from './views.ts';

/** Each kind of cell, and the character that stands for it in a view. */
export const CELL_CODES = {
  sky: ' ',
  cave: '.',
  grass: '"',
  dirt: ':',
  stone: '#',
  treasure: '*',
  mantle: '=',
} as const;
export type CellKind = keyof typeof CELL_CODES;

export const TOOLS = ['hand', 'pickaxe', 'drill', 'tnt'] as const;
export type Tool = (typeof TOOLS)[number];

/** From 0, with row 0 at the top. */
export type Spot = readonly [column: number, row: number];

export interface MinerSight {
  readonly ref: string;
  readonly name: string;
  readonly at: Spot;
  readonly facing: 'left' | 'right';
  readonly stance: 'standing' | 'climbing' | 'hooked';
  /** The side of the block that a hooked miner hangs from. */
  readonly hook?: 'left' | 'right' | 'up';
  readonly tool: Tool;
}

/** What the viewer knows of their own miner. */
export interface MinerStatus {
  readonly ref: string;
  readonly profile: string;
  readonly power: number;
  readonly mostPower: number;
  /** Of the tool in hand. */
  readonly charge: number;
  /** The depth band, from 1. */
  readonly band: number;
  /** Enter has been pressed, and the tool waits for a direction. */
  readonly aiming?: boolean;
  /** All of this and the stance, in one line of words. */
  readonly line: string;
}

/** The whole mine on arrival, or the part around the viewer after a typed command. */
export interface MineView extends ViewBase {
  readonly kind: 'mine';
  readonly width: number;
  readonly height: number;
  /** Where `rows` begins. */
  readonly origin: Spot;
  readonly rows: readonly string[];
  /** Everyone in the mine. */
  readonly miners: readonly MinerSight[];
  readonly status: MinerStatus;
  /** The surroundings in words, a record a line. */
  readonly spoken: readonly string[];
}

/** One stage of an action, for a client that animates. */
export type Motion =
  /** Through each of these cells in turn. `run` is twice as fast as the others, and `drill` opens each as it goes. */
  | { readonly kind: 'walk' | 'fall' | 'drill' | 'run'; readonly ref: string; readonly path: readonly Spot[] }
  | { readonly kind: 'swing'; readonly ref: string; readonly at: Spot }
  | { readonly kind: 'fuse'; readonly at: Spot }
  | { readonly kind: 'blast'; readonly at: Spot; readonly cells: readonly Spot[] };

/** What one action changed. Bystanders get it as an aside, without `status` or `spoken`. */
export interface MineChangeView extends ViewBase {
  readonly kind: 'mine-change';
  /** Each with its new code. */
  readonly cells: readonly (readonly [column: number, row: number, code: string])[];
  /** Those who are new or changed, as they end up. */
  readonly miners: readonly MinerSight[];
  readonly gone: readonly string[];
  /** In order. Neighbouring motions of different miners happen together. */
  readonly motions: readonly Motion[];
  readonly status?: MinerStatus;
  readonly spoken?: readonly string[];
}

/** As `#rrggbb`. */
export interface GridColours {
  readonly text: string;
  readonly plain: string;
  readonly input: string;
  readonly highlight: string;
  readonly highlightedInput: string;
}

export const GRID_COLOURS: GridColours = {
  text: '#0a1a4a',
  plain: '#fff6dc',
  input: '#8ff0f5',
  highlight: '#ffe94d',
  highlightedInput: '#8df08d',
};

/** A sum, with a character in each cell. */
export interface GridView extends ViewBase {
  readonly kind: 'grid';
  readonly title: string;
  readonly width: number;
  /** Each is `width` long. A space is a blank cell, or an empty input. */
  readonly rows: readonly string[];
  /** Like `rows`: `?` marks a cell that takes input, and `^` an optional carry. */
  readonly inputs: readonly string[];
  readonly cursor: Spot;
  readonly colours: GridColours;
  /** What to do now, or a hint. */
  readonly message: string;
  /** The step in words; after a key, just what that key changed. */
  readonly spoken: readonly string[];
}

/** A sheet that lies over the map: lines to read, then things to choose. */
export interface MenuView extends ViewBase {
  readonly kind: 'menu';
  readonly title: string;
  readonly lines: readonly Text[];
  readonly items: readonly Action[];
  /** An index into `items`. */
  readonly selected: number;
  /** A name that is being typed, a key at a time. */
  readonly entry?: string;
}
