import type { Entity, World } from '../../engine/index.ts';
import { adjustVitals, effectsOf, isAffected, isAtLeast, positionOf, setPosition, vitalsOf } from '../sheet/index.ts';
import { digestForAnHour } from './conditions.ts';
import { missingVitals, regenerate } from './regeneration.ts';

const ILLNESSES = [
  { affect: 'poison', levelsPerPoint: 10, message: '{Actor} {shiver} as the poison does its work.' },
  { affect: 'plague', levelsPerPoint: 5, message: '{Actor} {burn} with fever.' },
] as const;

/** Only an illness that was caught hurts. A creature that is poisonous by nature has the affect without the effect. */
function sufferIllnesses(world: World, character: Entity): void {
  for (const { affect, levelsPerPoint, message } of ILLNESSES) {
    if (!isAffected(world, character, affect)) continue;
    const caught = effectsOf(world, character).find(({ modifiers }) =>
      modifiers.some(({ grants }) => grants?.flags.includes(affect)),
    );
    if (!caught) continue;
    const harm = Math.min(Math.trunc(caught.level / levelsPerPoint) + 1, vitalsOf(world, character).hitPoints - 1);
    if (harm > 0) adjustVitals(world, character, { hitPoints: -harm });
    world.tell(message, { actor: character }, { topic: 'body' });
  }
}

function recover(world: World, character: Entity): void {
  regenerate(world, character);
  if (positionOf(world, character) === 'stunned' && vitalsOf(world, character).hitPoints > 0) {
    setPosition(world, character, 'standing');
    world.tell('{Actor} {come} round and {get} up.', { actor: character }, { topic: 'body' });
  }
  sufferIllnesses(world, character);
}

/** True while there is more for the next hour to do. */
export function liveAnHour(world: World, character: Entity): true | undefined {
  const position = positionOf(world, character);
  if (isAtLeast(world, character, 'stunned')) recover(world, character);
  else if (position === 'mortally-wounded' || (position === 'incapacitated' && world.dice.oneIn(2))) {
    // Combat's own listener sees whether that is the end.
    adjustVitals(world, character, { hitPoints: -1 });
  }
  if (character.kind === 'player') digestForAnHour(world, character);
  return missingVitals(world, character).length > 0 || undefined;
}
