import type { Call, Entity } from '../../engine/index.ts';
import { fire, firstFitting, isAmong, onThing, withDetails, type Fitting } from './firing.ts';
import { destroy } from './thing-effects.ts';

/** The creature's trigger for being handed that item. */
export function giftTrigger(call: Call, item: Entity, creature: Entity): Fitting | undefined {
  const lists = withDetails(onThing(call, creature), { target: item });
  return firstFitting(lists, 'give', (trigger, area) => !trigger.item || isAmong(item, trigger.item, area));
}

export function acceptGift(fitting: Fitting, item: Entity): void {
  destroy(fitting.occasion, item);
  fire(fitting);
}
