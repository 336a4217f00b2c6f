import { timer, wordFor, type Entity, type Slots, type World } from '../../engine/index.ts';
import { plain, type Text } from '../../protocol/text.ts';
import { isAwake } from '../sheet/index.ts';
import { hasTrigger, programFor } from './firing.ts';
import { libraryOf } from './library.ts';
import { DEEPEST, runningChain, runProgram } from './runner.ts';
import { reactions } from './waiting.ts';

const MOST_WAITING = 3;

export const reactionTimer = timer('programs.react', (world, owner) => {
  const creature = world.entity(owner);
  if (!creature) return;
  const waiting = world.get(reactions, creature) ?? [];
  world.set(reactions, creature, undefined);
  for (const { program: id, depth, characters, objects } of waiting) {
    const program = libraryOf(world.atlas).programs.get(id);
    const [actor, second] = characters.map((each) => world.entity(each));
    const [item, otherItem] = objects.map((each) => world.entity(each));
    if (program && world.entity(owner)) runProgram(world, program, creature, { actor, second, item, otherItem }, depth);
  }
});

function entitiesIn(slots: Slots): Entity[] {
  return Object.values(slots).filter((value) => typeof value === 'object' && 'place' in value);
}

/** A sentence comes in the middle of a rule, so the `act` program that it sets off waits for the next pulse. */
export function overhear(world: World, creature: Entity, template: Text, slots: Slots): void {
  if (!hasTrigger(world, creature, 'act') || !world.entity(creature.id) || !isAwake(world, creature)) return;
  const depth = runningChain(world)?.depth ?? 0;
  const waiting = world.get(reactions, creature) ?? [];
  const named = entitiesIn(slots);
  const characters = named.filter(({ kind }) => kind !== 'object').map(({ id }) => id);
  if (characters[0] === creature.id || depth >= DEEPEST || waiting.length >= MOST_WAITING) return;
  const sentence = plain(wordFor(world, creature, template, slots));
  const program = programFor(world, creature, 'act', (phrase) => sentence.includes(phrase));
  if (!program) return;
  const objects = named.filter(({ kind }) => kind === 'object').map(({ id }) => id);
  world.set(reactions, creature, [...waiting, { program: program.id, depth, characters, objects }]);
  world.after(1, reactionTimer, creature);
}
