import { here, travel, type Entity, type RoomDef } from '../../../engine/index.ts';
import { opponentOf, tryToFlee } from '../../combat/index.ts';
import { exitsOf, walk } from '../../movement/index.ts';
import { isInTown } from '../../sheet/index.ts';
import { characterAnywhere, groupHere, location } from '../finding.ts';
import { firstWord } from '../parser.ts';
import { Mistake, type MobCommands, type Run } from '../run.ts';

function whisk(run: Run, who: Entity, room: RoomDef | undefined): void {
  if (!room || who.place === room.id || !run.world.entity(who.id)) return;
  run.unannounced(() => travel(run.world, who, room));
}

function transfer(run: Run, travellers: readonly Entity[], where: string): void {
  const room = where === '' ? here(run.world, run.self) : location(run, firstWord(where)[0]);
  for (const who of travellers) whisk(run, who, room);
}

export const MOVEMENT: MobCommands = {
  goto: (run, rest) => whisk(run, run.self, location(run, firstWord(rest)[0])),
  at(run, rest) {
    const { world, self } = run;
    const [where, line] = firstWord(rest);
    const [from, room] = [here(world, self), location(run, where)];
    if (!room) return;
    world.move(self, room);
    run.perform(line);
    if (world.entity(self.id)) world.move(self, from);
  },
  transfer(run, rest) {
    const { world, self } = run;
    const [name, where] = firstWord(rest);
    if (name.toLowerCase() === 'all') return transfer(run, world.playersIn(here(world, self)), where);
    const who = characterAnywhere(run, name);
    transfer(run, who ? [who] : [], where);
  },
  gtransfer(run, rest) {
    const [name, where] = firstWord(rest);
    transfer(run, groupHere(run, name), where);
  },
  flee({ world, self }) {
    if (opponentOf(world, self)) return void tryToFlee(world, self);
    const from = here(world, self);
    for (const { direction } of world.dice.shuffled(exitsOf(world, from))) {
      world.atomically(() => walk(world, self, direction));
      if (self.place !== from.id) break;
    }
    if (!isInTown(world, self)) throw new Mistake('that leads into another realm.');
  },
};
