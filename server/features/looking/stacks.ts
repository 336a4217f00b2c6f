import { distinguishes, labelAmongOthers, nameOf, refOf, type Entity, type World } from '../../engine/index.ts';
import { joinText, plain, spansOf, type Text } from '../../protocol/text.ts';

/** Things that are alike. */
export type Stack = readonly [Entity, ...Entity[]];

/** Gathers alike things, in the order of their first. `aspect` is anything more that they must share. */
export function stacksOf(world: World, entities: readonly Entity[], aspect?: (entity: Entity) => string): Stack[] {
  const stacks = new Map<string | number, [Entity, ...Entity[]]>();
  for (const entity of entities) {
    const isUnique = entity.kind === 'player' || world.ask(distinguishes, { entity }) !== undefined;
    const key = isUnique ? entity.id : `${entity.kind} ${entity.def} ${entity.privateTo} ${aspect?.(entity)}`;
    const stack = stacks.get(key);
    if (stack) stack.push(entity);
    else stacks.set(key, [entity]);
  }
  return [...stacks.values()];
}

/** What follows a stack's name: " (3 of them)", or nothing for a single thing. */
export function howMany({ length }: Stack): string {
  return length > 1 ? ` (${length} of them)` : '';
}

/** The items of a list of objects, with alike ones on one line. */
export function listOfThings(world: World, things: readonly Entity[]): Text[] {
  return stacksOf(world, things).map((stack) => {
    const [entity] = stack;
    const name = nameOf(world, entity);
    const mark = labelAmongOthers(world, entity).slice(plain(name).length);
    const marked = spansOf(name).map((span) => ({ ...span, role: 'object', ref: refOf(entity) }) as const);
    return joinText([marked, mark + howMany(stack)]);
  });
}
