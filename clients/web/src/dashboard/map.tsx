import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ChartedRoom, LocationPanel } from '../../../../server/protocol/panels.ts';
import { counted } from '../../../../server/protocol/text.ts';
import type { Facts } from '../session/facts.ts';
import { Chart } from './chart.tsx';
import { lastSteps, routeTo } from './route.ts';
import { useWalk } from './use-walk.ts';

/** Cells in sight on each side, at each level of zoom. */
const REACHES = [1.6, 2.6, 4.6, 8.6, 14.6];
const MOST_LISTED = 200;

export function MapPane({ facts, location }: { facts: Facts; location: LocationPanel }): VNode {
  const here = location.room;
  const rooms = facts.explored?.rooms ?? [here];
  const steps = useMemo(() => lastSteps(rooms, here.num), [rooms, here.num]);
  const walk = useWalk(facts);
  const [zoom, setZoom] = useState(1);
  const [pointed, setPointed] = useState<ChartedRoom>();
  const [chosen, setChosen] = useState<number>();
  const goals = useMemo(() => {
    const names = new Map(rooms.map(({ num, name }) => [num, name]));
    return [...steps.keys()]
      .slice(0, MOST_LISTED)
      .map((num) => ({ num, name: names.get(num), far: routeTo(steps, num).length }));
  }, [steps]);
  const goal = goals.find(({ num }) => num === chosen) ?? goals[0];
  const walking = walk.ahead.length > 0;
  const aimed = pointed && rooms.includes(pointed) ? pointed : here;
  const preview = routeTo(steps, aimed.num);
  const distance = preview.length > 0 ? counted(preview.length, 'step') : 'no known way';

  return (
    <>
      <h2>
        Map <small>{location.area}</small>
      </h2>
      <div class="sheet-of-map">
        <Chart
          rooms={rooms}
          here={here}
          reach={REACHES[zoom] ?? 1}
          route={walking ? walk.ahead : preview}
          onPoint={setPointed}
          onPick={({ num }) => walk.follow(routeTo(steps, num))}
        />
        <div class="zoom">
          <button type="button" aria-label="Zoom in" onClick={() => setZoom(Math.max(0, zoom - 1))}>
            +
          </button>
          <button type="button" aria-label="Zoom out" onClick={() => setZoom(Math.min(REACHES.length - 1, zoom + 1))}>
            −
          </button>
        </div>
        <p>{aimed.num === here.num ? here.name : `${aimed.name}: ${distance}`}</p>
      </div>
      <div class="walk">
        <select
          aria-label="Walk to"
          value={goal?.num ?? ''}
          onChange={(event) => setChosen(Number(event.currentTarget.value))}
        >
          {!goal && <option value="">Nowhere known yet</option>}
          {goals.map(({ num, name, far }) => (
            <option key={num} value={num}>
              {name} ({counted(far, 'step')})
            </option>
          ))}
        </select>
        <button
          type="button"
          aria-disabled={!goal && !walking}
          onClick={() => walk.follow(walking || !goal ? [] : routeTo(steps, goal.num))}
        >
          {walking ? 'Stop' : 'Walk'}
        </button>
      </div>
      <p class="fault" aria-live="polite">
        {walk.trouble}
      </p>
    </>
  );
}
