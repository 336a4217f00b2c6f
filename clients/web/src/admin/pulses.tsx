import type { VNode } from 'preact';

const PULSE_MS = 250;
const SLOTS = 240;
const SCALES = [1, 2, 5, 10, 20, 50, 100, PULSE_MS];

const shown = (milliseconds: number): string => `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;

export function Pulses({ pulses }: { pulses: readonly number[] }): VNode {
  const sorted = pulses.toSorted((a, b) => a - b);
  const [median, slowest] = [sorted[sorted.length >> 1] ?? 0, sorted.at(-1) ?? 0];
  const top = SCALES.find((scale) => scale >= slowest) ?? Math.ceil(slowest / PULSE_MS) * PULSE_MS;
  const late = pulses.filter((time) => time > PULSE_MS).length;
  const bars = (isDrawn: (time: number) => boolean): string =>
    pulses
      .map((time, index) =>
        isDrawn(time) ? `M${SLOTS - pulses.length + index} 100v${(-100 * time) / top}h1V100z` : '',
      )
      .join('');
  return (
    <section class="card" aria-labelledby="pulses">
      <h3 id="pulses">Pulse times</h3>
      <dl class="figures">
        <div>
          <dt>Typical</dt>
          <dd>{shown(median)}</dd>
        </div>
        <div>
          <dt>Slowest</dt>
          <dd>{shown(slowest)}</dd>
        </div>
        <div>
          <dt>Late</dt>
          <dd class={late > 0 ? 'error' : undefined}>{late}</dd>
        </div>
      </dl>
      <div class="pulses" role="img" aria-label={`Chart of the last minute’s pulses, from 0 to ${top} ms`}>
        <span>{top} ms</span>
        <svg viewBox={`0 0 ${SLOTS} 100`} preserveAspectRatio="none">
          <path d={bars((time) => time <= PULSE_MS)} />
          <path class="late" d={bars((time) => time > PULSE_MS)} />
        </svg>
        <span>a minute ago</span>
        <span>now</span>
      </div>
      <p class="hint">
        The world moves on four times a second. Players feel lag when a pulse takes over {PULSE_MS} ms.
      </p>
    </section>
  );
}
