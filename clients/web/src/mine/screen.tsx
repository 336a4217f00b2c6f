import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Happening } from '../session/arcade.ts';
import { useSize } from '../sheets/use-size.ts';
import { paint } from './painting.ts';
import { advance, enqueue, FRAMES_A_SECOND, sceneOf, type Ground, type Timeline } from './timeline.ts';

interface Props {
  readonly ground: Ground;
  readonly viewer: string | undefined;
  readonly happenings: readonly Happening[];
}

/** A hidden tab's timers crawl, so it would come back to old news. */
function isStill(): boolean {
  return document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function Screen({ ground, viewer, happenings }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = useSize(canvas);
  const timeline = useRef<Timeline>([]);
  const seen = useRef(happenings.at(-1)?.id ?? 0);
  const frames = useRef(0);
  const draw = useRef(() => {});
  draw.current = () => {
    const pen = canvas.current?.getContext('2d', { alpha: false });
    const twinkle = Math.floor(frames.current / FRAMES_A_SECOND);
    if (pen) paint(pen, { scene: sceneOf(ground, timeline.current), viewer, twinkle });
  };

  useLayoutEffect(() => {
    for (const { id, before, change } of happenings.filter((each) => each.id > seen.current)) {
      timeline.current = isStill() ? [] : enqueue(timeline.current, before, change);
      seen.current = id;
    }
    draw.current();
  }, [ground, width, height]);

  useLayoutEffect(() => {
    const timer = setInterval(() => {
      const wasPlaying = timeline.current.length > 0;
      timeline.current = advance(timeline.current);
      const twinkles = !isStill() && ++frames.current % FRAMES_A_SECOND === 0;
      if (wasPlaying || twinkles) draw.current();
    }, 1000 / FRAMES_A_SECOND);
    return () => clearInterval(timer);
  }, []);

  return (
    <canvas
      ref={canvas}
      width={Math.round(width * devicePixelRatio)}
      height={Math.round(height * devicePixelRatio)}
      role="img"
      aria-label="The mine, from the side"
    />
  );
}
