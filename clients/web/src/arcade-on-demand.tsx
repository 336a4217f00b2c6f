import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ArcadeProps } from './arcade.tsx';

/** Most worlds have no mine, so its code is fetched only when it is first needed. */
export function ArcadeOnDemand(props: ArcadeProps): VNode | null {
  const [loaded, setLoaded] = useState<{ Arcade: FunctionComponent<ArcadeProps> } | 'failed'>();
  useLayoutEffect(() => {
    import('./arcade.tsx').then(setLoaded, () => setLoaded('failed'));
  }, []);
  if (loaded === undefined) return null;
  if (loaded !== 'failed') return <loaded.Arcade {...props} />;
  return (
    <p class="side login" role="alert">
      The pictures could not be fetched. Reload the page to try again, or play by typing.
    </p>
  );
}
