import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { keepFocus } from '../controls.ts';
import type { Entry } from '../session/state.ts';
import '../styles/search.css';
import { Search } from './search.tsx';
import { formOf } from './views.tsx';

/** Zoomed pages scroll by fractions of a pixel, and a finger rarely stops on the very end. */
const NEAR_END_PX = 24;
const RUN_LENGTH = 32;

function drawEntry(entry: Entry): VNode {
  if ('echo' in entry) {
    return (
      <p class="echo" data-entry={entry.id} aria-live="off">
        {entry.echo}
      </p>
    );
  }
  return (
    <div
      data-entry={entry.id}
      data-kind={entry.view.kind}
      data-topic={entry.view.topic}
      aria-live={entry.missed ? 'off' : undefined}
    >
      {formOf(entry.view)}
    </div>
  );
}

/** An entry never changes, so it is drawn once however long the transcript grows. */
function DrawnOnce({ entry }: { entry: Entry }): VNode {
  return useMemo(() => drawEntry(entry), [entry]);
}

/** Consecutive entries. A new line changes only the first run and the last, so the rest are passed over whole. */
function Run({ entries }: { entries: readonly Entry[] }): VNode {
  return useMemo(
    () => (
      <>
        {entries.map((entry) => (
          <DrawnOnce key={entry.id} entry={entry} />
        ))}
      </>
    ),
    [entries[0], entries.at(-1)],
  );
}

function drawRuns(entries: readonly Entry[]): VNode[] {
  const runs = new Map<number, Entry[]>();
  for (const entry of entries) {
    const key = Math.floor(entry.id / RUN_LENGTH);
    const run = runs.get(key);
    if (run) run.push(entry);
    else runs.set(key, [entry]);
  }
  return [...runs].map(([key, run]) => <Run key={key} entries={run} />);
}

interface Props {
  readonly entries: readonly Entry[];
  readonly searching: boolean;
  readonly onSearchEnd: () => void;
}

export function Transcript({ entries, searching, onSearchEnd }: Props): VNode {
  const list = useRef<HTMLDivElement>(null);
  const log = useRef<HTMLDivElement>(null);
  const reader = useRef({ following: true, top: 0, width: 0 });
  const [behind, setBehind] = useState(false);
  const lastEcho = entries.findLast((entry) => 'echo' in entry);

  function noteScroll(): void {
    if (!log.current) return;
    const { scrollTop, scrollHeight, clientHeight, clientWidth } = log.current;
    // New text or a new width also puts the end out of sight. Only going up means that the reader has left it.
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) reader.current.following = true;
    else if (scrollTop < reader.current.top && clientWidth === reader.current.width) reader.current.following = false;
    reader.current.top = scrollTop;
    reader.current.width = clientWidth;
    setBehind(!reader.current.following);
  }

  function goToEnd(): void {
    log.current?.scrollTo({ top: log.current.scrollHeight });
    noteScroll();
  }

  function follow(): void {
    if (reader.current.following) goToEnd();
  }

  useLayoutEffect(goToEnd, [lastEcho]);
  useLayoutEffect(follow, [entries]);
  useLayoutEffect(() => (searching ? undefined : goToEnd()), [searching]);
  useLayoutEffect(() => {
    // A board opening, a phone's keyboard and a late font all move the end.
    const observer = new ResizeObserver(follow);
    for (const box of [log.current, list.current]) if (box) observer.observe(box);
    document.fonts.addEventListener('loadingdone', follow);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', follow);
    };
  }, []);

  const drawn = useMemo(() => drawRuns(entries), [entries]);

  return (
    <>
      {searching && <Search within={list} onClose={onSearchEnd} />}
      <div class="transcript">
        <div
          ref={log}
          class="log"
          role="log"
          aria-live="polite"
          aria-label="Game text"
          tabindex={0}
          onScroll={noteScroll}
        >
          <div ref={list} class="entries">
            {drawn}
          </div>
        </div>
        {behind && (
          <button type="button" class="latest" onMouseDown={keepFocus} onClick={goToEnd}>
            Go to the latest
          </button>
        )}
      </div>
    </>
  );
}
