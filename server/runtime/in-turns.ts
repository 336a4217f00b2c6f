/**
 * Hands items on in order, no more than `most` in one turn of the event loop. A world that is behind would otherwise
 * work through all that waits before it heard of a finished commit, and the gateway would stand idle meanwhile.
 */
export function inTurns<Item>(most: number, take: (items: Item[]) => void): (items: readonly Item[]) => void {
  let waiting: Item[] = [];
  let isResting = false;
  const next = (): void => {
    isResting = waiting.length > 0;
    if (!isResting) return;
    setImmediate(next);
    take(waiting.splice(0, most));
  };
  return (items) => {
    waiting = waiting.concat(items);
    if (!isResting) next();
  };
}
