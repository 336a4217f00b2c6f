import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { AreaListing, PlannedRoom } from '../../../../../server/protocol/building.ts';
import { listInWords } from '../../../../../server/protocol/text.ts';
import { useErrand, useFetched, type Desk } from '../desk.ts';
import { Missing, Outcome } from '../parts.tsx';
import { labelOf, linkTo, linkToRoom } from '../place.ts';
import { Drawing } from './drawing.tsx';
import { RoomList } from './list.tsx';
import { DESTINATION_FIELD, NewExit, type Edit } from './new-exit.tsx';
import { Plan } from './plan.ts';
import { RoomText } from './room-text.tsx';

const ZOOMS = [0.25, 0.5, 0.75, 1, 1.25];

interface Props {
  readonly desk: Desk;
  readonly area: AreaListing;
  readonly label: string | undefined;
}

function occupantsOf({ overview }: Desk): Map<string, string[]> {
  const rooms = new Map<string, string[]>();
  for (const { name, room } of overview.players) rooms.set(room, [...(rooms.get(room) ?? []), name]);
  return rooms;
}

const choose = ({ id }: PlannedRoom): void => location.replace(linkToRoom(id));

function Exits({ plan, room, edit }: { plan: Plan; room: PlannedRoom; edit: Edit | undefined }): VNode {
  const exits = plan.exitsOf(room);
  const label = labelOf(room.id);
  if (exits.length === 0) return <p class="hint">This room has no exits.</p>;
  return (
    <ul class="rows exits" aria-label="Exits">
      {exits.map(({ way: { name: direction }, room: to, id }) => (
        <li key={direction}>
          <span class="way">{direction}</span>
          <span class="grows">
            <a href={linkToRoom(id)}>{to?.name ?? id}</a>
          </span>
          {edit && (
            <button
              type="button"
              class="quiet"
              aria-label={`Remove the exit ${direction}`}
              onClick={() => void edit(`unlink ${direction} from ${label}`, [{ op: 'unlink', room: label, direction }])}
            >
              Remove
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

function Workbench({ desk, area, plan, room }: Omit<Props, 'label'> & { plan: Plan; room: PlannedRoom }): VNode {
  const errand = useErrand(desk);
  const heading = useRef<HTMLHeadingElement>(null);
  const [isList, setList] = useState(false);
  const [zoom, setZoom] = useState(1);
  const [direction, setDirection] = useState('');
  const occupants = occupantsOf(desk);
  const here = occupants.get(room.id);
  const floors = [...new Set(plan.rooms.map(({ z }) => z))].toSorted((a, b) => b - a);
  const isWritable = area.mayEdit && !area.needsAdopting;

  // Following or removing an exit takes away the control that had the focus.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [room]);

  useLayoutEffect(() => {
    if (errand.report && !errand.report.ok) errand.dismiss();
  }, [room.id]);

  const edit: Edit = async (summary, edits) =>
    (await errand.run({ action: 'edit', edits: { [area.id]: edits }, summary }))?.ok ?? false;

  function dig(way: string): void {
    setDirection(way);
    document.getElementById(DESTINATION_FIELD)?.focus();
  }

  function showFloor(floor: number): void {
    const distance = ({ x, y }: PlannedRoom): number => Math.hypot(x - room.x, y - room.y);
    const [nearest] = plan.rooms.filter(({ z }) => z === floor).toSorted((a, b) => distance(a) - distance(b));
    if (nearest) choose(nearest);
  }

  function chooseFromList(chosen: PlannedRoom): void {
    choose(chosen);
    heading.current?.focus();
  }

  return (
    <div class="columns workbench">
      <div class="stack">
        <div class="buttons tools">
          <button type="button" onClick={() => setList(!isList)}>
            {isList ? 'Show as a map' : 'Show as a list'}
          </button>
          {!isList && floors.length > 1 && (
            <select
              aria-label="Floor"
              value={room.z}
              onChange={(event) => showFloor(Number(event.currentTarget.value))}
            >
              {floors.map((floor) => (
                <option value={floor}>Floor {floor}</option>
              ))}
            </select>
          )}
          {!isList && (
            <select aria-label="Zoom" value={zoom} onChange={(event) => setZoom(Number(event.currentTarget.value))}>
              {ZOOMS.map((size) => (
                <option value={size}>{size * 100}%</option>
              ))}
            </select>
          )}
        </div>
        {isList ? (
          <RoomList plan={plan} chosen={room} occupants={occupants} onChoose={chooseFromList} />
        ) : (
          <>
            <Drawing
              {...{ plan, occupants, zoom }}
              chosen={room}
              onChoose={choose}
              onDig={isWritable && zoom >= 0.75 ? dig : undefined}
            />
            <p class="hint">
              Click a room, or follow exits with the arrow keys. ▲▼ are stairs, a dashed line goes one way, and a short
              stub leads off this map.
            </p>
          </>
        )}
      </div>
      <section class="stack" aria-labelledby="room">
        <div class="card">
          <div>
            <h3 id="room" ref={heading} tabIndex={-1}>
              {room.name}
            </h3>
            <p class="hint">
              {room.id} {here && <span class="present">· Here: {listInWords(here)}</span>}
            </p>
          </div>
          {isWritable ? (
            <RoomText key={room.id} room={room} drafts={desk.drafts} edit={edit} />
          ) : (
            <p class="prose">{room.description}</p>
          )}
          <Exits key={`exits of ${room.id}`} plan={plan} room={room} edit={isWritable ? edit : undefined} />
        </div>
        {isWritable && <NewExit key={room.id} {...{ plan, room, direction, edit }} onDirection={setDirection} />}
        <Outcome errand={errand} />
      </section>
    </div>
  );
}

export function AreaMap({ desk, area, label }: Props): VNode {
  const report = useFetched(() => desk.api.build({ action: 'plan', area: area.id }), desk.stamp);
  const known = useRef<readonly PlannedRoom[]>(undefined);
  const rooms = (known.current = report?.rooms ?? known.current);
  const plan = useMemo(() => rooms && new Plan(rooms), [rooms]);
  const shown = useRef<string>(undefined);
  if (!plan) return <Missing report={report} />;
  const called = (wanted: string | undefined): PlannedRoom | undefined =>
    plan.rooms.find(({ id }) => labelOf(id) === wanted);
  // A room that has just been dug is in the address before it is in the plan.
  const room = called(label) ?? called(shown.current) ?? plan.rooms[0];
  shown.current = room && labelOf(room.id);
  if (room) return <Workbench desk={desk} area={area} plan={plan} room={room} />;
  return (
    <p>
      This area has no rooms. What it holds is in <a href={linkTo('areas', area.id, 'source')}>its source</a>.
    </p>
  );
}
