import { z } from 'zod';
import { command, isOnline, refuse, state, type Call, type Entity } from '../../engine/index.ts';
import { ignores } from './ignoring.ts';
import { spoken } from './spoken.ts';

const lastTeller = state('speech.last-teller', z.number());

function tellTo({ world, actor }: Call, player: Entity, words: string): void {
  if (actor.kind === 'player' && !ignores(world, player, actor.id)) world.set(lastTeller, player, actor.id);
  world.tell(
    '{Actor} {tell} {player}, "{words}"',
    { actor, player, words: spoken(words) },
    { to: [actor, player], topic: 'tell', from: actor, channel: 'tell' },
  );
}

export const tell = command({
  syntax: 'tell <player:player> <words:text>',
  group: 'Talking',
  role: 'player',
  freeText: 'speech',
  help: 'Speak to one player, wherever they are. No other player hears it.',
  run({ world, actor, player, words }) {
    if (player === actor) return refuse('{Actor} {know} that already. Type "who" to see who else is playing.');
    return tellTo({ world, actor }, player, words);
  },
});

export const reply = command({
  syntax: 'reply <words:text>',
  group: 'Talking',
  role: 'player',
  freeText: 'speech',
  help: 'Answer the last player who sent you a tell.',
  run({ world, actor, words }) {
    const id = world.get(lastTeller, actor);
    if (id === undefined) return refuse('There is no tell to answer yet. Type "tell NAME WORDS" to start.');
    const player = world.entity(id);
    if (!player || !isOnline(world, player)) {
      return refuse('That player has left. Type "mail NAME WORDS" to leave a letter.');
    }
    return tellTo({ world, actor }, player, words);
  },
});
