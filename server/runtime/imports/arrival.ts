import { createPlayer, notify, type Entity, type World } from '../../engine/index.ts';
import { readPlayer } from '../../formats/players/index.ts';
import type { AccountRow } from '../../store/rows.ts';
import { restoreCharacter } from './character.ts';

export interface NewCharacter {
  readonly player: Entity;
  readonly leftBehind: readonly string[];
}

/** An imported character is made at its first login, from the areas then in play: whole, or else not at all. */
export function makeCharacter(world: World, { name, role, imported }: AccountRow): NewCharacter | undefined {
  if (imported === undefined) return { player: createPlayer(world, name, role), leftBehind: [] };
  let made: NewCharacter | undefined;
  world.attempt(() => {
    const saved = readPlayer(imported);
    if ('cause' in saved) throw new Error(`The imported character ${name} cannot be read: ${saved.cause}`);
    const player = createPlayer(world, name, role);
    const leftBehind = restoreCharacter(world, player, saved);
    if (leftBehind.length > 0) notify(world, player, `Left behind in the move: ${leftBehind.join('; ')}.`);
    made = { player, leftBehind };
  });
  return made;
}
