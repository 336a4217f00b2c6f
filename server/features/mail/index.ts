import { z } from 'zod';
import {
  command,
  erasing,
  exporting,
  form,
  isRefusal,
  nameOf,
  playerCalled,
  playerConnected,
  refuse,
  state,
  today,
  type Call,
  type Entity,
  type Feature,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { counted, plain } from '../../protocol/text.ts';
import { ignores, whyMuted } from '../speech/index.ts';

const LIMITS = { inBox: 50, fromOneSender: 10, length: 1000 };
const PREVIEW = 30;
const topic = 'mail';

const letterSchema = z.object({
  senderId: z.number(),
  sender: z.string(),
  date: z.string().optional(),
  words: z.string(),
  isRead: z.boolean(),
});
type Letter = z.infer<typeof letterSchema>;

const mailbox = state('mail.box', z.array(letterSchema));

/** Letters from someone who is now ignored are left out, and go when the box next changes. */
function lettersOf(world: World, player: Entity): Letter[] {
  return (world.get(mailbox, player) ?? []).filter(({ senderId }) => !ignores(world, player, senderId));
}

function send({ world, actor }: Call, name: string, words: string): Refusal | void {
  const player = playerCalled(world, name);
  if (isRefusal(player)) return player;
  const [letters, slots] = [lettersOf(world, player), { ...LIMITS, name: nameOf(world, player) }];
  if (words.length > LIMITS.length) return refuse('That was not sent: a letter holds {length} characters.', slots);
  if (letters.length >= LIMITS.inBox) return refuse("That was not sent: {name}'s mailbox is full.", slots);
  if (letters.filter(({ senderId, isRead }) => senderId === actor.id && !isRead).length >= LIMITS.fromOneSender) {
    return refuse('That was not sent: {name} has yet to read {fromOneSender} of your letters.', slots);
  }
  world.reply(actor, '{Actor} {send} a letter to {name}.', slots, topic);
  if (ignores(world, player, actor.id)) return undefined;
  const sender = plain(nameOf(world, actor));
  world.set(mailbox, player, [...letters, { senderId: actor.id, sender, date: today(world), words, isRead: false }]);
  return world.reply(player, 'A letter has come from {sender}. Type "mail read".', { sender }, topic);
}

function previewOf(words: string): string {
  const characters = Array.from(words);
  return characters.length > PREVIEW ? `${characters.slice(0, PREVIEW).join('')}...` : words;
}

function list({ world, actor }: Call): void {
  const rows = lettersOf(world, actor).map(({ sender, words, isRead }, index) => [
    `${index + 1}${isRead ? '' : ' (new)'}`,
    sender,
    previewOf(words),
  ]);
  if (rows.length === 0) world.reply(actor, 'There is no mail. Type "mail NAME WORDS" to send some.', {}, topic);
  else world.show(actor, { kind: 'table', topic, columns: ['Letter', 'From', 'Begins'], rows });
}

function noSuchLetter(number: number): Refusal {
  return refuse('There is no letter {number}. Type "mail" to see them.', { number });
}

function read({ world, actor }: Call, asked: number | undefined): Refusal | void {
  const letters = lettersOf(world, actor);
  const number = asked ?? letters.findIndex(({ isRead }) => !isRead) + 1;
  const letter = letters[number - 1];
  if (!letter) return asked === undefined ? refuse('There is no unread mail.') : noSuchLetter(number);
  world.set(mailbox, actor, letters.with(number - 1, { ...letter, isRead: true }));
  const title = `Letter ${number}, from ${letter.sender}${letter.date ? `, ${letter.date}` : ''}`;
  return world.show(actor, { kind: 'page', topic, title, text: letter.words });
}

function discard({ world, actor }: Call, number: number): Refusal | void {
  const letters = lettersOf(world, actor);
  const letter = letters[number - 1];
  if (!letter) return noSuchLetter(number);
  world.set(mailbox, actor, letters.toSpliced(number - 1, 1));
  return world.reply(actor, '{Actor} {throw} away the letter from {sender}.', { sender: letter.sender }, topic);
}

const mailCommand = command({
  syntax: 'mail [list]',
  group: 'Talking',
  role: 'player',
  freeText: 'speech',
  help: `Write to a player, whether or not they are playing now: "mail Ada See you on Friday". "mail" lists your letters, "mail read" shows the next new one, and "mail delete 2" throws one away. A mailbox holds ${LIMITS.inBox}.`,
  run: list,
  also: [
    form('mail read <number:number?>', (call) => read(call, call.number)),
    form('mail delete <number:number>', (call) => discard(call, call.number)),
    form(
      'mail [to] <name:word> <words:text>',
      (call) => whyMuted(call.world, call.actor) ?? send(call, call.name, call.words),
    ),
  ],
});

/** The boxes that hold a letter from this player. */
function boxesWrittenTo(world: World, sender: Entity): { owner: Entity; letters: Letter[] }[] {
  return world.ownersOf(mailbox).flatMap((id) => {
    const [owner, letters = []] = [world.entity(id), world.get(mailbox, id)];
    return owner && letters.some(({ senderId }) => senderId === sender.id) ? { owner, letters } : [];
  });
}

export const mail: Feature = {
  name: 'mail',
  commands: [mailCommand],
  listeners: [
    erasing.listen((world, { player }) => {
      for (const { owner, letters } of boxesWrittenTo(world, player)) {
        world.set(
          mailbox,
          owner,
          letters.filter(({ senderId }) => senderId !== player.id),
        );
      }
    }),
    exporting.listen((world, { player }) => ({
      lettersSent: boxesWrittenTo(world, player).flatMap(({ owner, letters }) =>
        letters
          .filter(({ senderId }) => senderId === player.id)
          .map(({ date, words }) => ({ to: plain(nameOf(world, owner)), date, words })),
      ),
    })),
    playerConnected.listen((world, { player, how }) => {
      const { length } = how === 'login' ? lettersOf(world, player).filter(({ isRead }) => !isRead) : [];
      if (length === 0) return;
      const unread = counted(length, 'unread letter');
      world.reply(player, '{Actor} {have} {unread}. Type "mail read".', { unread }, topic);
    }),
  ],
};
