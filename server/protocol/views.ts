import type { BoardView } from './board-view.ts';
import type { GridView, MenuView, MineChangeView, MineView } from './mine-views.ts';
import type { MapView, PictureView, ScrollView } from './scene-views.ts';
import type { TabletopView } from './tabletop-view.ts';
import type { Text } from './text.ts';

export interface ViewBase {
  /** The kind of message (`speech`, `movement`, `help`...), by which a client can sort or silence it. */
  readonly topic: string;
  /** Only refreshes a panel. A client that has just a stream of text leaves it out. */
  readonly aside?: boolean;
}

/** One sentence from the viewer's side, with its participants marked as spans. */
export interface SentenceView extends ViewBase {
  readonly kind: 'sentence';
  readonly text: Text;
  /** Where somebody speaks: `say`, `tell`, `group` or a channel's name, and who, as this viewer knows them. */
  readonly chat?: { readonly channel: string; readonly talker: string };
}

export interface PageView extends ViewBase {
  readonly kind: 'page';
  readonly title?: Text;
  readonly text: Text;
}

export interface ListView extends ViewBase {
  readonly kind: 'list';
  readonly title: Text;
  readonly items: readonly Text[];
}

export interface TableView extends ViewBase {
  readonly kind: 'table';
  readonly title?: Text;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Text[])[];
}

export interface ExitSight {
  readonly direction: string;
  readonly closed?: boolean;
}

/** Something present in a room. Alike things share one entry. */
export interface Sight {
  /** Names it in a command, as in `look #12`. */
  readonly ref: string;
  readonly name: Text;
  /** The line that shows it. Absent where the description already tells of it. */
  readonly line?: Text;
  readonly count?: number;
}

export interface RoomView extends ViewBase {
  readonly kind: 'room';
  readonly id: string;
  readonly name: Text;
  /** The description stands without the name above it. */
  readonly untitled?: boolean;
  readonly description: Text;
  readonly exits: readonly ExitSight[];
  /** Ways on that are taken with `enter NAME`. */
  readonly entrances: readonly string[];
  readonly objects: readonly Sight[];
  readonly characters: readonly Sight[];
}

/** A room's exits as they are now, as when a door has been opened. */
export interface ExitsView extends ViewBase {
  readonly kind: 'exits';
  readonly room: string;
  readonly exits: readonly ExitSight[];
}

/** All that the world shows a player. Every kind has an ANSI, an ASCII, a spoken and a browser form. */
export type View =
  | SentenceView
  | PageView
  | ListView
  | TableView
  | RoomView
  | ExitsView
  | BoardView
  | TabletopView
  | MapView
  | PictureView
  | ScrollView
  | MineView
  | MineChangeView
  | GridView
  | MenuView;

export interface Prompt {
  readonly text: string;
  /** The answer is a password: hide it, and keep it out of any history. */
  readonly secret?: boolean;
  /** A terminal should send each key as it is pressed, as the line `key NAME`. */
  readonly keys?: boolean;
  /** The latest view of this kind lies over the others, and has the keys. */
  readonly overlay?: 'grid' | 'menu';
}

export function isSamePrompt(a: Prompt, b: Prompt): boolean {
  return a.text === b.text && a.secret === b.secret && a.keys === b.keys && a.overlay === b.overlay;
}

export const CHARSETS = ['utf-8', 'cp437', 'latin-1', 'ascii'] as const;
export type Charset = (typeof CHARSETS)[number];

/** How many colours a terminal has. `true` is any colour at all. */
export const COLOUR_DEPTHS = ['16', '256', 'true'] as const;
export type ColourDepth = (typeof COLOUR_DEPTHS)[number];

/** A player's own settings. Each one that is set wins over what the client reports. */
export interface Preferences {
  readonly colour?: boolean;
  /** Counts only while there is colour. */
  readonly depth?: ColourDepth;
  readonly charset?: Charset;
  readonly width?: number;
  readonly reader?: boolean;
  /** Whether long text waits after each windowful, or after this many lines. */
  readonly paging?: boolean | number;
  /** The topics that are not shown in full, by the names in `TOPICS`. */
  readonly topics?: Readonly<Record<string, 'short' | 'off'>>;
}

export const PAGING_RANGE = { min: 5, max: 200 } as const;

export const WIDTH_RANGE = { min: 20, max: 250, usual: 80 } as const;
