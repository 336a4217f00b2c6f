import { preferences, type Entity, type World } from '../../engine/index.ts';

export type TopicLevel = 'full' | 'short' | 'off';

/** A kind of message as players name it. */
export interface Topic {
  readonly name: string;
  readonly purpose: string;
  /** The topics of the views that belong to it. */
  readonly covers: readonly string[];
  /** What it can be turned down to. One with none can only be reviewed. */
  readonly levels: readonly Exclude<TopicLevel, 'full'>[];
}

export const ROOMS: Topic = {
  name: 'rooms',
  purpose: 'When short, a room is described only if you look',
  covers: ['room'],
  levels: ['short'],
};

/** The table asks about this one itself. */
export const BOARDS: Topic = {
  name: 'boards',
  purpose: 'When short, a move is told without the whole position',
  covers: [],
  levels: ['short'],
};

export const TOPICS: readonly Topic[] = [
  { name: 'combat', purpose: 'Fights. When short, a line a round', covers: ['combat'], levels: ['short', 'off'] },
  ROOMS,
  BOARDS,
  { name: 'movement', purpose: 'Others coming and going', covers: ['movement'], levels: ['off'] },
  {
    name: 'speech',
    purpose: 'What is said and acted in the room',
    covers: ['speech', 'emote', 'social'],
    levels: ['off'],
  },
  { name: 'chat', purpose: 'All the channels', covers: ['chat'], levels: ['off'] },
  { name: 'weather', purpose: 'Changes in the sky', covers: ['weather'], levels: ['off'] },
  { name: 'tells', purpose: 'What is said to you alone', covers: ['tell'], levels: [] },
  { name: 'group', purpose: 'Your group', covers: ['group'], levels: [] },
  { name: 'games', purpose: 'Tables, the mine and its sums', covers: ['game', 'mine', 'maths'], levels: [] },
  { name: 'story', purpose: 'Stories and quests', covers: ['story', 'conversation', 'quest'], levels: [] },
];

const COVERING = new Map(TOPICS.flatMap((topic) => topic.covers.map((covered) => [covered, topic] as const)));

export function topicCovering(viewTopic: string): Topic | undefined {
  return COVERING.get(viewTopic);
}

export function levelOfTopic(world: World, listener: Entity | number, name: string): TopicLevel {
  return world.get(preferences, listener)?.topics?.[name] ?? 'full';
}
