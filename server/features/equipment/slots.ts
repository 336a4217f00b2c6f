import { objectDefOf, type Entity, type World } from '../../engine/index.ts';
import { equipped } from '../sheet/index.ts';

/** Where each slot is, as it follows a name in a list. In the order in which gear is listed. */
export const SLOT_LABELS: ReadonlyMap<string, string> = new Map([
  ['wield', 'Weapon'],
  ['second-wield', 'Second weapon'],
  ['missile', 'Missile weapon'],
  ['shield', 'Shield'],
  ['hold', 'Held'],
  ['light', 'Light'],
  ['head', 'Head'],
  ['eyes', 'Eyes'],
  ['ears', 'Ears'],
  ['face', 'Face'],
  ['neck', 'Neck'],
  ['second-neck', 'Neck'],
  ['about', 'Shoulders'],
  ['back', 'Back'],
  ['body', 'Body'],
  ['arms', 'Arms'],
  ['left-wrist', 'Left wrist'],
  ['right-wrist', 'Right wrist'],
  ['hands', 'Hands'],
  ['left-finger', 'Left finger'],
  ['right-finger', 'Right finger'],
  ['waist', 'Waist'],
  ['legs', 'Legs'],
  ['left-ankle', 'Left ankle'],
  ['right-ankle', 'Right ankle'],
  ['feet', 'Feet'],
  ['float', 'Floating'],
]);

export interface Fitting {
  /** The word in an object's `wear`. */
  readonly wear: string;
  readonly slots: readonly string[];
  readonly sentence: string;
}

function worn(wear: string, where: string, slots: readonly string[] = [wear]): Fitting {
  return { wear, slots, sentence: `{Actor} {put} {item} ${where}.` };
}

/** A thing that fits in several places goes in the first. */
const FITTINGS: readonly Fitting[] = [
  { wear: 'light', slots: ['light'], sentence: '{Actor} {hold} up {item} as a light.' },
  worn('finger', 'on a finger', ['left-finger', 'right-finger']),
  worn('neck', 'round {actor:their} neck', ['neck', 'second-neck']),
  ...['body', 'head', 'legs', 'feet', 'hands', 'arms', 'ears', 'face', 'back'].map((part) =>
    worn(part, `on {actor:their} ${part}`),
  ),
  worn('eyes', 'over {actor:their} eyes'),
  worn('ankle', 'round an ankle', ['left-ankle', 'right-ankle']),
  worn('missile', 'over {actor:their} shoulder'),
  worn('about', 'round {actor:their} shoulders'),
  worn('waist', 'round {actor:their} waist'),
  worn('wrist', 'on a wrist', ['left-wrist', 'right-wrist']),
  { wear: 'shield', slots: ['shield'], sentence: '{Actor} {take} up {item} as a shield.' },
  { wear: 'wield', slots: ['wield'], sentence: '{Actor} {wield} {item}.' },
  { wear: 'hold', slots: ['hold'], sentence: '{Actor} {hold} {item}.' },
  { wear: 'float', slots: ['float'], sentence: '{Actor} {let} {item} float beside {actor:them}.' },
];

export function fittingsOf(world: World, item: Entity): Fitting[] {
  const def = objectDefOf(world, item);
  return FITTINGS.filter(({ wear }) => (wear === 'light' ? def?.type === wear : def?.wear?.includes(wear)));
}

export function wieldedBy(world: World, character: Entity): Entity | undefined {
  return equipped(world, character, 'wield');
}
