import {
  answeringTo,
  DIRECTION_LETTERS,
  directionCalled,
  wordsIn,
  type Entity,
  type ExitDef,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import { bearing, exitsOf } from '../movement/index.ts';
import { isVeiled } from './state.ts';

export function doorWords(exit: ExitDef): string[] {
  return [...wordsIn(exit.keywords?.join(' ') ?? ''), 'door', exit.direction, DIRECTION_LETTERS[exit.direction]];
}

/** The doors that the viewer knows of. */
export function doorsOf(world: World, viewer: Entity, room: RoomDef): ExitDef[] {
  return exitsOf(world, room).filter((exit) => exit.door && !isVeiled(world, viewer, room, exit));
}

/** The doors that answer to "north", "gate", "door" or "north door". A hidden one needs a keyword of its own. */
export function doorsNamed(world: World, viewer: Entity, room: RoomDef, words: readonly string[]): ExitDef[] {
  const [direction] = words.flatMap((word) => directionCalled(word) ?? []);
  const isKnown = (exit: ExitDef): boolean =>
    !isVeiled(world, viewer, room, exit) || wordsIn(exit.keywords?.join(' ') ?? '').some((own) => words.includes(own));
  const doors = exitsOf(world, room).filter(
    (exit) => exit.door && (!direction || exit.direction === direction) && isKnown(exit),
  );
  return answeringTo(words, doors, doorWords);
}

const DOOR_NOUN = /(door|gate|grate|hatch)(s|es)?$/;

/** The first keyword, or the first two where they read as "steel" and "door". */
function doorName({ keywords = [] }: ExitDef): string {
  const [first = 'door', second = ''] = keywords.filter((keyword) => !directionCalled(keyword));
  return DOOR_NOUN.test(second) && !DOOR_NOUN.test(first) ? `${first} ${second}` : first;
}

/** For a sentence such as `{Thing} {are} closed`: "The gates to the north are closed". */
export function doorSlots(exit: ExitDef): { readonly thing: string; readonly are: string } {
  const noun = doorName(exit);
  return { thing: `the ${noun} ${bearing(exit.direction)}`, are: /[^isu]s$/.test(noun) ? 'are' : 'is' };
}
