import { INITIAL_STATE, type State } from './state.ts';

const KEY = 'mudwright.state';
/** The bundle's name changes with its content, and another build's state may have another shape. */
const BUILD = import.meta.url;

function isOurs(saved: unknown): saved is { readonly state: State } {
  return typeof saved === 'object' && saved !== null && 'build' in saved && saved.build === BUILD;
}

/** Keeps what the page shows for the other side of a refresh. Nothing is kept of a player who has left. */
export function saveState(state: State): void {
  const arcade = { ...state.arcade, happenings: [], announcements: [], lastAct: undefined, invited: false };
  const still: State = { ...state, link: 'connecting', recognised: false, scroll: undefined, arcade };
  try {
    sessionStorage.removeItem(KEY);
    if (state.player !== undefined) sessionStorage.setItem(KEY, JSON.stringify({ build: BUILD, state: still }));
  } catch {
    // Storage is full or forbidden. The token, if it was kept, still brings the character back.
  }
}

/** Serves once, since the state is out of date as soon as play goes on. */
export function takeSavedState(): State {
  try {
    const saved: unknown = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
    sessionStorage.removeItem(KEY);
    return isOurs(saved) ? saved.state : INITIAL_STATE;
  } catch {
    return INITIAL_STATE;
  }
}
