import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { AreaDef, RoomDef } from './definitions.ts';
import type { Entity } from './entities.ts';
import { areaLoaded, areaRemoved, belongsToPlayer } from './events.ts';
import { keptDefinition } from './kept-definitions.ts';
import { allPlayers, disconnectLeftovers, notify } from './players.ts';
import { refuse, type Refusal } from './refusal.ts';
import type { ReloadPlan } from './reload-plan.ts';
import { state } from './state.ts';
import { here, homeRoom, isStash, placePlayer, travel } from './travel.ts';
import { World, type WorldSetup } from './world.ts';

/** The version of each area that the world's state has been fitted to. */
const fittedTo = state('engine.area', z.string());

const ROOM_GONE = 'The place where you were is no longer part of the world, so you have been moved somewhere safe.';

export interface Settlement {
  readonly playersMoved: number;
  readonly thingsMoved: number;
}

function isStranded(world: World, { place }: Entity): boolean {
  return typeof place === 'string' && !isStash(place) && !world.atlas.rooms.get(place);
}

/** Nobody has touched it, or anything in it, since an area placed it. */
export function isPristine(world: World, entity: Entity): boolean {
  return !entity.disturbed && world.contents(entity).every((held) => isPristine(world, held));
}

/** A player has it, or has handled a container that it is in. */
function isInPlayersCare(world: World, { place }: Entity): boolean {
  const holder = world.entity(place);
  if (!holder) return isStash(place);
  return holder.kind === 'player' || (holder.kind === 'object' && holder.disturbed) || isInPlayersCare(world, holder);
}

/** Discards a creature, and leaves behind whatever players gave it. */
function dismiss(world: World, mobile: Entity): number {
  const kept = world.contents(mobile).filter((held) => !isPristine(world, held));
  for (const held of kept) world.move(held, world.roomOf(mobile) ?? refuge(world, mobile));
  world.remove(mobile);
  return kept.length;
}

/** Deals with whichever of the suspects have lost their room or their definition. */
function settle(world: World, suspects: readonly Entity[]): Settlement {
  let thingsMoved = 0;
  for (const thing of suspects) {
    if (thing.kind === 'player' || !world.entity(thing.id)) continue;
    const stranded = isStranded(world, thing);
    if (thing.kind === 'mobile') {
      const isDefined = world.atlas.mobiles.get(thing.def) !== undefined;
      if (stranded && isDefined && world.ask(belongsToPlayer, { creature: thing })) {
        world.move(thing, refuge(world, thing));
        thingsMoved += 1;
      } else if (stranded || !isDefined) thingsMoved += dismiss(world, thing);
    } else if (stranded || !world.atlas.objects.get(thing.def)) {
      if (isPristine(world, thing) && !isInPlayersCare(world, thing)) world.remove(thing);
      else if (stranded) {
        world.move(thing, refuge(world, thing));
        thingsMoved += 1;
      }
    }
  }

  const players = suspects.filter((entity) => entity.kind === 'player');
  const stranded = players.filter((player) => isStranded(world, player));
  for (const player of stranded) {
    const lostRoom = player.place;
    notify(world, player, ROOM_GONE);
    travel(world, player, refuge(world, player));
    // A realm may have had them put things down on the way out.
    for (const left of world.contents(lostRoom)) if (left.kind === 'object') world.move(left, player.place);
  }
  // Their area may have changed realm around them.
  for (const player of players) placePlayer(world, player, here(world, player));
  return { playersMoved: stranded.length, thingsMoved };
}

/** The start of the area that lost the room, so that its things stay in it; failing that, home. */
function refuge(world: World, { place }: Entity): RoomDef {
  const area = world.atlas.areaOf(String(place));
  return (area && world.atlas.startOf(area)) ?? homeRoom(world);
}

/** Objects whose values are still as first defined take on the new ones. */
function followDefinitions(world: World, area: AreaDef): void {
  for (const def of area.objects) {
    const kept = world.get(keptDefinition, def.id);
    if (!kept || isDeepStrictEqual(kept, def)) continue;
    world.set(keptDefinition, def.id, def);
    if (isDeepStrictEqual(kept.values, def.values)) continue;
    for (const entity of world.entities.instances(def.id)) {
      const asDefined = entity.kind === 'object' && isDeepStrictEqual(entity.values, kept.values);
      if (asDefined) world.entities.resetValues(entity, def.values);
    }
  }
}

/** Fits the state to definitions that have just changed. A reload and a start on changed files both end here. */
function fit(world: World, changed: readonly string[], suspects: readonly Entity[]): Settlement {
  const settlement = settle(world, suspects);
  for (const id of changed) {
    const area = world.atlas.areas.get(id);
    world.set(fittedTo, id, area?.source.fingerprint);
    if (area) followDefinitions(world, area);
    if (area) world.emit(areaLoaded, { area });
    else world.emit(areaRemoved, { id });
  }
  return settlement;
}

/** All of the plan or none of it. */
export function applyReload(world: World, plan: ReloadPlan): Settlement | Refusal {
  if (world.tap?.isIdle) {
    const areas = plan.flatMap(({ after }) => after ?? []);
    const gone = plan.filter(({ after }) => !after).map(({ id }) => id);
    return world.tap.take({ is: 'reload', areas, gone }, () => applyReload(world, plan));
  }
  return world.atomically(() => {
    for (const { id, after } of plan) world.swapArea(id, after);
    if (world.atlas.rooms.size === 0) return refuse('That would leave the world without a room.');
    const suspects = new Set<Entity>();
    for (const { rooms, objects, mobiles } of plan) {
      for (const id of rooms.removed) for (const entity of world.contents(id)) suspects.add(entity);
      for (const id of [...objects.removed, ...mobiles.removed]) {
        for (const entity of world.entities.instances(id)) suspects.add(entity);
      }
    }
    const movesPlayers = plan.some(
      ({ rooms, before, after }) => rooms.removed.length > 0 || before?.realm !== after?.realm,
    );
    if (movesPlayers) for (const player of allPlayers(world)) suspects.add(player);
    const inOrder = [...suspects].toSorted((a, b) => a.id - b.id);
    return fit(
      world,
      plan.map(({ id }) => id),
      inOrder,
    );
  });
}

/** Makes a world from its areas and what was saved, which may stem from other versions of them. */
export function openWorld(setup: WorldSetup): World {
  const world = new World(setup);
  const ids = new Set([...world.atlas.areas.keys(), ...world.ownersOf(fittedTo).map(String)]);
  const changed = [...ids].filter((id) => world.get(fittedTo, id) !== world.atlas.areas.get(id)?.source.fingerprint);
  if (changed.length > 0)
    fit(
      world,
      changed,
      [...world.entities.all()].toSorted((a, b) => a.id - b.id),
    );
  disconnectLeftovers(world);
  return world;
}
