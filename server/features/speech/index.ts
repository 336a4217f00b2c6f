import { z } from 'zod';
import type { Text } from '../../protocol/text.ts';
import { command, form, Hook, refuse, state, type Entity, type Feature } from '../../engine/index.ts';

/** A character has said something aloud, and the room has heard it. */
export const said = new Hook<{ readonly actor: Entity; readonly words: string }>();

const chatOff = state('speech.chat-off', z.literal(true));

function spoken(words: string): Text {
  return [{ text: words, role: 'speech' }];
}

const say = command({
  syntax: 'say <words:text>',
  aliases: ["'"],
  group: 'Talking',
  essential: true,
  help: 'Speak to everyone in the room.',
  run({ world, actor, words }) {
    world.tell(
      '{Actor} {say}, "{words}"',
      { actor, words: spoken(words) },
      { topic: 'speech', from: actor, channel: 'say' },
    );
    world.emit(said, { actor, words });
  },
});

const emote = command({
  syntax: 'emote <action:text>',
  aliases: [':'],
  group: 'Talking',
  help: 'Show the room what you are doing. Your name goes in front, so "emote hums a tune." makes a whole sentence.',
  run({ world, actor, action }) {
    const template = /^(['’]s\b|,)/.test(action) ? '{Actor:name}{action}' : '{Actor:name} {action}';
    world.tell(template, { actor, action: spoken(action) }, { topic: 'emote', from: actor, channel: 'say' });
  },
});

const tell = command({
  syntax: 'tell <player:player> <words:text>',
  group: 'Talking',
  help: 'Speak to one player, wherever they are. No other player hears it.',
  run({ world, actor, player, words }) {
    if (player === actor) return refuse('{Actor} {know} that already. Type "who" to see who else is playing.');
    const slots = { actor, player, words: spoken(words) };
    return world.tell('{Actor} {tell} {player}, "{words}"', slots, {
      to: [actor, player],
      topic: 'tell',
      from: actor,
      channel: 'tell',
    });
  },
});

const chat = command({
  syntax: 'chat on',
  group: 'Talking',
  help: 'Speak to everyone who is playing. "chat off" stops you hearing the chat, and "chat on" brings it back.',
  run({ world, actor }) {
    world.set(chatOff, actor, undefined);
    world.reply(actor, 'Chat is on.');
  },
  also: [
    form('chat off', ({ world, actor }) => {
      world.set(chatOff, actor, true);
      world.reply(actor, 'Chat is off. Type "chat on" to hear it again.');
    }),
    form('chat <words:text>', ({ world, actor, words }) => {
      if (world.get(chatOff, actor)) return refuse('Chat is off. Type "chat on" first.');
      const to = [...world.entities.online].filter((player) => !world.get(chatOff, player));
      return world.tell(
        '{Actor} {chat}, "{words}"',
        { actor, words: spoken(words) },
        { to, topic: 'chat', from: actor, channel: 'chat' },
      );
    }),
  ],
});

export const speech: Feature = { name: 'speech', commands: [say, emote, tell, chat] };
