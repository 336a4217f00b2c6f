import { allPlayers, type ReloadPlan, type World } from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';

type AreaChange = ReloadPlan[number];

/** Half of a file can be a sound area, with less in it. */
export function takesAway(plan: ReloadPlan): boolean {
  return plan.some(({ before, after, rooms, objects, mobiles }) => {
    if (!before) return false;
    if (!after || after.realm !== before.realm || after.draft !== before.draft) return true;
    if (after.resets.length < before.resets.length) return true;
    return [rooms, objects, mobiles].some(({ removed }) => removed.length > 0);
  });
}

/** The rooms that came after the last one that is left: those that a save which stopped halfway would lose. */
function lostTail({ before, after, rooms }: AreaChange): string[] {
  if (!before || !after) return [];
  const removed = new Set(rooms.removed);
  const ids = before.rooms.map(({ id }) => id);
  return ids.slice(ids.findLastIndex((id) => !removed.has(id)) + 1);
}

/** No wait can tell a save that has stalled from one that drops the last rooms, so a person has to say which it is. */
export function whyToAsk(world: World, plan: ReloadPlan): string | undefined {
  for (const change of plan) {
    const lost = new Set<unknown>(lostTail(change));
    const players = lost.size === 0 ? 0 : [...allPlayers(world)].filter(({ place }) => lost.has(place)).length;
    if (players === 0) continue;
    return (
      `${change.after?.source.file} may be only half saved: it has lost its last ${counted(lost.size, 'room')}, ` +
      `with ${counted(players, 'player')} there. Nothing was changed. If you meant that, type "reload ${change.id}".`
    );
  }
  return undefined;
}
