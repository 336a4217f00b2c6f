import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { PlannedRoom } from '../../../../../server/protocol/building.ts';
import type { Plan } from './plan.ts';

/** A cell and the room within it, in em. */
const CELL = { width: 10, height: 6 };
const BOX = { width: 7.5, height: 3.75 };
const ARROWS: Readonly<Record<string, string>> = {
  ArrowUp: 'north',
  ArrowDown: 'south',
  ArrowLeft: 'west',
  ArrowRight: 'east',
  PageUp: 'up',
  PageDown: 'down',
};

interface Props {
  readonly plan: Plan;
  /** Its floor is the one drawn. */
  readonly chosen: PlannedRoom;
  readonly occupants: ReadonlyMap<string, readonly string[]>;
  readonly zoom: number;
  readonly onChoose: (room: PlannedRoom) => void;
  readonly onDig: ((direction: string) => void) | undefined;
}

interface Cell {
  readonly x: number;
  readonly y: number;
}

function arrowhead(way: Cell): string {
  const size = 0.35 / Math.hypot(way.x, way.y);
  const [x, y] = [way.x * size, -way.y * size];
  return `l${-2 * x - y} ${-2 * y + x}l${2 * y} ${-2 * x}z`;
}

function bringIntoSight(frame: HTMLElement, room: HTMLElement): void {
  const [outer, inner] = [frame.getBoundingClientRect(), room.getBoundingClientRect()];
  const isOffSide = inner.left < outer.left || inner.right > outer.right;
  if (!isOffSide && inner.top > outer.top && inner.bottom < outer.bottom) return;
  frame.scrollBy(
    (inner.left + inner.right - outer.left - outer.right) / 2,
    (inner.top + inner.bottom - outer.top - outer.bottom) / 2,
  );
}

function layOut(
  plan: Plan,
  floor: number,
): {
  rooms: PlannedRoom[];
  size: Cell;
  centre: (cell: Cell) => Cell;
  paths: Record<'both' | 'single' | 'heads' | 'away', string>;
} {
  const rooms = plan.rooms.filter(({ z }) => z === floor);
  const [xs, ys] = [rooms.map(({ x }) => x), rooms.map(({ y }) => y)];
  const [west, east, south, north] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const centre = ({ x, y }: Cell): Cell => ({ x: (x - west + 1) * CELL.width, y: (north - y + 1) * CELL.height });
  const edge = (cell: Cell, way: Cell, beyond = 0): string => {
    const { x, y } = centre(cell);
    return `${x + way.x * (BOX.width / 2 + beyond)} ${y - way.y * (BOX.height / 2 + beyond)}`;
  };
  const paths = { both: '', single: '', heads: '', away: '' };
  for (const room of rooms) {
    for (const { way, room: to } of plan.exitsOf(room)) {
      if (way.x === 0 && way.y === 0) continue;
      const start = `M${edge(room, way)}`;
      if (to?.z !== floor || to === room) {
        paths.away += `${start}L${edge(room, way, 0.9)}`;
        continue;
      }
      const back = { x: -way.x, y: -way.y };
      const kind = to.exits[way.back] === room.num ? 'both' : 'single';
      if (kind === 'single') paths.heads += `M${edge(to, back)}${arrowhead(way)}`;
      if (kind === 'single' || room.num < to.num)
        paths[kind] += `${start}C${edge(room, way, 1)} ${edge(to, back, 1)} ${edge(to, back)}`;
    }
  }
  return { rooms, size: { x: (east - west + 2) * CELL.width, y: (north - south + 2) * CELL.height }, centre, paths };
}

export function Drawing({ plan, chosen, occupants, zoom, onChoose, onDig }: Props): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const isWalking = useRef(false);
  const { rooms, size, centre, paths } = useMemo(() => layOut(plan, chosen.z), [plan, chosen.z]);
  const at = (cell: Cell): Record<string, string> => ({ left: `${centre(cell).x}em`, top: `${centre(cell).y}em` });

  useLayoutEffect(() => {
    const outer = frame.current;
    const room = outer?.querySelector<HTMLElement>('[aria-current="true"]');
    if (!outer || !room) return undefined;
    if (isWalking.current) room.focus({ preventScroll: true });
    isWalking.current = false;
    const watcher = new ResizeObserver(() => bringIntoSight(outer, room));
    watcher.observe(outer);
    return () => watcher.disconnect();
  }, [chosen.id, chosen.x, chosen.y, zoom]);

  function walk(event: KeyboardEvent): void {
    if (!(event.key in ARROWS) || event.altKey) return;
    event.preventDefault();
    const next = plan.exitsOf(chosen).find(({ way }) => way.name === ARROWS[event.key])?.room;
    isWalking.current = next !== undefined;
    if (next) onChoose(next);
  }

  const openSides = plan.freeWays(chosen).filter(({ x, y }) => Math.abs(x) + Math.abs(y) === 1);
  return (
    <div ref={frame} class="drawing" role="group" aria-label="Map. The arrow keys follow exits.">
      <div
        class="sheet"
        onMouseMove={({ buttons, movementX, movementY }) =>
          buttons === 1 && frame.current?.scrollBy(-movementX, -movementY)
        }
        style={{ fontSize: `${zoom}rem`, width: `${size.x}em`, height: `${size.y}em` }}
      >
        <svg viewBox={`0 0 ${size.x} ${size.y}`} aria-hidden="true">
          {Object.entries(paths).map(([kind, path]) => (
            <path class={kind} d={path} />
          ))}
        </svg>
        {rooms.map((room) => {
          const [first, ...others] = occupants.get(room.id) ?? [];
          const stairs = ('up' in room.exits ? '▲' : '') + ('down' in room.exits ? '▼' : '');
          return (
            <button
              key={room.id}
              type="button"
              class="room"
              style={{ ...at(room), width: `${BOX.width}em`, height: `${BOX.height}em` }}
              title={room.name}
              tabIndex={room === chosen ? 0 : -1}
              aria-current={room === chosen}
              onClick={() => onChoose(room)}
              onKeyDown={walk}
            >
              <span class="name">{room.name}</span>
              {stairs && <span class="stairs" aria-hidden="true" data-marks={stairs} />}
              {first !== undefined && (
                <span class="occupants">
                  <span class="spoken">Here: </span>
                  {others.length > 0 ? `${first} +${others.length}` : first}
                </span>
              )}
            </button>
          );
        })}
        {onDig &&
          openSides.map(({ name, x, y }) => (
            <button
              key={name}
              type="button"
              class="dig"
              style={at({ x: chosen.x + x / 2, y: chosen.y + y / 2 })}
              aria-label={`Build to the ${name}`}
              title={`Build to the ${name}`}
              onClick={() => onDig(name)}
            />
          ))}
      </div>
    </div>
  );
}
