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

/** It has been moved, or lies in a container that has. */
function wasHandled(world: World, thing?: Entity): boolean {
  return thing?.kind === 'object' && (thing.disturbed || wasHandled(world, world.entity(thing.place)));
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

/** Notes what there is before a reload, and returns the check of what has been lost after it. */
export function takeStock(world: World): (now: World) => string[] {
  const entities = [...world.entities.all()];
  const worth = (of: World, { id }: Entity) => coinsOf(of, of.entity(id)!) + (of.get(stake, id) ?? 0);
  const purses = entities.filter(({ kind }) => kind === 'player').map((each) => ({ each, coins: worth(world, each) }));
  const things = entities
    .filter((thing) => thing.kind === 'object' && (wasHandled(world, thing) || ownerOf(world, thing)))
    .map((thing) => {
      const owner = ownerOf(world, thing);
      // In an adventure things are shared, and whoever leaves it puts them down.
      const isShared = owner && world.realmOf(owner).name === 'adventure' && world.roomOf(thing);
      return { id: thing.id, name: called(thing), owner: isShared ? undefined : owner?.id };
    });

  return (now) => {
    const lost = things.filter(({ id, owner }) => {
      const thing = now.entity(id);
      return !thing || (owner !== undefined && ownerOf(now, thing)?.id !== owner);
    });
    const poorer = purses.filter(({ each, coins }) => worth(now, each) !== coins);

    return [
      ...lost.map(({ name }) => `lost: ${name}`),
      ...poorer.map(({ each }) => `lost or gained coins: ${called(each)}`),
    ];
  };
}

/** Each thing that a reload makes must answer to a placement that its area did not have when it was last loaded. */
export class Ledger {
  readonly #loaded = new Map<string, { text: string; placements: ReturnType<typeof placementsIn> }>();

  /** Notes the files now in play, and names whatever has been made since `lastId` without cause. */
  doubled(world: World, files: Files, lastId: number): string[] {
    const { objects, mobiles } = world.atlas;
    const exists = ({ what }) => (what.startsWith('object') ? objects : mobiles).get(what.split(' ')[1]);
    const strike = (list, isIt) => list.some(isIt) && list.splice(list.findIndex(isIt), 1);
    for (const name of this.#loaded.keys()) if (!(name in files)) this.#loaded.delete(name);
    const due = Object.entries(files).flatMap(([name, text]) => {
      const before = this.#loaded.get(name);
      if (before?.text === text) return [];
      const placements = placementsIn(name, text).filter(exists);
      this.#loaded.set(name, { text, placements });
      const old = [...(before?.placements ?? [])];
      return placements.filter((one) => !strike(old, ({ what, where }) => what === one.what && where === one.where));
    });
    // A story lays out its finds for whoever arrives.
    return [...world.entities.all()]
      .filter(({ id, privateTo }) => id > lastId && privateTo === undefined)
      .filter(({ kind, def }) => !strike(due, ({ what }) => what === `${kind} ${def}`))
      .map((thing) => `doubled: ${called(thing)}`);
  }
}
