import { timer, type Entity, type RoomDef, type World } from '../../engine/index.ts';
import { hasFlag, isAffected, isAwake, levelOf } from '../sheet/index.ts';
import { isFairGame, isIdle, setUpon } from './temper.ts';

const LEVELS_DARED = 5;

function isAggressive(world: World, entity: Entity): boolean {
  return entity.kind === 'mobile' && hasFlag(world, entity, 'flags', 'aggressive');
}

function preyOf(world: World, creature: Entity, room: RoomDef): Entity[] {
  if (!world.entity(creature.id) || creature.place !== room.id) return [];
  if (!isIdle(world, creature) || isAffected(world, creature, 'calm')) return [];
  const isTimid = hasFlag(world, creature, 'flags', 'wimpy');
  return world
    .playersIn(room)
    .filter(
      (player) =>
        levelOf(world, player) <= levelOf(world, creature) + LEVELS_DARED &&
        !(isTimid && isAwake(world, player)) &&
        isFairGame(world, creature, player),
    );
}

/** On a room. It stops once nobody is left to attack; an arrival or a creature's turn starts it again. */
export const menace = timer('creatures.menace', (world, owner) => {
  const room = world.atlas.rooms.get(String(owner));
  if (!room) return;
  for (const creature of world.contents(room).filter((entity) => isAggressive(world, entity))) {
    world.attempt(() => {
      const victim = world.dice.pick(preyOf(world, creature, room));
      if (!victim) return;
      if (world.dice.oneIn(2)) setUpon(world, creature, victim, '{Actor} {rush} at {victim}!');
      else world.after(1, menace, room.id);
    });
  }
});

/** Starts the room's timer if any of these creatures in it has somebody to attack. */
export function watchForPrey(world: World, room: RoomDef, creatures: readonly Entity[]): void {
  if (world.remaining(menace, room.id) !== undefined) return;
  if (creatures.some((creature) => isAggressive(world, creature) && preyOf(world, creature, room).length > 0)) {
    world.after(1, menace, room.id);
  }
}
