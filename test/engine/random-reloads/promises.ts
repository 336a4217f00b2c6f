import { defOf, isStash, type Entity, type World } from '../../../server/engine/index.ts';
import { coinsOf } from '../../../server/features/purse/index.ts';
import { seatedAt } from '../../../server/games/table/records.ts';
import { stake } from '../../../server/games/table/seats.ts';
import { ownTable } from '../../../server/games/table/table.ts';
import { placementsIn, type Files } from './edits.ts';

const called = ({ id, kind, def, place }: Entity) => `${kind} ${def} #${id} in ${place}`;

function ownerOf(world: World, { place }: Entity): Entity | undefined {
  const holder = world.entity(isStash(place) ? Number(String(place).split('/')[1]) : place);
  return !holder || holder.kind === 'player' ? holder : ownerOf(world, holder);
}

export function stranded(world: World): string[] {
  const isStranded = (entity: Entity) => {
    if (entity.kind !== 'player' && !defOf(world, entity)) return true;
    if (entity.kind === 'object') return !world.roomOf(entity) && !ownerOf(world, entity);
    if (world.get(seatedAt, entity) !== undefined && ownTable(world, entity)?.seatOf(entity) === undefined) return true;
    return !world.atlas.rooms.get(String(entity.place));
  };
  return [...world.entities.all()].filter(isStranded).map((entity) => `stranded: ${called(entity)}`);
}

/** Notes what there is before a reload, and returns the check of what there is after it. */
export function takeStock(world: World, files: Files): (now: World, newFiles: Files) => string[] {
  const { lastEntityId } = world.entities;
  const entities = [...world.entities.all()];
  const worth = (of: World, { id }: Entity) => coinsOf(of, of.entity(id)!) + (of.get(stake, id) ?? 0);
  const purses = entities.filter(({ kind }) => kind === 'player').map((each) => ({ each, coins: worth(world, each) }));
  const things = entities
    .filter((thing) => thing.kind === 'object' && (thing.disturbed || ownerOf(world, thing)))
    .map((thing) => {
      const owner = ownerOf(world, thing);
      // In an adventure things are shared, and whoever leaves it puts them down.
      const isShared = owner && world.realmOf(owner).name === 'adventure' && world.roomOf(thing);
      return { id: thing.id, name: called(thing), owner: isShared ? undefined : owner?.id };
    });

  return (now, newFiles) => {
    const lost = things.filter(({ id, owner }) => {
      const thing = now.entity(id);
      return !thing || (owner !== undefined && ownerOf(now, thing)?.id !== owner);
    });
    const poorer = purses.filter(({ each, coins }) => worth(now, each) !== coins);

    const due = placementsIn(newFiles);
    const strike = (isIt) => due.splice(due.findIndex(isIt), due.some(isIt) ? 1 : 0).length > 0;
    for (const old of placementsIn(files)) strike(({ what, where }) => what === old.what && where === old.where);
    // A story lays out its finds for whoever arrives.
    const made = [...now.entities.all()].filter(({ id, privateTo }) => id > lastEntityId && privateTo === undefined);
    const doubled = made.filter(({ kind, def }) => !strike(({ what }) => what === `${kind} ${def}`));

    return [
      ...lost.map(({ name }) => `lost: ${name}`),
      ...poorer.map(({ each }) => `lost or gained coins: ${called(each)}`),
      ...doubled.map((thing) => `doubled: ${called(thing)}`),
    ];
  };
}
