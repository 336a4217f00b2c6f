import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { layOutMap, type Way } from '../../../../server/protocol/map-layout.ts';
import type { MapPlace, MapView } from '../../../../server/protocol/scene-views.ts';

/** In pixels at full size. Places stand apart where there are ways to draw between them. */
const TILE = 28;
const PITCH = { tiles: 30, joined: 52 };
const MARGIN = 14;
const TINTS = ['green', 'blue', 'yellow', 'magenta', 'cyan', 'red'];
/** How far towards the next cell a way into the unknown is drawn. */
const STUB = 0.55;

function tintOf(mark: string, { legend }: MapView): string | undefined {
  const index = legend.findIndex((entry) => entry.mark === mark);
  return index < 0 || !/[\p{L}\p{N}$!?&*]/u.test(mark) ? undefined : TINTS[index % TINTS.length];
}

function Road({ way, pitch }: { way: Way; pitch: number }): VNode {
  const { from, east, south, reach } = way;
  const length = (reach || STUB) * pitch;
  const path = `M${from.column * pitch} ${from.row * pitch}l${east * length} ${south * length}`;
  return <path class={reach === 0 ? 'way onward' : 'way'} d={path} />;
}

export function MapFigure({ view }: { view: MapView }): VNode {
  const { columns, rows, places, ways } = useMemo(() => layOutMap(view.places), [view]);
  const [pointed, setPointed] = useState<MapPlace>();
  const pitch = ways.length > 0 ? PITCH.joined : PITCH.tiles;
  const edge = TILE / 2 + MARGIN + (ways.length > 0 ? MARGIN / 2 : 0);
  const span = (cells: number): number => Math.max(0, cells - 1) * pitch + 2 * edge;
  const here = places.find((place) => place.here);
  const named = pointed ?? here;
  return (
    <>
      <p class="caption">{view.title}</p>
      {view.spoken.map((line) => (
        <p class="spoken">{line}</p>
      ))}
      <div class="map" aria-hidden="true">
        <svg
          viewBox={`${-edge} ${-edge} ${span(columns)} ${span(rows)}`}
          width={span(columns)}
          onMouseLeave={() => setPointed(undefined)}
        >
          {ways.map((way) => (
            <Road way={way} pitch={pitch} />
          ))}
          {places.map((place) => (
            <g
              class={place.here ? 'spot here' : place.blocked ? 'spot blocked' : 'spot'}
              data-tint={tintOf(place.mark, view)}
              transform={`translate(${place.column * pitch} ${place.row * pitch})`}
              onMouseEnter={() => setPointed(place)}
            >
              <title>{place.name}</title>
              <rect x={-TILE / 2} y={-TILE / 2} width={TILE} height={TILE} rx={place.here ? TILE / 2 : 6} />
              <text>{place.mark}</text>
            </g>
          ))}
          {here && <circle class="halo" cx={here.column * pitch} cy={here.row * pitch} r={TILE / 2 + 4} />}
        </svg>
        <p class="named">{named && (named.here ? `You are here: ${named.name}` : named.name)}</p>
        <ul>
          {view.legend.map(({ mark, meaning }) => (
            <li>
              <b data-tint={tintOf(mark, view)}>{mark}</b> {meaning}
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
