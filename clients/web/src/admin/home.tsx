import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Overview } from '../../../../server/protocol/admin.ts';
import type { AreaListing, FileProblem } from '../../../../server/protocol/building.ts';
import type { Desk } from './desk.ts';
import { Field, Title } from './parts.tsx';
import { linkTo, linkToRoom } from './place.ts';
import { ProblemCount, Strays } from './problems.tsx';
import { Pulses } from './pulses.tsx';

const MOST_LISTED = 50;

function Players({ players }: Pick<Overview, 'players'>): VNode {
  const [sought, setSought] = useState('');
  const found = players
    .filter(({ name, room }) => `${name} ${room}`.toLowerCase().includes(sought.trim().toLowerCase()))
    .toSorted((a, b) => a.name.localeCompare(b.name));
  return (
    <section class="card players" aria-labelledby="players">
      <h3 id="players">Players online: {players.length}</h3>
      {players.length === 0 && <p class="hint">Nobody is playing at the moment.</p>}
      {(players.length > 10 || sought) && <Field label="Find a player or room" value={sought} onInput={setSought} />}
      <ul class="rows">
        {found.slice(0, MOST_LISTED).map(({ name, room }) => (
          <li key={name}>
            <strong class="grows">{name}</strong> <a href={linkToRoom(room)}>{room}</a>
          </li>
        ))}
      </ul>
      {found.length > MOST_LISTED && <p class="hint">And {found.length - MOST_LISTED} more.</p>}
    </section>
  );
}

interface Props {
  readonly desk: Desk;
  readonly areas: readonly AreaListing[] | undefined;
  readonly strays: readonly FileProblem[];
}

export function Home({ desk, areas, strays }: Props): VNode {
  const troubled = areas?.filter(({ problems }) => problems.length > 0);
  return (
    <>
      <Title>Overview</Title>
      <div class="columns">
        <div class="stack">
          <Pulses pulses={desk.overview.pulses} />
          <section class="card" aria-labelledby="troubled">
            <h3 id="troubled">Areas with problems</h3>
            {!troubled && <p class="hint">Checking…</p>}
            {troubled?.length === 0 && <p class="hint">None. Every area passes its checks.</p>}
            <ul class="rows">
              {troubled?.map(({ id, name, problems }) => (
                <li key={id}>
                  <a class="grows" href={linkTo('areas', id, 'problems')}>
                    {name}
                  </a>
                  <ProblemCount problems={problems} />
                </li>
              ))}
            </ul>
          </section>
          <Strays strays={strays} />
        </div>
        <Players players={desk.overview.players} />
      </div>
    </>
  );
}
