import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { clockReading, type SeatSight } from '../../../../server/protocol/board-view.ts';

/** Counts down between the server's readings. The server alone decides when time is up. */
export function Clock({ seat }: { seat: SeatSight }): VNode | null {
  const [elapsed, setElapsed] = useState(0);
  useEffect(() => {
    setElapsed(0);
    if (!seat.onTurn || seat.secondsLeft === undefined) return undefined;
    const since = performance.now();
    const ticking = setInterval(() => setElapsed(Math.floor((performance.now() - since) / 1000)), 250);
    return () => clearInterval(ticking);
  }, [seat]);
  if (seat.secondsLeft === undefined) return null;
  return <span role="timer"> {clockReading(Math.max(0, seat.secondsLeft - elapsed))}</span>;
}
