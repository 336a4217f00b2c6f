// Each check gives a list of what is wrong.
import { isDeepStrictEqual } from 'node:util';

export function misplaced(world) {
  const faults = [];
  for (const entity of world.entities.all()) {
    const listed = world.contents(entity.place).filter((other) => other === entity).length;
    const expected = entity.kind === 'player' && !world.entities.online.has(entity) ? 0 : 1;
    const isSomewhere = world.roomOf(entity) !== undefined || isStashed(world, entity);
    const isHeldRightly = entity.kind === 'object' || typeof entity.place === 'string';
    if (listed !== expected || !isSomewhere || !isHeldRightly)
      faults.push(`${entity.kind} ${entity.id} (${entity.def}) is misplaced at ${entity.place}`);
  }
  return faults;
}

function isStashed(world, { place }) {
  const holder = world.entity(place);
  return holder ? isStashed(world, holder) : String(place).startsWith('stash/');
}

/** The database holds just the entities that the world has, and no state of one that is gone. */
export function unsaved(world, saved) {
  const rows = new Map(saved.entities.map((row) => [row.id, row]));
  const faults = [];
  for (const entity of world.entities.all()) {
    if (!isDeepStrictEqual({ ...entity }, rows.get(entity.id)))
      faults.push(`entity ${entity.id} is not stored as it is`);
    rows.delete(entity.id);
  }
  for (const id of rows.keys()) faults.push(`entity ${id} is gone, but still stored`);
  for (const { slot, owner } of saved.states)
    if (typeof owner === 'number' && !world.entity(owner)) faults.push(`${slot} is stored for ${owner}, which is gone`);
  return faults;
}

/** All coins: in purses, and lying about or in bags as piles. */
export function allCoins({ coinsOf, coinsIn }, world) {
  let sum = 0;
  for (const entity of world.entities.all())
    sum += entity.kind === 'object' ? coinsIn(world, entity) : coinsOf(world, entity);
  return sum;
}

/** What a player has been promised: where they are, their coins, and each thing of theirs with its values. */
export function fortuneOf({ coinsOf }, world, player) {
  const things = (holder) => world.contents(holder).map((held) => [held.id, held.values, things(held)]);
  return { place: player.place, coins: coinsOf(world, player), things: things(player) };
}
