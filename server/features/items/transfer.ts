import {
  isRefusal,
  wordFor,
  type Call,
  type Entity,
  type Holder,
  type Refusal,
  type Slots,
} from '../../engine/index.ts';
import { plain } from '../../protocol/text.ts';
import { howMany, stacksOf } from '../looking/index.ts';

export interface Transfer {
  readonly items: readonly Entity[];
  readonly to: Holder;
  /** Tells of one stack, with the slots `actor` and `item`, and `count` to follow the item. */
  readonly sentence: string;
  readonly slots?: Slots;
  readonly obstacle: (item: Entity) => Refusal | undefined;
  readonly after: (item: Entity) => void;
}

/** Moves whichever items can be moved. Alike ones share a sentence, and each reason for leaving one is given once. */
export function transfer(
  { world, actor }: Call,
  { items, to, sentence, slots, obstacle, after }: Transfer,
): Refusal | void {
  const moved: Entity[] = [];
  const refusals = new Map<string, Refusal>();
  for (const item of items) {
    // One by one, so that a limit on what can be held counts those that went before.
    const outcome = world.atomically(() => obstacle(item) ?? world.move(item, to));
    if (!isRefusal(outcome)) moved.push(item);
    else refusals.set(plain(wordFor(world, actor, outcome.refused, { actor, ...outcome.slots })), outcome);
  }
  if (moved.length === 0 && refusals.size === 1) return [...refusals.values()][0];

  for (const stack of stacksOf(world, moved)) {
    const [item] = stack;
    const audience = item.privateTo === undefined ? undefined : actor;
    world.tell(sentence, { actor, item, count: howMany(stack), ...slots }, { to: audience });
  }
  for (const refusal of refusals.values()) world.reply(actor, refusal.refused, refusal.slots, 'refusal');
  // A listener may destroy any of them.
  for (const item of moved) if (world.entity(item.id)) after(item);
  return undefined;
}
