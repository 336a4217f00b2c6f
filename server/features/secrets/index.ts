import { here, inAnyArea, occupy, refuse, Vocabulary, type Feature } from '../../engine/index.ts';
import { doorSlots, isSecret, isVeiled, noteFound, SECRET_FLAGS, showExits } from '../doors/index.ts';
import { obscuring } from '../looking/index.ts';
import { departing, exitsOf, targetOf, wayBack } from '../movement/index.ts';
import { ROUND, townCommand, whyNotAtLeast } from '../sheet/index.ts';

const hasSecrets = inAnyArea(({ rooms }) => rooms.some(({ exits }) => exits.some(isSecret)));

const WORDS = new Vocabulary([
  townCommand({
    syntax: 'search <where:text?>',
    group: 'Looking',
    role: 'player',
    spelledOut: true,
    help: 'Look for hidden ways out of this room. You remember those that you find.',
    run({ world, actor }) {
      const room = here(world, actor);
      const refusal = whyNotAtLeast(world, actor, 'standing');
      if (refusal) return refusal;
      if (world.ask(obscuring, { viewer: actor, room })) return refuse('{Actor} cannot see well enough to search.');
      occupy(world, actor, ROUND);
      const veiled = exitsOf(world, room).filter((exit) => targetOf(world, exit) && isVeiled(world, actor, room, exit));
      if (veiled.length === 0) return world.reply(actor, '{Actor} {search}, and {find} no hidden way out.');
      for (const exit of veiled) {
        noteFound(world, actor, room, exit);
        const thing = exit.door ? doorSlots(exit).thing : `a way leading ${exit.direction}`;
        world.reply(actor, '{Actor} {search}, and {find} {thing}!', { thing });
      }
      return showExits(world, room, [actor]);
    },
  }),
]);

/** Finding hidden exits. The word `search` is there only in a world that has some. */
export const secrets: Feature = {
  name: 'secrets',
  verbSources: [{ layer: 'things', vocabulary: (world) => (hasSecrets(world.atlas) ? WORDS : undefined) }],
  listeners: [
    departing.listen((world, { actor, from, exit }) => {
      if (!exit || !hasSecrets(world.atlas)) return;
      noteFound(world, actor, from, exit);
      const back = wayBack(world, from, exit);
      if (back) noteFound(world, actor, back.room, back.exit);
    }),
  ],
  understands: { 'exit flag': SECRET_FLAGS, 'door flag': SECRET_FLAGS },
};
