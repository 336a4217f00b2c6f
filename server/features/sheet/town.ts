import { command, DEFAULT_REALM, type Entity, type World } from '../../engine/index.ts';

/** The rules of levels, gear and combat hold in the default realm alone. */
export function isInTown(world: World, character: Entity): boolean {
  return world.realmOf(character).name === DEFAULT_REALM;
}

/** A command that does not exist inside the other games. */
export const townCommand: typeof command = (declaration) => command({ ...declaration, realm: DEFAULT_REALM });
