import { LINK_COUNT } from './fields.ts';

export const BLOCKED = -1;

function flood(size: number, start: number, neighbours: (location: number) => Iterable<number>): Uint8Array {
  const reached = new Uint8Array(size);
  reached[start] = 1;
  const queue = [start];
  for (const location of queue) {
    for (const next of neighbours(location)) {
      if (next === BLOCKED || reached[next]) continue;
      reached[next] = 1;
      queue.push(next);
    }
  }
  return reached;
}

/** Marks the locations that can be reached from the start, and those that lead to it. Each has four of `links`. */
export function routes(links: Int32Array, start: number): { fromStart: Uint8Array; toStart: Uint8Array } {
  const size = links.length / LINK_COUNT;
  // The links into each location, as chains through two flat arrays.
  const latestInto = new Int32Array(size).fill(BLOCKED);
  const earlier = new Int32Array(links.length);
  links.forEach((target, link) => {
    if (target === BLOCKED) return;
    earlier[link] = latestInto[target] ?? BLOCKED;
    latestInto[target] = link;
  });
  function* sources(location: number): Generator<number> {
    for (let link = latestInto[location] ?? BLOCKED; link !== BLOCKED; link = earlier[link] ?? BLOCKED) {
      yield Math.floor(link / LINK_COUNT);
    }
  }
  return {
    fromStart: flood(size, start, (location) => links.subarray(location * LINK_COUNT, (location + 1) * LINK_COUNT)),
    toStart: flood(size, start, sources),
  };
}
