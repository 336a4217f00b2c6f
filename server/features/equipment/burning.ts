import { objectDefOf, type Entity, type World } from '../../engine/index.ts';
import { equipped } from '../sheet/index.ts';

const ENDLESS = 999;
const LOW = 3;

/** Undefined for what is no light, or never goes out. */
export function hoursLeft(world: World, item: Entity): number | undefined {
  const hours = item.values[2];
  return objectDefOf(world, item)?.type === 'light' && hours >= 0 && hours !== ENDLESS ? hours : undefined;
}

export function burnLight(world: World, actor: Entity): void {
  const light = equipped(world, actor, 'light');
  const hours = light && hoursLeft(world, light);
  if (!light || !hours) return;
  const [first, second, , fourth, fifth] = light.values;
  if (hours === 1) {
    world.tell("{Light} {burn} out in {actor's} hand.", { light, actor });
    return world.remove(light);
  }
  world.setValues(light, [first, second, hours - 1, fourth, fifth]);
  if (hours - 1 === LOW) world.reply(actor, '{Light} {are} burning low.', { light });
}
