import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ControlsContext } from '../controls.ts';
import type { Facts } from '../session/facts.ts';
import type { Step } from './route.ts';

/** Slow enough to follow, and to stay under the server's limit on commands. */
const PACE_MS = 220;
const PATIENCE_MS = 2500;

export interface Walk {
  /** The steps that are still to be taken. */
  readonly ahead: readonly Step[];
  /** Why the last walk ended early. */
  readonly trouble?: string;
  readonly follow: (route: readonly Step[]) => void;
}

/** Takes each step only when the last has arrived, so a locked door or a fight ends the walk where it stands. */
export function useWalk(facts: Facts): Walk {
  const { send } = useContext(ControlsContext);
  const [plan, setPlan] = useState<{ route: readonly Step[]; trouble?: string; stoppedAt?: number }>({ route: [] });
  const latest = useRef(facts);
  latest.current = facts;
  const here = facts.location?.room.num;

  useLayoutEffect(() => {
    // A player who sends a command of their own has taken over.
    const stop = ({ target }: Event): void => {
      if (target instanceof Element && target.matches('.command')) setPlan({ route: [] });
    };
    document.addEventListener('submit', stop);
    return () => document.removeEventListener('submit', stop);
  }, []);

  useLayoutEffect(() => {
    const { route } = plan;
    const step = route.find(({ from }) => from === here);
    if (!step) {
      const arrived = route.at(-1)?.to === here;
      if (route.length > 0) setPlan({ route: [], stoppedAt: here, trouble: arrived ? undefined : 'You left the way.' });
      return undefined;
    }
    const go = ({ direction }: Step): void => {
      if (latest.current.here?.exits.some((exit) => exit.direction === direction && exit.closed))
        send(`open ${direction}`);
      send(direction);
    };
    const timers = [
      setTimeout(go, step === route[0] ? 0 : PACE_MS, step),
      setTimeout(
        () => setPlan({ route: [], stoppedAt: here, trouble: `You could not go ${step.direction}.` }),
        PATIENCE_MS,
      ),
    ];
    return () => timers.forEach(clearTimeout);
  }, [plan, here]);

  const at = plan.route.findIndex(({ from }) => from === here);
  return {
    ahead: at < 0 ? [] : plan.route.slice(at),
    trouble: plan.stoppedAt === here ? plan.trouble : undefined,
    follow: (route) => setPlan({ route }),
  };
}
