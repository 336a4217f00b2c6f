import { erasing, withoutName, type Entity, type World } from '../../engine/index.ts';
import { forfeit } from './absence.ts';
import { tableRecord } from './records.ts';
import { vacate } from './seats.ts';

/** For a character who is about to be destroyed. A round in play would otherwise keep the seat for its stake. */
export function unseat(world: World, character: Entity): void {
  forfeit(world, character);
  vacate(world, character);
}

/** A board goes on showing its last game, with the players' names. */
export const forgetPlayer = erasing.listen((world, { player, name }) => {
  unseat(world, player);
  for (const board of world.ownersOf(tableRecord)) {
    const record = world.get(tableRecord, board);
    if (!record?.score?.names.includes(name)) continue;
    const { score, result } = record;
    const names = score.names.map((each) => withoutName(each, name));
    world.set(tableRecord, board, {
      ...record,
      score: { ...score, names },
      result: result && withoutName(result, name),
    });
  }
});
