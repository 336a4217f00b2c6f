import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AreaListing, FileProblem } from '../../../../server/protocol/building.ts';
import { counted } from '../../../../server/protocol/text.ts';
import { useErrand, type Desk, type Errand } from './desk.ts';
import { Field, Form, labelFrom, Outcome, Title } from './parts.tsx';
import { areaOf, linkTo } from './place.ts';
import { ProblemCount, Strays } from './problems.tsx';

export function AreaFacts({ desk, area }: { desk: Desk; area: AreaListing }): VNode {
  const players = desk.overview.players.filter(({ room }) => areaOf(room) === area.id).length;
  return (
    <p class="hint">
      {area.file} · {counted(area.rooms, 'room')} · {counted(players, 'player')}{' '}
      {area.isDraft && <span class="badge draft">draft</span>} {!area.mayEdit && <span class="badge">read only</span>}
    </p>
  );
}

/** For one area, or with none named for the whole world. */
export function ReloadButtons({ errand, area }: { errand: Errand; area?: string }): VNode {
  return (
    <>
      <button type="button" onClick={() => void errand.run({ action: 'reload', area, dryRun: true })}>
        Preview reload
      </button>
      <button type="button" onClick={() => void errand.run({ action: 'reload', area })}>
        {area === undefined ? 'Reload all' : 'Reload'}
      </button>
    </>
  );
}

function NewArea({ desk }: { desk: Desk }): VNode {
  const errand = useErrand(desk);
  const [name, setName] = useState('');
  const [typedId, setId] = useState<string>();
  const id = typedId ?? labelFrom(name);

  async function create(): Promise<void> {
    const area = id.trim().toLowerCase();
    const report = await errand.run({ action: 'new', area, name: name.trim() });
    if (report?.ok) location.hash = linkTo('areas', area);
  }

  return (
    <Form class="card" onSubmit={create}>
      <h3>New area</h3>
      <Field label="Area name" value={name} onInput={setName} placeholder="The Old Harbour" required />
      <Field label="Short name, for its file" value={id} onInput={setId} placeholder="old-harbour" required />
      <p class="hint">It begins as a draft, which players cannot enter until you publish it.</p>
      <div class="buttons">
        <button class="primary">Create area</button>
      </div>
      <Outcome errand={errand} />
    </Form>
  );
}

interface Props {
  readonly desk: Desk;
  readonly areas: readonly AreaListing[];
  readonly strays: readonly FileProblem[];
}

export function Areas({ desk, areas, strays }: Props): VNode {
  const errand = useErrand(desk);
  return (
    <>
      <div class="heading">
        <Title>Areas</Title>
        <div class="buttons">
          <ReloadButtons errand={errand} />
        </div>
      </div>
      <Outcome errand={errand} />
      <Strays strays={strays} />
      <div class="columns">
        <ul class="card rows areas">
          {areas.map((area) => (
            <li key={area.id}>
              <div class="grows">
                <a href={linkTo('areas', area.id)}>{area.name}</a>
                <AreaFacts desk={desk} area={area} />
              </div>
              <ProblemCount problems={area.problems} />
            </li>
          ))}
        </ul>
        <NewArea desk={desk} />
      </div>
    </>
  );
}
