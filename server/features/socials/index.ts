import { isDeepStrictEqual } from 'node:util';
import { counted } from '../../protocol/text.ts';
import {
  availableCommands,
  command,
  form,
  perEdition,
  refuse,
  Vocabulary,
  type Atlas,
  type Call,
  type Command,
  type Entity,
  type Feature,
  type SocialDef,
  type SocialScene,
  type World,
} from '../../engine/index.ts';
import { whyMuted } from '../speech/index.ts';
import { BUILT_IN_SOCIALS } from './built-in.ts';

const topic = 'social';

function perform({ world, actor }: Call, scene: SocialScene, target: Entity): void {
  const slots = { actor, target };
  // An old social may have no line for the actor, who still needs an answer.
  world.tell(scene.actor ?? '{Actor} {do} so.', slots, { to: actor, topic });
  if (scene.target && target !== actor) world.tell(scene.target, slots, { to: target, topic, from: actor });
  if (scene.others) world.tell(scene.others, slots, { except: [actor, target], topic, from: actor });
}

function commandFor({ name, alone, atTarget, atSelf, notFound }: SocialDef): Command {
  return command({
    syntax: `${name} [at|to|with] <person:here?>`,
    group: 'Talking',
    role: 'player',
    help: 'A social, which shows the room how you feel. Type "socials" for the others.',
    run({ world, actor, person }) {
      const silenced = whyMuted(world, actor);
      if (silenced) return silenced;
      const scene = person && (person === actor ? atSelf : atTarget);
      return scene ? perform({ world, actor }, scene, person) : perform({ world, actor }, alone, actor);
    },
    also:
      notFound === undefined ? [] : [form(`${name} <name:text>`, ({ actor }) => refuse(notFound, { target: actor }))],
  });
}

/** Ours and the areas'. An area's social replaces one of the same name. */
const lastMade = new WeakMap<Atlas, { readonly defs: readonly SocialDef[]; readonly vocabulary: Vocabulary }>();

/** The same one while the socials are the same, as a new one has every player's list of words made again. */
const socialsIn = perEdition((atlas) => {
  const defs = [...BUILT_IN_SOCIALS, ...[...atlas.areas.values()].flatMap((area) => area.socials)];
  const last = lastMade.get(atlas);
  if (last && isDeepStrictEqual(last.defs, defs)) return last.vocabulary;
  const byName = new Map(defs.map((def) => [def.name, def]));
  const vocabulary = new Vocabulary([...byName.values()].map(commandFor));
  lastMade.set(atlas, { defs, vocabulary });
  return vocabulary;
});

const vocabularyOf = ({ atlas }: World): Vocabulary => socialsIn(atlas);

/** Whether a word is a social, or the start of one. */
export const isSocial = (world: World, word: string): boolean => vocabularyOf(world).startingWith(word).length > 0;

const listSocials = command({
  syntax: 'socials',
  group: 'Talking',
  role: 'player',
  help: 'List the socials, such as "smile" and "wave". Type one alone, or with the name of someone in the room.',
  run({ world, actor }) {
    const names = availableCommands(world, actor).flatMap((found) =>
      found.layer === 'socials' ? found.command.verb : [],
    );
    const title = `${counted(names.length, 'social')}. Type one alone, or with someone's name:`;
    world.show(actor, { kind: 'page', topic: 'help', title, text: names.toSorted().join(', ') });
  },
});

export const socials: Feature = {
  name: 'socials',
  commands: [listSocials],
  verbSources: [{ layer: 'socials', vocabulary: vocabularyOf }],
};
