import { useLayoutEffect, useState } from 'preact/hooks';

/** The steps of the address after its `#`, such as `areas`, `inn`, `map`, `taproom`. */
export type Place = readonly string[];

export function linkTo(...steps: readonly (string | number)[]): string {
  return `#/${steps.map(encodeURIComponent).join('/')}`;
}

export const areaOf = (id: string): string => id.slice(0, id.indexOf(':'));
export const labelOf = (id: string): string => id.slice(id.indexOf(':') + 1);
export const linkToRoom = (id: string): string => linkTo('areas', areaOf(id), 'map', labelOf(id));

function current(): Place {
  try {
    return location.hash.split('/').slice(1).map(decodeURIComponent);
  } catch {
    return [];
  }
}

export function usePlace(): Place {
  const [place, setPlace] = useState(current);
  useLayoutEffect(() => {
    const follow = (): void => setPlace(current());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return place;
}
