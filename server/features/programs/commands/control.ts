import type { Entity } from '../../../engine/index.ts';
import { opponentOf } from '../../combat/index.ts';
import {
  among,
  characterAnywhere,
  characterHere,
  definition,
  everywhere,
  groupHere,
  objectsIn,
  othersHere,
} from '../finding.ts';
import { runOrdinary } from '../ordinary.ts';
import { clauseOf, firstWord } from '../parser.ts';
import { wholeNumber, type MobCommands, type Run } from '../run.ts';
import { remembered } from '../variables.ts';
import { delayLeft } from '../waiting.ts';

function force(run: Run, victims: readonly (Entity | undefined)[], line: string): void {
  const { name, rest } = clauseOf(0, line);
  for (const victim of victims) {
    if (!victim || victim === run.self || name === '' || !run.world.entity(victim.id)) continue;
    run.step();
    runOrdinary(run, victim, name, rest);
  }
}

export const CONTROL: MobCommands = {
  force(run, rest) {
    const [name, line] = firstWord(rest);
    force(run, name.toLowerCase() === 'all' ? othersHere(run) : [characterHere(run, name)], line);
  },
  gforce(run, rest) {
    const [name, line] = firstWord(rest);
    force(run, groupHere(run, name), line);
  },
  vforce(run, rest) {
    const [label, line] = firstWord(rest);
    const { id } = definition(run, run.world.atlas.mobiles, label);
    const idle = everywhere(run, 'mobile', id).filter((each) => !opponentOf(run.world, each));
    force(run, idle, line);
  },
  remember: (run, rest) => run.world.set(remembered, run.self, characterAnywhere(run, firstWord(rest)[0])?.id),
  forget: ({ world, self }) => world.set(remembered, self, undefined),
  delay({ world, self }, rest) {
    const turns = wholeNumber(firstWord(rest)[0]);
    world.set(delayLeft, self, turns > 0 ? turns : undefined);
  },
  cancel: ({ world, self }) => world.set(delayLeft, self, undefined),
  call(run, rest) {
    const { world, self } = run;
    const [program = '', who = '', first = '', second = ''] = rest.split(/\s+/);
    const near = [...objectsIn(world, self), ...objectsIn(world, self.place)];
    run.call(program, {
      actor: characterHere(run, who),
      item: among(run, first, near),
      otherItem: among(run, second, near),
    });
  },
};
