import type { ChartedRoom } from '../../../../server/protocol/panels.ts';

export interface Step {
  readonly from: number;
  readonly direction: string;
  readonly to: number;
}

/** For each room that can be reached through these rooms, nearest first, the last step of a shortest way there. */
export function lastSteps(rooms: readonly ChartedRoom[], start: number): ReadonlyMap<number, Step> {
  const known = new Map(rooms.map((room) => [room.num, room]));
  const steps = new Map<number, Step>();
  const queue = [start];
  for (const from of queue) {
    for (const [direction, to] of Object.entries(known.get(from)?.exits ?? {})) {
      if (to === start || steps.has(to) || !known.has(to)) continue;
      steps.set(to, { from, direction, to });
      queue.push(to);
    }
  }
  return steps;
}

export function routeTo(steps: ReadonlyMap<number, Step>, goal: number): Step[] {
  const route = [];
  for (let step = steps.get(goal); step; step = steps.get(step.from)) route.push(step);
  return route.toReversed();
}
