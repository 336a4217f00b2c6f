import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { AreaListing } from '../../../../server/protocol/building.ts';
import { Area } from './area.tsx';
import { Areas } from './areas.tsx';
import { Audit } from './audit.tsx';
import { useFetched, useOverview, type Desk } from './desk.ts';
import { Home } from './home.tsx';
import { Missing, Tabs } from './parts.tsx';
import { linkTo, usePlace, type Place } from './place.ts';

function View({ desk, place: [view, id, tab, detail] }: { desk: Desk; place: Place }): VNode {
  const { stamp } = desk;
  const listing = useFetched(async () => ({ ...(await desk.api.build({ action: 'areas' })), stamp }), stamp);
  // A failed refresh must not take away a form that someone is typing in.
  const known = useRef<readonly AreaListing[]>(undefined);
  const areas = (known.current = listing?.areas ?? known.current);
  if (view === 'audit') return <Audit desk={desk} />;
  const strays = listing?.problems ?? [];
  if (view !== 'areas') return <Home desk={desk} areas={areas} strays={strays} />;
  if (!areas) return <Missing report={listing} />;
  if (!id) return <Areas desk={desk} areas={areas} strays={strays} />;
  const area = areas.find((each) => each.id === id);
  if (area) return <Area key={id} desk={desk} area={area} tab={tab} detail={detail} />;
  // An area that has just been made is not in the older list.
  if (listing?.stamp !== stamp) return <Missing report={undefined} />;
  return (
    <p>
      There is no area “{id}” at the moment. <a href={linkTo('areas')}>See all areas</a>
    </p>
  );
}

export function Views({ fault, ...given }: Pick<Desk, 'api' | 'editor' | 'drafts'> & { fault: string }): VNode {
  const place = usePlace();
  const [changes, setChanges] = useState(0);
  const { overview, fault: silence } = useOverview(given.api, changes);
  const refresh = (): void => setChanges((count) => count + 1);
  // Whoever comes back to this window may have changed a file in another.
  useEffect(() => {
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);
  const desk: Desk | undefined = overview && {
    ...given,
    overview,
    stamp: `${overview.edition} ${changes} ${silence === undefined}`,
    refresh,
  };
  const [view = ''] = place;
  const tab = (name: string, step: string): [string, string, boolean] => [name, linkTo(step), view === step];
  const forAdmins = given.editor.role === 'admin' ? [tab('Audit log', 'audit')] : [];
  return (
    <>
      <Tabs label="Main" tabs={[tab('Overview', ''), tab('Areas', 'areas'), ...forAdmins]} />
      <main>
        <p class="fault banner" role="alert">
          {silence ?? fault}
        </p>
        {desk && <View desk={desk} place={place} />}
      </main>
    </>
  );
}
