import {
  command,
  inAnyArea,
  objectDefOf,
  refuse,
  Vocabulary,
  type Command,
  type Feature,
  type ObjectDef,
} from '../../engine/index.ts';
import { areaUses } from '../coverage/index.ts';
import { handled } from '../items/index.ts';
import { rerouting } from '../movement/index.ts';
import { isInTown, whyNotAtLeast } from '../sheet/index.ts';
import { exitsWithPassages } from './passages.ts';
import { bitsOf, work, WORKING_BITS } from './workings.ts';

export { setPassage } from './passages.ts';

export const LEVER_VERBS = ['pull', 'push'] as const;
const TYPES = ['lever', 'switch', 'button', 'pullchain', 'pull-chain'];

const isLever = (def: ObjectDef | undefined): boolean => def !== undefined && TYPES.includes(def.type);
const hasLevers = inAnyArea(({ objects }) => objects.some(isLever));

function commandFor(verb: (typeof LEVER_VERBS)[number]): Command {
  return command({
    syntax: `${verb} <thing:near>`,
    group: 'Things',
    role: 'player',
    spelledOut: true,
    help: 'Work a lever, a switch, a chain or a button.',
    run({ world, actor, thing: item }) {
      if (!isLever(objectDefOf(world, item))) return refuse('{Item} will not budge.', { item });
      const refusal = whyNotAtLeast(world, actor, 'resting');
      if (refusal) return refusal;
      world.tell(`{Actor} {${verb}} {item}.`, { actor, item });
      const { place } = actor;
      world.emit(handled, { actor, item, how: verb });
      if (world.entity(item.id) && world.entity(actor.id) && actor.place === place) work({ world, actor }, item);
      return undefined;
    },
  });
}

const WORDS = new Vocabulary(LEVER_VERBS.map(commandFor));

/** SMAUG's levers and buttons, and the passages that they and its programs open. */
export const levers: Feature = {
  name: 'levers',
  verbSources: [
    {
      layer: 'things',
      vocabulary(world, actor) {
        if (!hasLevers(world.atlas) || !isInTown(world, actor)) return undefined;
        const near = [...world.contents(actor.place), ...world.contents(actor)];
        return near.some((each) => isLever(objectDefOf(world, each))) ? WORDS : undefined;
      },
    },
  ],
  listeners: [
    rerouting.listen((world, { room }) => exitsWithPassages(world, room)),
    areaUses.listen((_world, { area }) =>
      area.objects
        .filter(isLever)
        .flatMap(({ values }) => bitsOf(values[0]).map((name) => ({ kind: 'lever flag', name }))),
    ),
  ],
  understands: { 'object type': TYPES, 'lever flag': WORKING_BITS },
};
