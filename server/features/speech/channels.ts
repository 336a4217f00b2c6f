import { z } from 'zod';
import {
  command,
  erasing,
  exporting,
  form,
  hasRole,
  nameOf,
  refuse,
  seenBy,
  state,
  type Call,
  type Command,
  type Entity,
  type Listener,
  type Owner,
  type Refusal,
  type StateSlot,
  type World,
} from '../../engine/index.ts';
import type { Role } from '../../protocol/control.ts';
import { capitalise, joinText, plain } from '../../protocol/text.ts';
import { ignores } from './ignoring.ts';
import { whyMuted } from './muting.ts';
import { spoken } from './spoken.ts';

interface Channel {
  readonly name: string;
  readonly purpose: string;
  readonly sentence: string;
  readonly role: Role;
  readonly off: StateSlot<true>;
}

function channel(name: string, purpose: string, sentence: string, role: Role = 'player'): Channel {
  return { name, purpose, sentence, role, off: state(`speech.${name}-off`, z.literal(true)) };
}

const CHAT = channel('chat', 'Speak to everyone who is playing', '{Actor} {chat}, "{words}"');
const OTHER_CHANNELS = [
  channel('newbie', 'Ask other players for help, or give it', '{Actor} {say} on newbie, "{words}"'),
  channel('staff', 'Speak to the builders and admins', '{Actor} {say} on staff, "{words}"', 'builder'),
];

const REMEMBERED = 20;

// A ring of rows for each channel, so that a remark rewrites none of the others.
const remarkCount = state('speech.remark-count', z.number());
const remarks = state('speech.remark', z.object({ speakerId: z.number(), speaker: z.string(), words: z.string() }));
const placeInRing = (name: string, number: number): string => `${name} ${number % REMEMBERED}`;

function speak({ world, actor }: Call, { name, sentence, role, off }: Channel, words: string): Refusal | void {
  if (world.get(off, actor)) return refuse('{Name} is off. Type "{name} on" first.', { name });
  const to = [...world.entities.online].filter((player) => !world.get(off, player) && hasRole(world, player, role));
  world.tell(sentence, { actor, words: spoken(words) }, { to, topic: 'chat', from: actor, channel: name });

  // The history must not name someone who spoke unseen.
  const speaker = to.every(seenBy(world, actor, 'by-name')) ? plain(nameOf(world, actor)) : 'someone';
  const number = world.get(remarkCount, name) ?? 0;
  world.set(remarks, placeInRing(name, number), { speakerId: actor.id, speaker, words });
  return world.set(remarkCount, name, number + 1);
}

function showHistory({ world, actor }: Call, name: string): void {
  const oldest = world.get(remarkCount, name) ?? 0;
  const items = Array.from({ length: REMEMBERED }, (_, age) => world.get(remarks, placeInRing(name, oldest + age)))
    .flatMap((remark) => (remark && !ignores(world, actor, remark.speakerId) ? [remark] : []))
    .map(({ speaker, words }) => joinText([capitalise(speaker), spoken(words)], ': '));
  if (items.length === 0) world.reply(actor, 'Nothing has been said on {name} yet.', { name });
  else world.show(actor, { kind: 'list', topic: 'reply', title: `Lately on ${name}, oldest first:`, items });
}

function commandFor(each: Channel): Command {
  const { name, purpose, role, off } = each;
  return command({
    syntax: `${name} on`,
    group: role === 'player' ? 'Talking' : 'Staff',
    role,
    freeText: 'speech',
    help: `${purpose}. "${name} history" shows what was said lately. "${name} off" stops you hearing it, and "${name} on" brings it back.`,
    run({ world, actor }) {
      world.set(off, actor, undefined);
      world.reply(actor, '{Name} is on.', { name });
    },
    also: [
      form(`${name} off`, ({ world, actor }) => {
        world.set(off, actor, true);
        world.reply(actor, '{Name} is off. Type "{name} on" to hear it again.', { name });
      }),
      form(`${name} history`, (call) => showHistory(call, name)),
      form(`${name} <words:text>`, (call) => whyMuted(call.world, call.actor) ?? speak(call, each, call.words)),
    ],
  });
}

const listChannels = command({
  syntax: 'channels',
  group: 'Talking',
  role: 'player',
  help: 'List the channels, and see which you are hearing.',
  run({ world, actor }) {
    const items = [CHAT, ...OTHER_CHANNELS]
      .filter(({ role }) => hasRole(world, actor, role))
      .map(({ name, purpose, off }) => `${name}: ${world.get(off, actor) ? 'off' : 'on'}. ${purpose}.`);
    const title = 'Type a channel\'s name and then your words, "history", "on" or "off".';
    world.show(actor, { kind: 'list', topic: 'reply', title, items });
  },
});

export const chat = commandFor(CHAT);
export const otherChannelCommands: readonly Command[] = [...OTHER_CHANNELS.map(commandFor), listChannels];

function placesOfRemarks(world: World, speaker: Entity): Owner[] {
  return world.ownersOf(remarks).filter((place) => world.get(remarks, place)?.speakerId === speaker.id);
}

export const remarkTraces: readonly Listener[] = [
  erasing.listen((world, { player }) => {
    for (const place of placesOfRemarks(world, player)) world.set(remarks, place, undefined);
  }),
  exporting.listen((world, { player }) => ({
    saidOnChannels: placesOfRemarks(world, player).map((place) => world.get(remarks, place)?.words),
  })),
];
