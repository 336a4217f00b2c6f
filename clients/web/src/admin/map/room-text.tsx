import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AreaEdit, PlannedRoom } from '../../../../../server/protocol/building.ts';
import type { Drafts, RoomDraft } from '../drafts.ts';
import { Field, Form } from '../parts.tsx';
import { labelOf } from '../place.ts';
import type { Edit } from './new-exit.tsx';

const KEYS = ['name', 'description'] as const;

export function RoomText({ room, drafts, edit }: { room: PlannedRoom; drafts: Drafts; edit: Edit }): VNode {
  const [draft, setDraft] = useState(drafts.rooms.get(room.id) ?? {});
  const label = labelOf(room.id);
  const written = { name: room.writtenName, description: room.description };
  const differing = (typed: RoomDraft): (typeof KEYS)[number][] =>
    KEYS.filter((key) => typed[key] !== undefined && typed[key] !== written[key]);
  const changed = differing(draft);

  function change(next: RoomDraft): void {
    if (differing(next).length > 0) drafts.rooms.set(room.id, next);
    else drafts.rooms.delete(room.id);
    setDraft(next);
  }

  async function save(): Promise<void> {
    if (changed.length === 0) return;
    // Only what was typed in is sent, so another builder's change to the rest stands.
    const edits = changed.map((key): AreaEdit => ({
      op: 'set',
      kind: 'room',
      label,
      key,
      value: draft[key] || undefined,
    }));
    const isSaved = await edit(`set the ${changed.join(' and ')} of ${label}`, edits);
    if (isSaved && drafts.rooms.get(room.id) === draft) change({});
  }

  async function remove(): Promise<void> {
    if (!confirm(`Delete ${room.name} and the exits to it? You can undo this under History.`)) return;
    if (await edit(`delete the room ${label}`, [{ op: 'delete', kind: 'room', label }])) change({});
  }

  return (
    <Form class="stack" onSubmit={save}>
      <Field
        label="Room name"
        value={draft.name ?? written.name}
        onInput={(name) => change({ ...draft, name })}
        required
      />
      <label for="description">Description</label>
      <textarea
        id="description"
        rows={6}
        value={draft.description ?? written.description}
        onInput={(event) => change({ ...draft, description: event.currentTarget.value })}
      />
      <div class="buttons">
        <button class={changed.length > 0 ? 'primary' : undefined} aria-disabled={changed.length === 0}>
          Save room
        </button>
        {changed.length > 0 && (
          <button type="button" onClick={() => change({})}>
            Discard
          </button>
        )}
        <button type="button" class="quiet last" onClick={() => void remove()}>
          Delete room
        </button>
      </div>
    </Form>
  );
}
