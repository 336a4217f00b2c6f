import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PlannedRoom } from '../../../../../server/protocol/building.ts';
import { listInWords } from '../../../../../server/protocol/text.ts';
import { Field } from '../parts.tsx';
import type { Plan } from './plan.ts';

interface Props {
  readonly plan: Plan;
  readonly chosen: PlannedRoom;
  readonly occupants: ReadonlyMap<string, readonly string[]>;
  readonly onChoose: (room: PlannedRoom) => void;
}

/** All that the drawing shows, in words. */
export function RoomList({ plan, chosen, occupants, onChoose }: Props): VNode {
  const [sought, setSought] = useState('');
  const found = plan.rooms.filter(({ name, id }) =>
    `${name} ${id}`.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  return (
    <div class="card">
      <Field label="Find a room" value={sought} onInput={setSought} />
      {found.length === 0 && <p class="hint">No room has that in its name.</p>}
      <ul class="choices" aria-label="Rooms">
        {found.map((room) => {
          const exits = plan.exitsOf(room).map((to) => `${to.way.name} to ${to.room?.name ?? to.id}`);
          const here = occupants.get(room.id);
          return (
            <li key={room.id}>
              <button type="button" aria-current={room === chosen} onClick={() => onChoose(room)}>
                <strong>{room.name}</strong>
                <span class="hint">Exits: {exits.join(', ') || 'none'}.</span>
                {here && <span class="present">Here: {listInWords(here)}.</span>}
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
