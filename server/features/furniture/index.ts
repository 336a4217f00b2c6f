import { z } from 'zod';
import {
  objectDefOf,
  refuse,
  state,
  travelled,
  type Entity,
  type Feature,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { regenerationRate, settling } from '../body/index.ts';
import { taking } from '../items/index.ts';
import { positionOf } from '../sheet/index.ts';

/** On a character: the furniture that they last settled on. */
const seat = state('furniture.seat', z.number());

/** Each has three bits of the third value, for at, on and in. */
const POSTURES = ['standing', 'sitting', 'resting', 'sleeping'];

function seatOf(world: World, character: Entity): Entity | undefined {
  const id = world.get(seat, character);
  const furniture = id === undefined ? undefined : world.entity(id);
  return furniture?.place === character.place && POSTURES.includes(positionOf(world, character))
    ? furniture
    : undefined;
}

function usersOf(world: World, furniture: Entity): Entity[] {
  if (objectDefOf(world, furniture)?.type !== 'furniture') return [];
  return world.contents(furniture.place).filter((each) => seatOf(world, each) === furniture);
}

/** Someone who is on it, if anyone is. */
export function userOf(world: World, furniture: Entity): Entity | undefined {
  return usersOf(world, furniture)[0];
}

/** Native furniture that names no postures allows them all. */
function allows(world: World, furniture: Entity, position: string): boolean {
  if (objectDefOf(world, furniture)?.type !== 'furniture') return false;
  const postures = furniture.values[2];
  if (postures === 0) return !world.atlas.areaOf(furniture.def)?.numbered;
  return ((postures >> (3 * POSTURES.indexOf(position))) & 0b111) !== 0;
}

function whyNotOn(world: World, actor: Entity, thing: Entity, position: string): Refusal | undefined {
  if (!allows(world, thing, position)) return refuse('{Thing} {are} not made for {position}.', { thing, position });
  const [seats] = thing.values;
  const others = usersOf(world, thing).filter((user) => user !== actor);
  return seats > 0 && others.length >= seats ? refuse('{Thing} {have} no room for anyone else.', { thing }) : undefined;
}

function setSeat(world: World, character: Entity, furniture: Entity | undefined): void {
  if (world.get(seat, character) !== furniture?.id) world.set(seat, character, furniture?.id);
}

/** Chairs and beds: who is on them, and how well they rest there. */
export const furniture: Feature = {
  name: 'furniture',
  understands: { 'object type': ['furniture'] },
  listeners: [
    // A refusal from elsewhere undoes the whole command, and the seat with it.
    settling.listen((world, { actor, position, on }) => {
      const refusal = on && whyNotOn(world, actor, on, position);
      if (refusal) return refusal;
      const before = position === 'standing' ? undefined : seatOf(world, actor);
      setSeat(world, actor, on ?? (before && allows(world, before, position) ? before : undefined));
      return undefined;
    }),
    travelled.listen((world, { actor }) => setSeat(world, actor, undefined)),
    regenerationRate.listen((world, { character }) => {
      const values = seatOf(world, character)?.values;
      return values && { hitPoints: values[3] || 100, mana: values[4] || 100 };
    }),
    taking.listen((world, { item }) => {
      const user = userOf(world, item);
      return user && refuse('{User} {are} using {item}.', { user, item });
    }),
  ],
  helps: [
    {
      keywords: ['furniture'],
      text: 'You can "sit on", "rest on" or "sleep in" a chair, a bench or a bed. A good one helps you to heal faster.',
    },
  ],
};
