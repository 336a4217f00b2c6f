/** The types of thing on a tile, by the number that a map gives them. */
export const TYPE = {
  description: 0,
  useless: 1,
  weapon: 2,
  deadly: 3,
  food: 4,
  money: 5,
  drink: 6,
  key: 7,
  hostile: 8,
  merchant: 9,
  locked: 10,
  blocked: 99,
} as const;

/** The types of what can be on a tile. */
export const THING_KINDS = [
  'useless',
  'weapon',
  'deadly',
  'food',
  'money',
  'drink',
  'key',
  'hostile',
  'merchant',
  'locked',
] as const;
export type ThingKind = (typeof THING_KINDS)[number];

export interface Thing {
  readonly text: string;
  readonly type: number;
}

export const COMPASS = ['north', 'east', 'south', 'west'] as const;
export type Compass = (typeof COMPASS)[number];

/** What each place in an area's list of verbs means. These are also the usual words. */
export const ACTIONS = [
  ...COMPASS,
  'look',
  'show',
  'get',
  'take',
  'drop',
  'inventory',
  'eat',
  'drink',
  'kill',
  'pay',
  'unlock',
  'help',
] as const;
export type Action = (typeof ACTIONS)[number];

export const TILES_REALM = 'tiles';
