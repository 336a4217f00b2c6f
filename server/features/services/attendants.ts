import { refuse, type Call, type Entity, type Refusal } from '../../engine/index.ts';
import { hasFlag } from '../sheet/index.ts';
import { whyNotServe } from '../shops/index.ts';

/** The creature here that has the flag, if it will serve the actor. */
export function attendant({ world, actor }: Call, flag: 'healer' | 'money-changer'): Entity | Refusal {
  const found = world
    .contents(actor.place)
    .find((each) => each.kind === 'mobile' && each !== actor && hasFlag(world, each, 'flags', flag));
  if (!found) return refuse('There is no {who} here.', { who: flag.replace('-', ' ') });
  return whyNotServe(world, found, actor) ?? found;
}
