import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AreaEdit, PlannedRoom } from '../../../../../server/protocol/building.ts';
import { Field, Form, labelFrom } from '../parts.tsx';
import { areaOf, labelOf, linkToRoom } from '../place.ts';
import type { Plan } from './plan.ts';

export const DESTINATION_FIELD = 'destination';

/** Resolves with whether the edits were made. */
export type Edit = (summary: string, edits: readonly AreaEdit[]) => Promise<boolean>;

interface Props {
  readonly plan: Plan;
  readonly room: PlannedRoom;
  readonly direction: string;
  readonly onDirection: (direction: string) => void;
  readonly edit: Edit;
}

function unusedLabel(plan: Plan, name: string): string {
  const taken = new Set(plan.rooms.map(({ id }) => labelOf(id)));
  const stem = labelFrom(name) || 'room';
  let label = stem;
  for (let count = 2; taken.has(label); count++) label = `${stem}-${count}`;
  return label;
}

export function NewExit({ plan, room, direction, onDirection, edit }: Props): VNode | null {
  /** `new`, `elsewhere`, or the id of a room of this area. */
  const [target, setTarget] = useState('new');
  const [typed, setTyped] = useState('');
  const [wantsBack, setWantsBack] = useState(true);
  const free = plan.freeWays(room);
  const way = free.find(({ name }) => name === direction) ?? free[0];
  if (!way) return null;
  const known = plan.rooms.find(({ id }) => id === target);
  const canGoBack = known ? plan.freeWays(known).some(({ name }) => name === way.back) : target === 'new';

  const add = async (): Promise<void> => {
    const [from, name] = [labelOf(room.id), typed.trim()];
    const isNew = target === 'new';
    const to = known ? labelOf(known.id) : isNew ? unusedLabel(plan, name) : name;
    const edits: AreaEdit[] = isNew ? [{ op: 'add', kind: 'room', label: to, name }] : [];
    edits.push({ op: 'link', room: from, direction: way.name, to });
    if (canGoBack && wantsBack) edits.push({ op: 'link', room: to, direction: way.back, to: from });
    const here = location.hash;
    if (!(await edit(`${isNew ? 'dig' : 'link'} ${way.name} from ${from} to ${to}`, edits))) return;
    setTyped('');
    if (isNew && location.hash === here) location.replace(linkToRoom(`${areaOf(room.id)}:${to}`));
  };

  return (
    <Form class="card" onSubmit={add}>
      <h4>Add a room or an exit</h4>
      <div class="pair">
        <label>
          Direction
          <select value={way.name} onChange={(event) => onDirection(event.currentTarget.value)}>
            {free.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <label>
          Leads to
          <select
            id={known && DESTINATION_FIELD}
            value={target}
            onChange={(event) => setTarget(event.currentTarget.value)}
          >
            <option value="new">A new room</option>
            <option value="elsewhere">Another area</option>
            <optgroup label="Rooms of this area">
              {plan.rooms
                .filter((other) => other !== room)
                .map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name} ({labelOf(id)})
                  </option>
                ))}
            </optgroup>
          </select>
        </label>
      </div>
      {!known && (
        <Field
          id={DESTINATION_FIELD}
          label={target === 'new' ? 'New room’s name' : 'That room’s id'}
          placeholder={target === 'new' ? undefined : 'area:room'}
          value={typed}
          onInput={setTyped}
          required
        />
      )}
      {canGoBack ? (
        <label class="check">
          <input type="checkbox" checked={wantsBack} onChange={() => setWantsBack(!wantsBack)} />
          With a way back, {way.back}
        </label>
      ) : (
        <p class="hint">
          It will go one way. {known ? `That room has an exit ${way.back} already.` : 'Add the way back in that area.'}
        </p>
      )}
      <div class="buttons">
        <button>{target === 'new' ? 'Add room' : 'Add exit'}</button>
      </div>
    </Form>
  );
}
