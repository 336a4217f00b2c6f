import { BUCKETS_MS, type Durations } from '../../protocol/measures.ts';

export interface Sample {
  readonly metricName?: string;
  readonly labels: Readonly<Record<string, string | number>>;
  readonly value: number;
}

/** A metric as plain data, in the form in which prom-client takes one from another process. */
export interface Family {
  readonly name: string;
  readonly help: string;
  readonly type: 'counter' | 'gauge' | 'histogram';
  readonly aggregator: 'sum';
  readonly values: readonly Sample[];
}

const PREFIX = 'mudwright_';

function family(type: Family['type'], name: string, help: string, values: number | readonly Sample[]): Family {
  const samples = typeof values === 'number' ? [{ labels: {}, value: values }] : values;
  return { name: PREFIX + name, help, type, aggregator: 'sum', values: samples };
}

/** A sample for each value that is known. */
export function by(label: string, values: Readonly<Record<string, number | undefined>>): Sample[] {
  return Object.entries(values).flatMap(([key, value]) =>
    value === undefined ? [] : { labels: { [label]: key }, value },
  );
}

export function gauge(name: string, help: string, values: number | readonly Sample[]): Family {
  return family('gauge', name, help, values);
}

export function counter(name: string, help: string, values: number | readonly Sample[]): Family {
  return family('counter', name, help, values);
}

export function histogram(name: string, help: string, { counts, totalMs }: Durations): Family {
  let soFar = 0;
  const buckets = counts.map((count, bucket) => {
    const bound = BUCKETS_MS[bucket];
    const le = bound === undefined ? '+Inf' : bound / 1000;
    return { metricName: `${PREFIX}${name}_bucket`, labels: { le }, value: (soFar += count) };
  });
  return family('histogram', name, help, [
    ...buckets,
    { metricName: `${PREFIX}${name}_sum`, labels: {}, value: totalMs / 1000 },
    { metricName: `${PREFIX}${name}_count`, labels: {}, value: soFar },
  ]);
}

export interface Exposition {
  readonly type: string;
  readonly text: string;
}

export async function expose(families: readonly Family[]): Promise<Exposition> {
  // Most servers are never scraped, and need not pay for loading it.
  const { AggregatorRegistry } = await import('prom-client');
  const registry = AggregatorRegistry.aggregate([families]);
  return { type: registry.contentType, text: await registry.metrics() };
}
