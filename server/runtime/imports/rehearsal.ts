import { createPlayer, freshWorld, openWorld, refuse } from '../../engine/index.ts';
import type { SavedPlayer } from '../../formats/players/index.ts';
import { standardRules } from '../rules.ts';
import { readWorldFiles } from '../world-files.ts';
import { restoreCharacter } from './character.ts';

/** Says what a character would have to leave behind. */
export type Rehearsal = (saved: SavedPlayer) => string[];

/** Tries characters out in a copy of the world that is never saved. Throws `CannotStart` if the areas do not load. */
export async function rehearsalIn(paths: readonly string[]): Promise<Rehearsal> {
  const { areas } = await readWorldFiles({ paths, plugins: [] }, {});
  // A fault in an area's own code is for the server to report.
  const world = openWorld({ rules: standardRules(), areas, saved: freshWorld(1), onFault: () => undefined });
  return (saved) => {
    let notes: string[] = [];
    world.atomically(() => {
      notes = restoreCharacter(world, createPlayer(world, saved.name, 'player'), saved);
      return refuse('It was only a rehearsal.');
    });
    return notes;
  };
}
