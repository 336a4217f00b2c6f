import {
  areaIdOf,
  didYouMean,
  here,
  isRefusal,
  labelOf,
  mobileDefOf,
  nameOf,
  refuse,
  trait,
  written,
  type Atlas,
  type Call,
  type Entity,
  type Refusal,
  type RoomDef,
} from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';
import { followersOf, isPet, makePet } from '../groups/index.ts';
import { coinsOf, spend } from '../purse/index.ts';
import { levelOf } from '../sheet/index.ts';
import { chooseWare, haggle, type Counter } from '../shops/index.ts';

/** The one stock pet shop whose back room is not the next by number. */
const BACK_ROOMS = new Map([[9621, 9706]]);

function roomNamed(atlas: Atlas, from: string, ref: string): RoomDef | undefined {
  return atlas.rooms.get(ref.includes(':') ? ref : `${areaIdOf(from)}:${ref}`);
}

export const petRoom = trait({
  name: 'petRoom',
  on: ['room'],
  schema: written.reference.describe('Makes this a pet shop, which sells copies of the creatures in that room.'),
  check(ref, { atlas, area, id, report }) {
    if (roomNamed(atlas, id, ref)) return;
    const labels = area.rooms.map((room) => labelOf(room.id));
    report('error', [], `there is no room "${ref}".${didYouMean(ref, labels)}`);
  },
});

function petPrice(level: number): number {
  return 10 * level * level;
}

function petsOnSale({ world, actor }: Call): Entity[] {
  const { atlas } = world;
  const shop = here(world, actor);
  const number = Number(labelOf(shop.id));
  const next = String(BACK_ROOMS.get(number) ?? number + 1);
  const named = petRoom.of(shop);
  const back = named
    ? roomNamed(atlas, shop.id, named)
    : (roomNamed(atlas, shop.id, next) ?? atlas.rooms.resolve(next));
  const creatures = back ? world.contents(back).filter(({ kind }) => kind === 'mobile') : [];
  return [...new Map(creatures.map((creature) => [creature.def, creature])).values()];
}

function listPets(call: Call): Refusal | void {
  const { world, actor } = call;
  const rows = petsOnSale(call).map((pet) => {
    const level = levelOf(world, pet);
    return [nameOf(world, pet), String(petPrice(level)), String(level)];
  });
  if (rows.length === 0) return refuse('There are no pets for sale just now.');
  const columns = ['Pet', 'Price', 'Level'];
  return world.show(actor, { kind: 'table', topic: 'shop', title: 'Pets for sale', columns, rows });
}

function buyPet(call: Call, typed: string, count: number): Refusal | void {
  const { world, actor } = call;
  if (actor.kind !== 'player') return refuse('Pets are sold only to players.');
  const sample = chooseWare(call, typed, petsOnSale(call));
  if (isRefusal(sample)) return sample;
  const def = mobileDefOf(world, sample);
  const hasPet = followersOf(world, actor).some((each) => isPet(world, each));
  if (!def || count !== 1 || hasPet) return refuse('{Actor} can look after only one pet at a time.');
  const level = levelOf(world, sample);
  if (level > levelOf(world, actor)) return refuse('{Actor} must be level {level} to look after that pet.', { level });
  const price = petPrice(level) - haggle(call, petPrice(level), petPrice(level));
  const unpaid = spend(world, actor, price);
  if (unpaid) return unpaid;
  const pet = world.createMobile(def, here(world, actor));
  // Or a rich pet would pay for itself.
  spend(world, pet, coinsOf(world, pet));
  world.tell('{Actor} {buy} {pet} for {price}.', { actor, pet, price: counted(price, 'coin') });
  makePet(world, pet, actor);
  return undefined;
}

export function petCounter({ world, actor }: Call): Counter | undefined {
  const room = here(world, actor);
  return petRoom.of(room) || room.flags?.includes('pet-shop') ? { list: listPets, buy: buyPet } : undefined;
}
