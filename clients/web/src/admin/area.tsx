import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AreaListing } from '../../../../server/protocol/building.ts';
import { AreaFacts, ReloadButtons } from './areas.tsx';
import { useErrand, type Desk } from './desk.ts';
import { History } from './history.tsx';
import { AreaMap } from './map/index.tsx';
import { Field, Form, Outcome, Tabs, Title } from './parts.tsx';
import { linkTo } from './place.ts';
import { Problems } from './problems.tsx';
import { Source } from './source/index.tsx';

interface Props {
  readonly desk: Desk;
  readonly area: AreaListing;
  readonly tab: string | undefined;
  /** A room's label on the map, or a line of the source. */
  readonly detail: string | undefined;
}

function Grants({ desk, area }: Pick<Props, 'desk' | 'area'>): VNode {
  const errand = useErrand(desk);
  const [name, setName] = useState('');
  const ask = (action: 'grant' | 'revoke'): void => void errand.run({ action, area: area.id, builder: name.trim() });
  return (
    <Form class="card narrow" onSubmit={() => ask('grant')}>
      <p class="hint">An admin may change every area. A builder may change only those granted to them.</p>
      <p>Granted to {area.grantedTo.join(', ') || 'nobody'}.</p>
      <Field label="Builder’s name" value={name} onInput={setName} required />
      <div class="buttons">
        <button class="primary">Grant this area</button>
        <button type="button" onClick={(event) => event.currentTarget.form?.reportValidity() && ask('revoke')}>
          Take it back
        </button>
      </div>
      <Outcome errand={errand} />
    </Form>
  );
}

function Tab({ desk, area, tab, detail }: Props): VNode {
  switch (tab) {
    case 'source':
      return <Source desk={desk} area={area} line={Number(detail) || undefined} />;
    case 'history':
      return <History desk={desk} area={area} />;
    case 'builders':
      return <Grants desk={desk} area={area} />;
    case 'problems':
      return (
        <div class="card">
          {area.problems.length === 0 && <p class="hint">This area passes its checks.</p>}
          <Problems area={area} problems={area.problems} />
        </div>
      );
    default:
      return <AreaMap desk={desk} area={area} label={detail} />;
  }
}

export function Area({ desk, area, tab = 'map', detail }: Props): VNode {
  const errand = useErrand(desk);
  const { id, problems } = area;
  const link = (name: string, step: string): [string, string, boolean] => [
    name,
    linkTo('areas', id, step),
    tab === step,
  ];
  const tabs = [
    link('Map', 'map'),
    link('Source', 'source'),
    link('History', 'history'),
    link(problems.length > 0 ? `Problems (${problems.length})` : 'Problems', 'problems'),
    ...(desk.editor.role === 'admin' ? [link('Builders', 'builders')] : []),
  ];
  const isNative = area.format === 'native';
  return (
    <>
      <div class="heading">
        <div>
          <Title>{area.name}</Title>
          <AreaFacts desk={desk} area={area} />
        </div>
        {area.mayEdit && (
          <div class="buttons">
            <ReloadButtons errand={errand} area={id} />
            {area.isDraft && (
              <button type="button" class="primary" onClick={() => void errand.run({ action: 'publish', area: id })}>
                Publish
              </button>
            )}
          </div>
        )}
      </div>
      {area.mayEdit && area.needsAdopting && (
        <div class="notice">
          <p class="grows">
            {isNative
              ? 'This area came with Mudwright. To change it, make a copy of your own, which takes its place.'
              : 'This area is in another format. To change it here, convert it to YAML. Its old file is kept.'}
          </p>
          <button type="button" class="primary" onClick={() => void errand.run({ action: 'adopt', area: id })}>
            {isNative ? 'Make a copy' : 'Convert'}
          </button>
        </div>
      )}
      <Outcome errand={errand} />
      <Tabs label="This area" tabs={tabs} />
      <Tab key={area.file} desk={desk} area={area} tab={tab} detail={detail} />
    </>
  );
}
