import { z } from 'zod';
import {
  command,
  form,
  identity,
  PRONOUNS,
  pronounsOf,
  refuse,
  state,
  type Feature,
  type Pronouns,
} from '../../engine/index.ts';
import { listInWords } from '../../protocol/text.ts';
import { portraying } from '../looking/index.ts';
import { ignores, whyMuted } from '../speech/index.ts';

export const LONGEST_DESCRIPTION = 1000;
const topic = 'config';

const WRITTEN: Readonly<Record<Pronouns, string>> = { they: 'they/them', she: 'she/her', he: 'he/him', it: 'it/its' };
const CHOICES = listInWords(
  Object.keys(WRITTEN).map((word) => `"pronouns ${word}"`),
  'or',
);

export const descriptions = state('persona.description', z.string());

const pronouns = command({
  syntax: 'pronouns <choice:words?>',
  group: 'You',
  role: 'player',
  help: `Choose how the game speaks of you to others. Type ${CHOICES}.`,
  run({ world, actor, choice }) {
    if (choice === undefined) {
      const current = WRITTEN[pronounsOf(world, actor)];
      return world.reply(actor, `Your pronouns are {current}. To change them, type ${CHOICES}.`, { current }, topic);
    }
    const words = choice.toLowerCase().split(/[\s/]+/);
    const chosen = PRONOUNS.find((known) => WRITTEN[known].split('/').includes(words[0] ?? ''));
    const who = world.get(identity, actor);
    if (!chosen || !who) return refuse(`Type ${CHOICES}.`);
    world.set(identity, actor, { ...who, pronouns: chosen });
    return world.reply(actor, 'Your pronouns are now {chosen}.', { chosen: WRITTEN[chosen] }, topic);
  },
});

const description = command({
  syntax: 'description',
  aliases: ['describe'],
  group: 'You',
  role: 'player',
  freeText: 'speech',
  help: 'Write what others see when they look at you: "description A tall sailor in a green coat." "description clear" removes it.',
  run({ world, actor }) {
    const text = world.get(descriptions, actor);
    if (text === undefined) world.reply(actor, 'There is none yet. Type "description" and your words.', {}, topic);
    else world.show(actor, { kind: 'page', topic, title: 'Your description', text });
  },
  also: [
    form('description clear', ({ world, actor }) => {
      world.set(descriptions, actor, undefined);
      world.reply(actor, 'Your description is gone.', {}, topic);
    }),
    form('description <words:text>', ({ world, actor, words }) => {
      const silenced = whyMuted(world, actor);
      if (silenced) return silenced;
      if (words.length > LONGEST_DESCRIPTION) {
        return refuse('A description holds {most} characters at most.', { most: LONGEST_DESCRIPTION });
      }
      world.set(descriptions, actor, words);
      return world.reply(actor, 'Those who look at you will now see: {words}', { words }, topic);
    }),
  ],
});

export const persona: Feature = {
  name: 'persona',
  commands: [pronouns, description],
  listeners: [
    portraying.listen((world, { viewer, entity }) =>
      ignores(world, viewer, entity.id) || whyMuted(world, entity) ? undefined : world.get(descriptions, entity),
    ),
  ],
};
