import {
  delivering,
  playerConnected,
  playerDisconnected,
  type Entity,
  type Feature,
  type World,
} from '../../engine/index.ts';
import { Heard } from './heard.ts';
import { review } from './review.ts';
import { sift } from './sifting.ts';
import { TOPICS } from './topics.ts';

export { BOARDS, levelOfTopic, TOPICS, type Topic } from './topics.ts';

const TALK = TOPICS.filter(({ name }) => ['speech', 'chat', 'tells'].includes(name));

/** What was lately said and acted in a player's hearing, their own words included. Oldest first. */
export function talkHeardBy(world: World, player: Entity, count: number): string[] {
  return Heard.in(world).latest(player.id, TALK, count);
}

const READER = `"config reader on" puts boards, maps and tables into words, and leaves out drawings.
"config combat short" tells a fight in one line a round. "config combat off" tells only its start, its end and when you are in danger.
"config rooms short" describes a room only when you look.
"config boards short" tells each move of checkers or chess without the whole position. "board" still gives it.
"config movement off" silences others coming and going. So it is with speech, chat and weather. "full" brings a topic back.
"prompt off" stops the prompt.
"review" repeats the latest lines, silenced ones too. "review tells" keeps to one topic.`;

export const listening: Feature = {
  name: 'listening',
  commands: [review],
  helps: [{ keywords: ['reader', 'screen reader', 'accessibility', 'brief'], text: READER }],
  listeners: [
    delivering.listen((world, { deliveries }) => sift(world, deliveries)),
    playerConnected.listen((world, { player }) => Heard.in(world).start(player.id)),
    playerDisconnected.listen((world, { player }) => Heard.in(world).forget(player.id)),
  ],
};
