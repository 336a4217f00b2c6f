import { canSee, type Entity, type Holder, type Ref } from '../../engine/index.ts';
import { coinsOf } from '../purse/index.ts';
import type { Condition } from './language.ts';
import type { Occasion } from './occasion.ts';
import { flagOf, own, progressOf } from './progress.ts';
import { idIn } from './references.ts';

/** The first such thing that the holder has, in a bag or not. */
export function carried(occasion: Occasion, ref: Ref, holder: Holder = occasion.actor): Entity | undefined {
  const held = occasion.world.contents(holder);
  const id = idIn(occasion.area, ref);
  return held.find(({ def }) => def === id) ?? held.map((bag) => carried(occasion, ref, bag)).find((found) => found);
}

/** Those in the room that the actor can see. */
export function present({ world, actor, area }: Occasion, ref: Ref): Entity[] {
  const id = idIn(area, ref);
  return world.contents(actor.place).filter((entity) => entity.def === id && canSee(world, actor, entity));
}

/** No condition is one that holds. The dice are rolled last, and only if all else holds. */
export function holds(occasion: Occasion, condition: Condition | undefined): boolean {
  if (!condition) return true;
  const { world, actor, area } = occasion;
  const { flag = [], count, has = [], here = [], quest = [], finished = [], coins = 0, chance, not, any } = condition;
  const { quests } = progressOf(occasion);
  const counted = count ? flagOf(occasion, count.flag) : 0;
  return (
    flag.every((name) => flagOf(occasion, name) !== 0) &&
    counted >= (count?.atLeast ?? -Infinity) &&
    counted <= (count?.atMost ?? Infinity) &&
    has.every((ref) => carried(occasion, ref)) &&
    here.every((ref) => present(occasion, ref).length > 0) &&
    (condition.in === undefined || actor.place === idIn(area, condition.in)) &&
    quest.every((id) => own(quests, id) === 'begun') &&
    finished.every((id) => own(quests, id) === 'done') &&
    coinsOf(world, actor) >= coins &&
    !(not && holds(occasion, not)) &&
    (any?.some((each) => holds(occasion, each)) ?? true) &&
    (chance === undefined || world.dice.below(100) < chance)
  );
}
