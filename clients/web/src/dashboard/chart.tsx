import type { VNode } from 'preact';
import type { ChartedRoom } from '../../../../server/protocol/panels.ts';
import type { Step } from './route.ts';

const PITCH = 40;
const SIDE = 22;
/** How far towards the next cell an exit to an unseen room is drawn. */
const STUB = 0.6;

const TINTS: readonly (readonly [string, RegExp])[] = [
  ['green', /forest|field|grass|wood|swamp/],
  ['blue', /water|sea|river|air/],
  ['yellow', /desert|hill|sand|road/],
  ['magenta', /mountain|cave/],
];

interface Props {
  readonly rooms: readonly ChartedRoom[];
  readonly here: ChartedRoom;
  /** How many cells are in sight on each side. */
  readonly reach: number;
  readonly route: readonly Step[];
  readonly onPoint: (room: ChartedRoom | undefined) => void;
  readonly onPick: (room: ChartedRoom) => void;
}

function spot({ x, y }: ChartedRoom): string {
  return `${x * PITCH} ${-y * PITCH}`;
}

function stub(room: ChartedRoom, direction: string): string {
  const towards = (word: string): number => (direction.includes(word) ? STUB * PITCH : 0);
  return `M${spot(room)}l${towards('east') - towards('west')} ${towards('south') - towards('north')}`;
}

/** The floor that the player is on, with the player in the middle. */
export function Chart({ rooms, here, reach, route, onPoint, onPick }: Props): VNode {
  const floor = new Map(rooms.filter(({ z }) => z === here.z).map((room) => [room.num, room]));
  // A pane can be much wider than it is tall.
  const near = [...floor.values()].filter(
    ({ x, y }) => Math.abs(x - here.x) <= 3 * reach && Math.abs(y - here.y) <= 2 * reach,
  );
  const line = (from: ChartedRoom | undefined, to: ChartedRoom | undefined): string =>
    from && to ? `M${spot(from)}L${spot(to)}` : '';
  const exits = near.flatMap((room) =>
    Object.entries(room.exits).map(([direction, num]) => ({ room, direction, to: floor.get(num) })),
  );
  const half = reach * PITCH;
  return (
    <svg
      class="chart"
      viewBox={`${-half} ${-half} ${2 * half} ${2 * half}`}
      role="img"
      aria-label={`Explored rooms around ${here.name}`}
    >
      <g class="land" style={{ transform: `translate(${-here.x * PITCH}px, ${here.y * PITCH}px)` }}>
        <path class="unseen" d={exits.map(({ room, direction, to }) => (to ? '' : stub(room, direction))).join('')} />
        <path class="roads" d={exits.map(({ room, to }) => line(room, to)).join('')} />
        <path class="route" d={route.map(({ from, to }) => line(floor.get(from), floor.get(to))).join('')} />
        {near.map((room) => (
          <g
            key={room.num}
            class={room.num === here.num ? 'room here' : 'room'}
            data-room={room.name}
            data-ground={TINTS.find(([, words]) => words.test(room.environment))?.[0]}
            transform={`translate(${spot(room)})`}
            onMouseDown={(event) => event.preventDefault()}
            onMouseEnter={() => onPoint(room)}
            onMouseLeave={() => onPoint(undefined)}
            onClick={() => onPick(room)}
          >
            <circle r={PITCH / 2} />
            <rect x={-SIDE / 2} y={-SIDE / 2} width={SIDE} height={SIDE} rx={6} />
            {'up' in room.exits && <path d="M-4 -2h8l-4 -5z" />}
            {'down' in room.exits && <path d="M-4 2h8l-4 5z" />}
          </g>
        ))}
      </g>
      <circle class="you" r={SIDE * 0.8} />
    </svg>
  );
}
