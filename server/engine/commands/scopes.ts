import type { Entity } from '../entities.ts';
import { encloses } from '../events.ts';
import { canSee, keywordsOf, objectDefOf } from '../identity.ts';
import { refuse, type Refusal } from '../refusal.ts';
import { didYouMean } from '../suggest.ts';
import type { World } from '../world.ts';
import { pickNamed, type Naming } from './naming.ts';
import type { Scope } from './syntax.ts';

export interface Search {
  readonly world: World;
  readonly actor: Entity;
  readonly scope: Scope;
  /** For the scope `inside`. */
  readonly container?: Entity;
}

function everythingIn({ world, actor, scope, container }: Search): readonly Entity[] {
  const around = world.contents(actor.place);
  const lying = (): Entity[] => around.filter((entity) => entity.kind === 'object');
  switch (scope) {
    case 'carried':
      return world.contents(actor);
    case 'lying':
      return lying();
    case 'near':
      return [...world.contents(actor), ...lying()];
    case 'inside':
      return container && !world.ask(encloses, { container }) ? world.contents(container) : [];
    case 'here':
      return around.filter((entity) => entity.kind !== 'object');
    case 'any':
      return [...around, ...world.contents(actor)];
    case 'player':
      return [...world.entities.online];
  }
}

/** What the actor can see in a scope. */
export function inScope(search: Search): Entity[] {
  const how = search.scope === 'player' ? 'by-name' : 'by-sight';
  return everythingIn(search).filter((entity) => canSee(search.world, search.actor, entity, how));
}

export function isContainer(world: World, entity: Entity): boolean {
  const def = objectDefOf(world, entity);
  if (!def) return false;
  return /^container$|-corpse$/.test(def.type ?? '') || def.lid !== undefined || world.contents(entity).length > 0;
}

/** For a name that fits nothing, and for `all` where there is nothing. */
const MISSING: Readonly<Record<Scope, readonly [string, string]>> = {
  carried: ['{Actor} {are} not carrying any "{typed}".', '{Actor} {are} not carrying anything.'],
  lying: ['{Actor} {see} no "{typed}" here.', 'There is nothing lying here.'],
  near: ['{Actor} {see} no "{typed}" here.', 'There is nothing here.'],
  inside: ['There is no "{typed}" in {container}.', 'There is nothing in {container}.'],
  here: ['{Actor} {see} nobody called "{typed}" here.', 'There is nobody here.'],
  any: ['{Actor} {see} no "{typed}" here.', 'There is nothing here.'],
  player: ['Nobody called "{typed}" is playing now.', 'Nobody is playing.'],
};

/** It would be untrue to say that nothing of that name is here, when it is only of the wrong sort. */
function outOfScope(search: Search, naming: Naming): Refusal | undefined {
  const { world, actor, scope } = search;
  if ((scope !== 'lying' && scope !== 'near' && scope !== 'here') || naming.words.length === 0) return undefined;
  if (typeof naming.which === 'number') return undefined;
  const [thing] = pickNamed(world, actor, naming, inScope({ world, actor, scope: 'any' }));
  if (!thing) return undefined;
  const isHeld = scope === 'lying' && thing.place === actor.id;
  return refuse(isHeld ? '{Actor} already {have} {thing}.' : '{Actor} cannot do that with {thing}.', { thing });
}

/** Says why a name found nothing, and what may have been meant. */
export function notFound(search: Search, naming: Naming, typed: string): Refusal {
  const { world, scope, container } = search;
  if (container && world.ask(encloses, { container })) return refuse('{Container} {are} closed.', { container });
  if (naming.ref !== undefined) return refuse('That one is not there now.');
  const misplaced = outOfScope(search, naming);
  if (misplaced) return misplaced;
  const [named, all] = MISSING[scope];
  const keywords = inScope(search).flatMap((entity) => keywordsOf(world, entity));
  const unknown = naming.words.find((word) => !keywords.some((keyword) => keyword.startsWith(word)));
  const hint = unknown === undefined ? '' : didYouMean(unknown, keywords);
  const template = naming.which === 'all' && naming.words.length === 0 ? all : `${named}{hint}`;
  return refuse(template, { typed, hint, ...(container && { container }) });
}

/** Says why a name found no container. */
export function noContainer(search: Search, naming: Naming, typed: string): Refusal {
  const [thing] = pickNamed(search.world, search.actor, naming, inScope(search));
  if (!thing || isContainer(search.world, thing)) return notFound(search, naming, typed);
  return refuse('{Thing} {are} not a container.', { thing });
}
