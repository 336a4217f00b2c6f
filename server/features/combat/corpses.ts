import { z } from 'zod';
import {
  erasing,
  here,
  nameOf,
  NO_VALUES,
  objectDefOf,
  refOf,
  refuse,
  rename,
  runCommand,
  state,
  type Entity,
  type ObjectDef,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { capitalise, joinText } from '../../protocol/text.ts';
import { decayIn } from '../decay/index.ts';
import { groupOf } from '../groups/index.ts';
import { makeCoins } from '../money/index.ts';
import { coinsOf } from '../purse/index.ts';
import { hasObjectFlag, slotOf, takeOff } from '../sheet/index.ts';

const CREATURE_CORPSE: ObjectDef = {
  id: 'combat:corpse',
  keywords: ['corpse', 'body'],
  name: 'a corpse',
  type: 'npc-corpse',
  values: NO_VALUES,
  portable: true,
  weight: 1000,
};

const PLAYER_CORPSE: ObjectDef = {
  ...CREATURE_CORPSE,
  id: 'combat:player-corpse',
  type: 'pc-corpse',
  portable: false,
  wear: ['no-sacrifice'],
  flags: ['no-purge'],
};

export const CORPSES = [CREATURE_CORPSE, PLAYER_CORPSE];

export const corpseOwner = state('combat.corpse-owner', z.number());

/** In game hours, by type of object. */
const SHELF_LIVES: Readonly<Record<string, readonly [number, number]>> = { potion: [500, 1000], scroll: [1000, 2500] };

/** A creature's or a player's. */
export function isCorpse(world: World, entity: Entity): boolean {
  return CORPSES.some(({ type }) => type === objectDefOf(world, entity)?.type);
}

export function isPlayerCorpse(world: World, entity: Entity): boolean {
  return objectDefOf(world, entity)?.type === PLAYER_CORPSE.type;
}

function bury(world: World, victim: Entity, item: Entity, corpse: Entity): void {
  if (slotOf(world, item)) takeOff(world, victim, item);
  if (hasObjectFlag(world, item, 'inventory')) return world.remove(item);
  world.move(item, corpse);
  const life = hasObjectFlag(world, item, 'rot-death')
    ? ([5, 10] as const)
    : SHELF_LIVES[objectDefOf(world, item)?.type ?? ''];
  if (life) decayIn(world, item, world.dice.between(...life));
}

/** Leaves a corpse with all that the victim carried. A player keeps their coins, and what is theirs alone. */
export function leaveCorpse(world: World, victim: Entity): Entity {
  const isPlayer = victim.kind === 'player';
  const corpse = world.createObject(isPlayer ? PLAYER_CORPSE : CREATURE_CORPSE, here(world, victim));
  const name = joinText(['the corpse of ', nameOf(world, victim)]);
  rename(world, corpse, name, joinText([capitalise(name), ' lies here.']));
  for (const item of world.contents(victim)) if (item.privateTo !== victim.id) bury(world, victim, item, corpse);
  if (isPlayer) {
    world.set(corpseOwner, corpse, victim.id);
    decayIn(world, corpse, world.dice.between(25, 40), { spills: true });
  } else {
    if (coinsOf(world, victim) > 0) makeCoins(world, coinsOf(world, victim), corpse);
    decayIn(world, corpse, world.dice.between(3, 6));
  }
  return corpse;
}

export function whyNotLoot(world: World, actor: Entity, corpse: Entity): Refusal | undefined {
  const id = world.get(corpseOwner, corpse);
  const owner = id === undefined ? undefined : world.entity(id);
  if (!owner || groupOf(world, owner).includes(actor)) return undefined;
  return refuse('Only {owner} and {owner:their} group may take things from that corpse.', { owner });
}

/** A corpse is described by what it holds. */
export function showCorpse(world: World, viewer: Entity, corpse: Entity): true {
  if (world.contents(corpse).length === 0) world.reply(viewer, '{Corpse} {hold} nothing.', { corpse }, 'look');
  else runCommand(world, viewer, `look in ${refOf(corpse)}`);
  return true;
}

/** They bear the player's name, and hold their belongings. */
export const removeCorpses = erasing.listen((world, { player }) => {
  for (const id of world.ownersOf(corpseOwner)) {
    const corpse = world.entity(id);
    if (corpse && world.get(corpseOwner, corpse) === player.id) world.remove(corpse);
  }
});
