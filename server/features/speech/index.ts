import { command, Hook, type Entity, type Feature } from '../../engine/index.ts';
import { chat, otherChannelCommands, remarkTraces } from './channels.ts';
import { forgetIgnoring, ignore, shieldIgnorers, unignore } from './ignoring.ts';
import { silenceTheMuted } from './muting.ts';
import { spoken } from './spoken.ts';
import { reply, tell } from './tells.ts';

export { ignores } from './ignoring.ts';
export { muted, whyMuted } from './muting.ts';

/** A character has said something aloud, and the room has heard it. */
export const said = new Hook<{ readonly actor: Entity; readonly words: string }>();

const say = command({
  syntax: 'say <words:text>',
  freeText: 'speech',
  aliases: ["'"],
  group: 'Talking',
  role: 'player',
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
  freeText: 'speech',
  aliases: [':'],
  group: 'Talking',
  role: 'player',
  help: 'Show the room what you are doing. Your name goes in front, so "emote hums a tune." makes a whole sentence.',
  run({ world, actor, action }) {
    const template = /^(['’]s\b|,)/.test(action) ? '{Actor:name}{action}' : '{Actor:name} {action}';
    world.tell(template, { actor, action: spoken(action) }, { topic: 'emote', from: actor, channel: 'say' });
  },
});

export const speech: Feature = { name: 'speech', commands: [say, emote, tell, chat] };

/** Apart from `speech`, as it comes late in the order of abbreviations: "re" must not mean "reply". */
export const correspondence: Feature = {
  name: 'correspondence',
  commands: [reply, ignore, unignore, ...otherChannelCommands],
  listeners: [forgetIgnoring, ...remarkTraces, shieldIgnorers, silenceTheMuted],
};
