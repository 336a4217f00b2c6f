import { timer, type Entity, type RoomDef, type World } from '../../engine/index.ts';
import { hasFlag, isAffected, isAwake, isEvil, isGood, levelOf } from '../sheet/index.ts';
import { isFairGame, isIdle, setUpon } from './temper.ts';

const LEVELS_DARED = 5;

export const AGGRESSIONS = ['aggressive', 'aggressive-good', 'aggressive-evil', 'aggressive-neutral'];

function isAggressive(world: World, entity: Entity): boolean {
  return entity.kind === 'mobile' && AGGRESSIONS.some((flag) => hasFlag(world, entity, 'flags', flag));
}

function hates(world: World, creature: Entity, player: Entity): boolean {
  const side = isGood(world, player) ? 'good' : isEvil(world, player) ? 'evil' : 'neutral';
  return hasFlag(world, creature, 'flags', 'aggressive') || hasFlag(world, creature, 'flags', `aggressive-${side}`);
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
        hates(world, creature, player) &&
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
