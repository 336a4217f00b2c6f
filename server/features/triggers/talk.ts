import { z } from 'zod';
import {
  closeMode,
  command,
  findCommand,
  form,
  inScope,
  mobileDefOf,
  mode,
  modeOf,
  refuse,
  type Call,
  type Entity,
  type Refusal,
} from '../../engine/index.ts';
import { plain, spansOf, type Text } from '../../protocol/text.ts';
import { holds } from './conditions.ts';
import { applies, follow } from './effects.ts';
import type { Occasion } from './occasion.ts';
import type { Topic } from './shapes.ts';
import { conversationTrait } from './traits.ts';

const TOPIC = 'conversation';

interface Talk {
  readonly occasion: Occasion;
  readonly creature: Entity;
  readonly conversation: NonNullable<ReturnType<typeof conversationTrait.of>>;
}

function talkWith({ world, actor }: Call, creature: Entity | undefined): Talk | undefined {
  const def = creature?.place === actor.place ? mobileDefOf(world, creature) : undefined;
  const [conversation, area] = def ? [conversationTrait.of(def), world.atlas.areaOf(def.id)] : [];
  return (
    creature && conversation && area && { occasion: { world, actor, area, thing: creature }, creature, conversation }
  );
}

/** Topics are known by their words, so that a reload which reorders them puts nothing else in a player's mouth. */
function topicsAt({ conversation }: Talk, path: readonly string[]): readonly Topic[] {
  return path.reduce<readonly Topic[]>(
    (topics, ask) => topics.filter((topic) => plain(topic.ask) === ask).flatMap((topic) => topic.topics ?? []),
    conversation.topics,
  );
}

function speak({ occasion: { world, actor } }: Talk, speaker: Entity, text: Text): void {
  const words = spansOf(text).map((span) => ({ ...span, role: 'speech' }) as const);
  world.tell(
    '{Speaker} {say}, "{words}"',
    { speaker, words },
    { to: actor, topic: TOPIC, from: speaker, channel: 'say' },
  );
}

/** Where the deeper topics have run out, the talk goes back to its first ones. */
function offer(talk: Talk, path: readonly string[]): void {
  const { world, actor } = talk.occasion;
  const asks = topicsAt(talk, path)
    .filter((topic) => applies(talk.occasion, topic))
    .map(({ ask }) => plain(ask));
  if (asks.length === 0) return path.length > 0 ? offer(talk, []) : undefined;
  talking.open(world, actor, { creature: talk.creature.id, path: [...path], asks });
  const items = asks.map((ask, index): Text => [{ text: `${index + 1}. ${ask}`, role: 'command' }]);
  world.show(actor, { kind: 'list', topic: TOPIC, title: 'Type a number to say it, or any other command:', items });
}

export const talking = mode({
  name: 'triggers.talk',
  schema: z.object({ creature: z.number(), path: z.array(z.string()), asks: z.array(z.string()) }),
  prompt: () => ({ text: 'Say which? ' }),
  input(world, actor, { creature, path, asks }, line): Refusal | { run: string } | undefined {
    const number = /^(\d+)(\.|$)/.exec(line)?.[1];
    const ask = asks[Number(number) - 1];
    // A stray word, such as "yes", must not end the talk.
    const word = /^\p{L}+/u.exec(line.toLowerCase())?.[0];
    const isStray = word !== undefined && !findCommand(world, actor, word);
    if (isStray || (number !== undefined && ask === undefined))
      return refuse('Type a number from 1 to {most}, or any other command.', { most: asks.length });
    closeMode(world, actor);
    if (ask === undefined) return { run: line };
    const talk = talkWith({ world, actor }, world.entity(creature));
    const topic = talk && topicsAt(talk, path).find((each) => plain(each.ask) === ask && applies(talk.occasion, each));
    if (!talk || !topic) {
      world.reply(actor, 'The moment for that has passed.', {}, TOPIC);
      return undefined;
    }
    speak(talk, actor, topic.ask);
    if (topic.reply !== undefined) speak(talk, talk.creature, topic.reply);
    // Open meanwhile, so that an effect which ends the talk or opens something else can be told from one that does not.
    talking.open(world, actor, { creature, path, asks });
    follow(talk.occasion, topic);
    if (modeOf(world, actor)?.kind !== talking) return undefined;
    closeMode(world, actor);
    if (!topic.end && world.entity(creature)?.place === actor.place) offer(talk, topic.topics ? [...path, ask] : path);
    return undefined;
  },
});

function begin(call: Call, creature: Entity): Refusal | void {
  const { world, actor } = call;
  if (creature.kind === 'player') return refuse('To talk to people, type "say" and your words.');
  const talk = talkWith(call, creature);
  const greeting = talk?.conversation.greeting?.find((each) => holds(talk.occasion, each.if));
  if (!talk || !(greeting ?? talk.conversation.topics.some((topic) => applies(talk.occasion, topic)))) {
    return refuse('{Creature} {have} nothing to say just now.', { creature });
  }
  world.tell('{Actor} {talk} to {creature}.', { actor, creature }, { except: [actor], topic: TOPIC });
  if (greeting) speak(talk, creature, greeting.text);
  offer(talk, []);
}

export const talk = command({
  syntax: 'talk [to|with] <person:here>',
  group: 'Talking',
  role: 'player',
  help: 'Start a conversation with one of the characters who live here.',
  run: (call) => begin(call, call.person),
  also: [
    form('talk', (call) => {
      const [only, other] = inScope({ ...call, scope: 'here' }).filter((each) => talkWith(call, each));
      return only && !other ? begin(call, only) : refuse('Talk to whom? Type "talk to" and a name.');
    }),
  ],
});
