import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { ScrollView } from '../../../../server/protocol/scene-views.ts';
import { rowsOfScroll, STAR_ROW_PAUSE_MS } from '../../../../server/protocol/star-scroll.ts';
import { keepFocus } from '../controls.ts';
import { Art } from './picture.tsx';
import { SKY_CELL, Stars } from './stars.tsx';

/** How long the scene stays, once the sky has come to rest. */
const LINGER_MS = 2200;

/** Plays over the page. The transcript beneath already holds all that a screen reader needs. */
export function NightSky({ view, onEnd }: { view: ScrollView; onEnd: () => void }): VNode | null {
  const width = useMemo(() => Math.floor(innerWidth / SKY_CELL.width) - 1, []);
  const rows = useMemo(() => rowsOfScroll(view, width), [view]);
  const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const sceneAt = rows.findIndex((row) => 'scene' in row);
  const travelMs = (rows.length - 1) * STAR_ROW_PAUSE_MS;

  useLayoutEffect(() => {
    const timer = setTimeout(onEnd, isStill ? 0 : travelMs + LINGER_MS);
    const listening = new AbortController();
    // A phone's keyboard may report only the text.
    for (const type of ['keydown', 'input']) addEventListener(type, onEnd, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [view]);

  if (isStill) return null;
  const timing = {
    '--travel': `${travelMs}ms`,
    '--whole': `${travelMs + LINGER_MS}ms`,
    '--distance': `${sceneAt * SKY_CELL.height}px`,
  };
  return (
    <div class="night playing" style={timing} aria-hidden="true" onMouseDown={keepFocus} onClick={onEnd}>
      <Stars layer="far" rows={rows.slice(0, Math.ceil(innerHeight / SKY_CELL.height))} width={width} />
      <div class="reel">
        <Stars layer="above" rows={rows.slice(0, sceneAt)} width={width} />
        <Art text={view.scene} />
        <p>{view.caption}</p>
        <Stars layer="below" rows={rows.slice(sceneAt + 1)} width={width} />
      </div>
      <button type="button" tabindex={-1}>
        Skip
      </button>
    </div>
  );
}
