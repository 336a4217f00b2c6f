import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Link } from './link.ts';
import { saveState, takeSavedState } from './saved-state.ts';
import { reduce, type Change, type State } from './state.ts';

interface Session {
  readonly state: State;
  readonly dispatch: (change: Change) => void;
  readonly link: Link;
}

function socketAddress(): string {
  const address = new URL('ws', location.href);
  address.protocol = address.protocol.replace('http', 'ws');
  return address.href;
}

/** The page's state and the link that feeds it, both carried across a refresh. */
export function useSession(): Session {
  const [state, setState] = useState(takeSavedState);
  // Ahead of `state` until the next drawing, which a page that is unloading never gets.
  const latest = useRef(state);
  const dispatch = (change: Change): void => setState((latest.current = reduce(latest.current, change)));
  const link = useMemo(() => new Link(socketAddress(), dispatch, state.bookmark), []);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const save = (): void => saveState(latest.current);
    addEventListener('pagehide', save, { signal });
    addEventListener('online', () => link.hurry(), { signal });
    // A phone may discard a hidden page with no further warning.
    document.addEventListener('visibilitychange', () => (document.hidden ? save() : link.hurry()), { signal });
    link.connect();
    return () => {
      listening.abort();
      link.close();
    };
  }, []);

  return { state, dispatch, link };
}
