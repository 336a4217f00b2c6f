// What a builder might do to an area while it is being played.
const without = (defs, gone) => defs.filter((def) => def !== gone);

const EDITS = [
  (area) => ({ rooms: area.rooms.map((room) => ({ ...room, description: 'It has been painted.' })) }),
  (area, dice) => area.rooms.length > 1 && { rooms: without(area.rooms, dice.pick(area.rooms.slice(1))) },
  (area, dice) => ({ objects: without(area.objects, dice.pick(area.objects)) }),
  (area, dice) => ({ mobiles: without(area.mobiles, dice.pick(area.mobiles)) }),
  (area) => ({ resets: area.resets.filter((_, index) => index % 2 === 0) }),
];

/** Half of the time it puts an area back as it was, so that the world does not wear away. */
export function randomReload(dice, originals, current) {
  const altered = originals.filter((area) => current.get(area.id) !== area);
  if (altered.length > 0 && dice.oneIn(2)) return { areas: [dice.pick(altered)], removed: [] };
  const area = dice.pick(originals);
  if (current.has(area.id) && current.size > 1 && dice.oneIn(6)) return { areas: [], removed: [area.id] };
  const source = { ...area.source, fingerprint: `edit ${dice.below(1e9)}` };
  return { areas: [{ ...area, ...dice.pick(EDITS)(area, dice), source }], removed: [] };
}
