import { areaIdOf, here, type Entity } from '../../../engine/index.ts';
import { exitsOf, targetOf } from '../../movement/index.ts';
import { isAwake, isInTown } from '../../sheet/index.ts';
import { characterHere, othersHere, playersInRealm } from '../finding.ts';
import { firstWord } from '../parser.ts';
import type { MobCommands, Run } from '../run.ts';
import { expand } from '../variables.ts';

function echo(run: Run, audience: readonly Entity[], text: string): void {
  const { world } = run;
  const to = audience.filter((each) => each.kind !== 'object' && isInTown(world, each) && isAwake(world, each));
  if (text !== '') world.tell('{Words}', { words: expand(run, text) }, { to, topic: 'story' });
}

export const OUTPUT: MobCommands = {
  echo: (run, text) => echo(run, othersHere(run), text),
  echoat(run, rest) {
    const [name, text] = firstWord(rest);
    const who = characterHere(run, name);
    if (who) echo(run, [who], text);
  },
  echoaround(run, rest) {
    const [name, text] = firstWord(rest);
    const who = characterHere(run, name);
    const others = othersHere(run).filter((each) => each !== who);
    if (who) echo(run, others, text);
  },
  asound(run, text) {
    const { world, self } = run;
    const room = here(world, self);
    const rooms = new Set(exitsOf(world, room).flatMap((exit) => targetOf(world, exit) ?? []));
    const hearers = [...rooms].flatMap((next) => (next === room ? [] : world.playersIn(next)));
    echo(run, hearers, text);
  },
  zecho(run, text) {
    const area = areaIdOf(String(run.self.place));
    const hearers = playersInRealm(run.world).filter(({ place }) => areaIdOf(String(place)) === area);
    echo(run, hearers, text);
  },
  gecho: (run, text) => echo(run, playersInRealm(run.world), text),
};
