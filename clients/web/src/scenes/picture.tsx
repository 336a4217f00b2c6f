import type { VNode } from 'preact';
import type { PictureView, ScrollView } from '../../../../server/protocol/scene-views.ts';
import { rowsOfScroll } from '../../../../server/protocol/star-scroll.ts';
import { plain, type Text } from '../../../../server/protocol/text.ts';
import { Spans } from '../text/spans.tsx';
import { Stars } from './stars.tsx';

const STILL = { width: 79, rows: 30 };

export function Art({ text }: { text: Text }): VNode {
  const lines = plain(text).split('\n');
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 1);
  return (
    <pre class="art" style={{ '--width': width }} aria-hidden="true">
      <Spans text={text} />
    </pre>
  );
}

export function Picture({ view }: { view: PictureView }): VNode {
  return (
    <figure class="picture">
      <Art text={view.art} />
      <figcaption>{view.caption}</figcaption>
    </figure>
  );
}

/** What a star scroll leaves in the transcript: its scene, against the thickest of its sky. */
export function StillSky({ view }: { view: ScrollView }): VNode {
  return (
    <figure class="picture">
      <div class="night still" aria-hidden="true">
        <Stars layer="far" rows={rowsOfScroll(view, STILL.width).slice(0, STILL.rows)} width={STILL.width} />
        <Art text={view.scene} />
      </div>
      <figcaption>{view.caption}</figcaption>
    </figure>
  );
}
