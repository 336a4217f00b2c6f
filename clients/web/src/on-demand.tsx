import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** A component whose code is fetched when it is first shown. */
function onDemand<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  return function OnDemand(props) {
    const [loaded, setLoaded] = useState<{ Part: FunctionComponent<Props> } | 'failed'>();
    useLayoutEffect(() => {
      load().then(
        (Part) => setLoaded({ Part }),
        () => setLoaded('failed'),
      );
    }, []);
    if (loaded === undefined) return null;
    if (loaded !== 'failed') return <loaded.Part {...props} />;
    return (
      <p class="side login" role="alert">
        The pictures could not be fetched. Reload the page to try again, or play by typing.
      </p>
    );
  };
}

export const ArcadeOnDemand = onDemand(async () => (await import('./arcade.tsx')).Arcade);
export const GamesOnDemand = onDemand(async () => (await import('./games.tsx')).Games);
