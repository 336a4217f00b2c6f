import { inScope, refuse, type Call, type Entity, type Refusal, type World } from '../../engine/index.ts';
import { inUse } from './hooks.ts';

/** What the character carries and can see, leaving out what they wear. */
export function looseThings(world: World, actor: Entity): Entity[] {
  return inScope({ world, actor, scope: 'carried' }).filter((item) => !world.ask(inUse, { item }));
}

/** What a name most likely meant: "all" passes over what is worn, and "ring" is the spare one if there is a spare. */
export function preferLoose({ world, actor }: Call, named: readonly Entity[], except?: Entity): readonly Entity[] {
  const loose = named.filter((item) => !world.ask(inUse, { item }));
  if (loose.length > 0) return loose;
  if (named.length > 1) return named;
  const spare = looseThings(world, actor).find((item) => item.def === named[0]?.def && item !== except);
  return spare ? [spare] : named;
}

export function whyInUse(world: World, item: Entity): Refusal | undefined {
  return world.ask(inUse, { item }) && refuse('{Actor} {are} using {item}, and must "remove" it first.', { item });
}
