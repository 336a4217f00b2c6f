import { z } from 'zod';
import {
  DIRECTIONS,
  here,
  isBusy,
  isRefusal,
  state,
  type Direction,
  type Entity,
  type World,
} from '../../engine/index.ts';
import { exitTowards, walk } from '../movement/index.ts';
import { hasFlag, maximaOf, setPosition, vitalsOf } from '../sheet/index.ts';
import { stopFighting } from './fighters.ts';
import { scaled } from './formulas.ts';
import { opponentOf } from './opponent.ts';
import { loseExperience } from './rewards.ts';
import { narrate, TOPIC } from './wording.ts';

const TRIES = 6;
const MAIN_DIRECTIONS = 6;
const FLEEING_COST = 10;

/** The hit points at or below which a player flees unasked. */
export const wimpyAt = state('combat.wimpy', z.int().positive());

function escapes(world: World, actor: Entity, direction: Direction): boolean {
  const outcome = world.atomically(() => {
    stopFighting(world, actor);
    setPosition(world, actor, 'standing');
    narrate(world, '{Actor} {flee}!', { actor }, 'vital');
    if (actor.kind === 'player') loseExperience(world, actor, FLEEING_COST);
    return walk(world, actor, direction);
  });
  return !isRefusal(outcome);
}

/** Tries random directions, and tells the character if none of them is open. */
export function tryToFlee(world: World, character: Entity): boolean {
  if (!opponentOf(world, character)) return false;
  const room = here(world, character);
  const ways = DIRECTIONS.filter((direction, index) => index < MAIN_DIRECTIONS || exitTowards(world, room, direction));
  for (let tried = 0; tried < TRIES; tried++) {
    const direction = world.dice.pick(ways);
    if (direction && exitTowards(world, room, direction) && escapes(world, character, direction)) return true;
  }
  world.reply(character, '{Actor} {try} to flee, but cannot get away!', {}, TOPIC);
  return false;
}

export function fleeIfFrightened(world: World, character: Entity): void {
  if (!opponentOf(world, character)) return;
  const { hitPoints } = vitalsOf(world, character);
  const isFrightened =
    character.kind === 'player'
      ? hitPoints <= (world.get(wimpyAt, character) ?? 0)
      : hasFlag(world, character, 'flags', 'wimpy') &&
        hitPoints < scaled(maximaOf(world, character).hitPoints, 1, 5) &&
        world.dice.oneIn(4);
  if (isFrightened && !isBusy(world, character)) tryToFlee(world, character);
}
