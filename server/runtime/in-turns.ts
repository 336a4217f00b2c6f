/**
 * Hands items on at one for each turn of the event loop. A world that is behind would otherwise work through all that
 * waits before it heard of a finished commit, and the gateway would stand idle meanwhile.
 */
export function inTurns<Item>(take: (item: Item) => void): (item: Item) => void {
  const waiting: Item[] = [];
  let isResting = false;
  const next = (): void => {
    const item = waiting.shift();
    isResting = item !== undefined;
    if (item === undefined) return;
    setImmediate(next);
    take(item);
  };
  return (item) => {
    waiting.push(item);
    if (!isResting) next();
  };
}
