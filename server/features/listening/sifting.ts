import { DEFAULT_REALM, type Delivery, type World } from '../../engine/index.ts';
import { plain } from '../../protocol/text.ts';
import type { RoomView } from '../../protocol/views.ts';
import { Heard } from './heard.ts';
import { levelOfTopic, ROOMS, topicCovering } from './topics.ts';

export const REVIEW_TOPIC = 'review';

/** In a story or a puzzle the description is the game, so only the town's rooms are shortened. */
function siftRoom(world: World, heard: Heard, delivery: Delivery, view: RoomView): Delivery[] {
  const brief = delivery.to.filter((player) => {
    const hasMoved = (heard.swapRoom(player, view.id) ?? view.id) !== view.id;
    return hasMoved && levelOfTopic(world, player, ROOMS.name) === 'short';
  });
  if (brief.length === 0 || view.untitled) return [delivery];
  if ((world.atlas.areaOf(view.id)?.realm ?? DEFAULT_REALM) !== DEFAULT_REALM) return [delivery];
  return [
    { to: brief, view: { ...view, description: '' } },
    { to: delivery.to.filter((player) => !brief.includes(player)), view },
  ];
}

/** Notes each sentence for `review`, and then keeps it from those who have turned its topic down. */
export function sift(world: World, deliveries: readonly Delivery[]): Delivery[] {
  const heard = Heard.in(world);
  const sifted: Delivery[] = [];
  for (const delivery of deliveries) {
    const { to, view, weight } = delivery;
    if (view.kind === 'room' && !view.aside) {
      for (const part of siftRoom(world, heard, delivery, view)) if (part.to.length > 0) sifted.push(part);
      continue;
    }
    const topic = topicCovering(view.topic);
    const isLine = view.kind === 'sentence' || (view.kind === 'page' && topic !== undefined);
    if (isLine && !view.aside && view.topic !== REVIEW_TOPIC) heard.note(to, topic, plain(view.text));
    if (!isLine || !topic?.levels.length || weight === 'vital') {
      sifted.push(delivery);
      continue;
    }
    const listeners = to.filter((player) => {
      const level = levelOfTopic(world, player, topic.name);
      return level === 'full' || (level === 'short' && weight !== 'routine');
    });
    if (listeners.length > 0) sifted.push({ to: listeners, view });
  }
  return sifted;
}
