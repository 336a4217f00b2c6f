import { DIRECTIONS, DOOR_STATES, labelOf, type ResetDef } from '../../../engine/definitions.ts';
import type { Draft } from '../draft.ts';
import { nameOf } from '../names.ts';
import { Misreading } from '../scanner.ts';
import { lines, type Section } from '../sections.ts';
import { readDirection } from './rooms.ts';
import { SLOTS } from './tables.ts';

const FEW_LINES = 3;
/** Some editors fill every line to the same length, with a number that says nothing new. */
const PADDING = { object: /[ \t]+[01](?!\S)/y, other: /[ \t]+0(?!\S)/y };
const UNKNOWN_RESET = /(?![MOPGEDRS])[A-Z](?=[ \t]+-?\d)/y;
const MOST_IN_CONTAINER = 1000;
/** Limits above this date from a format in which they meant something else. */
const OLD_STYLE = { above: 50, means: 6 };

function limitOf(written: number): { worldLimit?: number } {
  if (written === -1) return {};
  return { worldLimit: written > OLD_STYLE.above ? OLD_STYLE.means : Math.max(0, written) };
}

/** Before ROM 2.4, M and P lines were one number shorter. Most lines decide, since a comment can start with a number. */
function hasShortLines({ scanner, parts }: Draft): boolean {
  const rest = scanner.text.slice(scanner.position);
  const section = rest.slice(0, /^[ \t]*(?:S\b|#)/m.exec(rest)?.index);
  const found = [...section.matchAll(/^[ \t]*[MP](?:[ \t]+-?\d+){4}([ \t]+-?\d+(?!\w))?/gm)];
  if (found.length < FEW_LINES && parts.mobiles.some(({ group }) => group !== undefined)) return false;
  return found.filter(([, fifth]) => fifth !== undefined).length < found.length / 2;
}

function readReset(draft: Draft, start: number, isShort: boolean): ResetDef {
  const { scanner } = draft;
  const vnum = (what: string): string => String(scanner.number(`the ${what}'s vnum`));
  const count = (what: string): number => Math.max(0, scanner.number(what));
  const within = (what: string, most: number): number => {
    const number = count(what);
    if (number > most) throw new Misreading(`${what} can be ${most} at most, not ${number}.`, start);
    return number;
  };

  const letter = scanner.match(/[MOPGEDR]/y)?.[0];
  if (!letter) throw scanner.unexpected('M, O, P, G, E, D, R or the S that ends the resets');
  scanner.number('the value after the letter');
  switch (letter) {
    case 'M': {
      const [mobile, worldLimit] = [vnum('mobile'), count('the limit in the world')];
      return {
        kind: 'mobile',
        mobile,
        worldLimit,
        room: vnum('room'),
        roomLimit: isShort ? worldLimit : count('the limit in the room'),
      };
    }
    case 'O': {
      const [object] = [vnum('object'), count('the limit')];
      return { kind: 'object', object, room: vnum('room'), count: 1 };
    }
    case 'P':
      return {
        kind: 'contents',
        object: vnum('object'),
        ...limitOf(scanner.number('the limit')),
        container: vnum('container'),
        count: isShort ? 1 : within('the number to put in', MOST_IN_CONTAINER),
      };
    case 'D': {
      const [room, direction] = [vnum('room'), readDirection(draft)];
      return { kind: 'door', room, direction, state: DOOR_STATES[within("the door's state", 2)] ?? 'open' };
    }
    case 'R':
      return { kind: 'shuffle', room: vnum('room'), directions: within('the number of exits', DIRECTIONS.length) };
    default: {
      const [object, limit] = [vnum('object'), scanner.number('the limit')];
      // Online building, which writes #AREADATA, takes 0 for no limit.
      const limited = limit !== 0 || !draft.sections.has('AREADATA');
      const slot = letter === 'E' && { slot: nameOf(scanner.number('the wear slot'), SLOTS, 'slot') };
      return { kind: 'give', object, ...(limited && limitOf(limit)), ...slot };
    }
  }
}

export const readResets: Section = (draft) => {
  const { scanner } = draft;
  const isShort = hasShortLines(draft);
  let lacksMobile = false;
  lines('reset', 'S', (_, start) => {
    const unknown = scanner.match(UNKNOWN_RESET)?.[0];
    if (unknown) return draft.keep(start, 'resets', 'reset', unknown + scanner.restOfLine().trimEnd());
    const letter = scanner.peek();
    // Or the mobile before it would get what was meant for the one that was left out.
    if (!'OPGEDR'.includes(letter)) lacksMobile = draft.lenient;
    const reset = scanner.onOneLine(() => readReset(draft, start, isShort));
    if (reset.kind === 'mobile') lacksMobile = false;
    if (reset.kind === 'give' && lacksMobile) throw new Misreading("its mobile's line could not be read.", start);
    const padding = reset.kind === 'object' ? PADDING.object : PADDING.other;
    padding.lastIndex = scanner.position;
    if (padding.test(scanner.text)) scanner.position = padding.lastIndex;
    draft.parts.resets.push(draft.from(start, reset));
  })(draft);
};

/** Some resets read well but can do nothing. After an error it is not worth saying, as that may be the cause. */
export function warnOfIdleResets(draft: Draft): void {
  if (draft.errors > 0) return;
  const rooms = new Map(draft.parts.rooms.map((room) => [labelOf(room.id), room]));
  let hasMobile = false;
  for (const reset of draft.parts.resets) {
    const warn = (message: string): void => draft.report('warning', draft.positionOf(reset), message);
    hasMobile ||= reset.kind === 'mobile';
    if (reset.kind === 'give' && !hasMobile)
      warn('this reset gives an object to nobody, as no M line comes before it.');
    if (reset.kind !== 'door') continue;
    const hasDoor = rooms.get(reset.room)?.exits.some(({ direction, door }) => door && direction === reset.direction);
    if (hasDoor === false) warn(`this reset does nothing, as room ${reset.room} has no ${reset.direction} door.`);
  }
}
