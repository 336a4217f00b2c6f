import type { BoardView } from '../../../../server/protocol/board-view.ts';
import type { ScrollView } from '../../../../server/protocol/scene-views.ts';
import type { TabletopView } from '../../../../server/protocol/tabletop-view.ts';
import { counted, type Text } from '../../../../server/protocol/text.ts';
import type { Preferences, Prompt, RoomView, View } from '../../../../server/protocol/views.ts';
import type { Bookmark, ServerEvent } from '../../../../server/protocol/web.ts';
import { arcadeAfter, isOnlySpoken, NO_ARCADE, type ArcadeState } from './arcade.ts';
import { factsAfter, type Facts } from './facts.ts';
import { withoutPassword } from './secrets.ts';

const SCROLLBACK = 1000;
const HISTORY = 200;
const CHAT = 300;

/** `ended` and `outdated` last until the player acts. The others mend themselves. */
export type LinkStatus = 'connecting' | 'open' | 'retrying' | 'ended' | 'outdated';

type Content = { readonly view: View } | { readonly echo: string };
/** A `missed` entry came late, with others, and is not read aloud unasked. */
export type Entry = Content & { readonly id: number; readonly missed?: boolean };

export interface ChatLine {
  /** Rises by one with each line. */
  readonly id: number;
  readonly channel: string;
  readonly talker: string;
  readonly text: Text;
}

/** The face of a game, which stays beside the text for as long as its object or dealer is in the room. */
export type PanelView = BoardView | TabletopView;

export interface State {
  readonly link: LinkStatus;
  /** How much of the session this state has taken in. */
  readonly bookmark?: Bookmark;
  /** Outlasts a dropped link, so that the page holds still while it reconnects. */
  readonly player?: string;
  /** Whether the server has named the player on the present link. */
  readonly recognised: boolean;
  readonly prompt?: Prompt;
  readonly preferences: Preferences;
  readonly entries: readonly Entry[];
  /** Typed commands, oldest first. */
  readonly history: readonly string[];
  readonly room?: RoomView;
  /** The panel of the game that the player was last shown in full. */
  readonly attended?: string;
  readonly panels: readonly PanelView[];
  readonly facts: Facts;
  /** What people have said, oldest first. */
  readonly chat: readonly ChatLine[];
  /** The star scroll that is playing over the page. */
  readonly scroll?: ScrollView;
  readonly arcade: ArcadeState;
}

export type Change =
  | ServerEvent
  | { readonly type: 'dropped' | 'connecting' | 'outdated' | 'scrollEnded' | 'pressed' | 'unsure' }
  | { readonly type: 'reached'; readonly bookmark: Bookmark }
  | { readonly type: 'resumed'; readonly missed: readonly ServerEvent[] }
  | { readonly type: 'typed' | 'clicked'; readonly text: string };

export const INITIAL_STATE: State = {
  link: 'connecting',
  recognised: false,
  preferences: {},
  entries: [],
  history: [],
  panels: [],
  facts: {},
  chat: [],
  arcade: NO_ARCADE,
};

const NOBODY = {
  player: undefined,
  recognised: false,
  room: undefined,
  panels: [],
  facts: {},
  chat: [],
  arcade: NO_ARCADE,
} as const;

function logged(state: State, content: Content): State {
  const id = (state.entries.at(-1)?.id ?? 0) + 1;
  return { ...state, entries: [...state.entries.slice(1 - SCROLLBACK), { ...content, id }] };
}

function withPanels(state: State, view: View): State {
  if (view.kind === 'room') {
    const panels = state.panels.filter((panel) =>
      [...view.objects, ...view.characters].some(({ ref }) => ref === panel.ref),
    );
    return { ...state, room: view, panels };
  }
  if (view.kind === 'exits' && view.room === state.room?.id)
    return { ...state, room: { ...state.room, exits: view.exits } };
  if (view.kind === 'scroll' && !view.aside && !state.preferences.reader) return { ...state, scroll: view };
  if (view.kind === 'board' || view.kind === 'tabletop') {
    const at = state.panels.findIndex(({ ref }) => ref === view.ref);
    const attended = view.aside ? state.attended : view.ref;
    return { ...state, attended, panels: at < 0 ? [...state.panels, view] : state.panels.with(at, view) };
  }
  return state;
}

function showable(state: State, text: string): string {
  return withoutPassword(text, state.player === undefined ? 'greeting' : 'game');
}

function echoed(state: State, text: string): State {
  return text.trim() === '' ? state : logged(state, { echo: showable(state, text) });
}

function remembered(state: State, text: string): State {
  if (text.trim() === '' || showable(state, text) !== text || text === state.history.at(-1)) return state;
  return { ...state, history: [...state.history.slice(1 - HISTORY), text] };
}

function overheard(state: State, view: View): State {
  if (view.kind !== 'sentence' || !view.chat) return state;
  const id = (state.chat.at(-1)?.id ?? 0) + 1;
  return { ...state, chat: [...state.chat.slice(1 - CHAT), { ...view.chat, text: view.text, id }] };
}

function shown(state: State, view: View): State {
  const told = view.aside || isOnlySpoken(state.arcade, view) ? state : logged(state, { view });
  return { ...withPanels(overheard(told, view), view), arcade: arcadeAfter(state.arcade, view) };
}

function prompted(state: State, prompt: Prompt): State {
  const { arcade } = state;
  // A menu that opens again is read out in full, and an arrival that comes unasked leaves the focus alone.
  const menu = prompt.overlay === 'menu' ? arcade.menu : undefined;
  const lastAct = arcade.lastAct === 'outside' ? undefined : arcade.lastAct;
  // A prompt with no login before it means that the token was not taken.
  return { ...state, arcade: { ...arcade, menu, lastAct }, ...(state.recognised ? {} : NOBODY), link: 'open', prompt };
}

function commanded(state: State): State {
  const { arcade, player } = state;
  const lastAct = player === undefined || arcade.picture ? undefined : 'outside';
  return { ...state, arcade: { ...arcade, lastAct, invited: false } };
}

function noted(state: State, text: string): State {
  return logged(state, { view: { kind: 'sentence', topic: 'system', text } });
}

function resumed(before: State, missed: readonly ServerEvent[]): State {
  const lastSeen = before.entries.at(-1)?.id ?? 0;
  const after = missed.reduce(reduce, { ...before, link: 'open', recognised: before.player !== undefined });
  const entries = after.entries.map((entry) => (entry.id > lastSeen ? { ...entry, missed: true } : entry));
  const { happenings, announcements } = before.arcade;
  // What is over is not acted out.
  const state = {
    ...after,
    entries,
    scroll: before.scroll,
    arcade: { ...after.arcade, happenings, announcements, invited: false },
  };
  const count = (entries.at(-1)?.id ?? 0) - lastSeen;
  return count === 0 ? state : noted(state, `Caught up: ${counted(count, 'message')} came while you were away.`);
}

export function reduce(state: State, change: Change): State {
  switch (change.type) {
    case 'view':
      return shown(state, change.view);
    case 'prompt':
      return prompted(state, change.prompt);
    case 'promptChanged':
      return { ...state, prompt: change.prompt };
    case 'session':
      return { ...state, recognised: false };
    case 'resumed':
      return resumed(state, change.missed);
    case 'reached':
      return { ...state, bookmark: change.bookmark };
    case 'unsure':
      return noted(state, 'The last thing that you typed may not have arrived. It was not sent again.');
    case 'loggedIn':
      return { ...state, player: change.name, recognised: true };
    case 'preferences':
      return { ...state, preferences: change.preferences };
    case 'panel':
      return { ...state, facts: factsAfter(state.facts, change.panel) };
    case 'goodbye':
      return {
        ...state,
        ...NOBODY,
        link: 'ended',
        bookmark: undefined,
        prompt: undefined,
        preferences: {},
        history: [],
      };
    case 'dropped':
      return { ...state, link: 'retrying', recognised: false };
    case 'connecting':
    case 'outdated':
      return { ...state, link: change.type };
    case 'scrollEnded':
      return { ...state, scroll: undefined };
    case 'typed':
      return state.prompt?.secret ? state : remembered(echoed(commanded(state), change.text), change.text);
    case 'clicked':
      return echoed(commanded(state), change.text);
    case 'pressed':
      return { ...state, arcade: { ...state.arcade, lastAct: 'key' } };
  }
}
