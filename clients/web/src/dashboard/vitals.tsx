import type { VNode } from 'preact';
import { clamp } from '../../../../server/protocol/numbers.ts';
import type { Gauge } from '../../../../server/protocol/panels.ts';
import { capitalise } from '../../../../server/protocol/text.ts';
import type { Facts } from '../session/facts.ts';

function Meter({ gauge, unit }: { gauge: Gauge; unit?: string }): VNode {
  const { key, label, value, max } = gauge;
  const within = clamp(value, 0, max);
  return (
    <div
      class="gauge"
      data-gauge={key}
      role="meter"
      aria-label={capitalise(label)}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={within}
      aria-valuetext={`${value} of ${max}`}
    >
      <span>{capitalise(label)}</span>
      <b>
        {value}
        {unit ?? <small>/{max}</small>}
      </b>
      <i style={{ '--full': `${max > 0 ? (100 * within) / max : 0}%` }} />
    </div>
  );
}

export function Vitals({ facts: { vitals, status } }: { facts: Facts }): VNode | null {
  const gauges = vitals?.gauges ?? [];
  const enemy = status?.enemy;
  if (gauges.length === 0 && !enemy) return null;
  return (
    <section class="vitals" aria-label="Vitals">
      {gauges.map((gauge) => (
        <Meter key={gauge.key} gauge={gauge} />
      ))}
      {enemy && <Meter gauge={{ key: 'enemy', label: enemy.name, value: enemy.percent, max: 100 }} unit="%" />}
    </section>
  );
}
