import type { ScrollView } from '../../protocol/scene-views.ts';
import { rowsOfScroll } from '../../protocol/star-scroll.ts';
import { finiteWidth, type Display } from '../display.ts';
import { drawing, drawingIn } from '../drawing.ts';
import type { Form } from '../form.ts';
import { wrap } from '../wrap.ts';

interface Frame {
  readonly lines: readonly string[];
  readonly isSky: boolean;
}

/** The last column stays empty, because some terminals start a new line as soon as it is filled. */
export function scrollFrames(view: ScrollView, display: Display): Frame[] {
  const narrowed = { ...display, width: finiteWidth(display) - 1 };
  const frames = rowsOfScroll(view, narrowed.width).map((row) => {
    if ('scene' in row) return { lines: drawing(row.scene, narrowed), isSky: false };
    const stars = drawingIn(display.charset, row.stars);
    return { lines: [stars.trimEnd()], isSky: true };
  });
  return [...frames, { lines: wrap(view.caption, display), isSky: false }];
}

export const scroll: Form<ScrollView> = {
  drawn: (view, display) => scrollFrames(view, display).flatMap((frame) => frame.lines),
  spoken: (view) => [view.caption],
};
