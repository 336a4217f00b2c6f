import {
  command,
  didYouMean,
  directionCalled,
  form,
  here,
  inScope,
  keywordsOf,
  parseNaming,
  pickNamed,
  refuse,
  type Call,
  type Command,
  type Refusal,
} from '../../engine/index.ts';
import { listInWords } from '../../protocol/text.ts';
import { bearing } from '../movement/index.ts';
import { doorsNamed, doorsOf, doorWords } from './naming.ts';
import { doorState, lidState } from './state.ts';
import { workDoor, workLid, type Action, type Attempt } from './working.ts';

const OPEN: Action = {
  verb: 'open',
  done: 'opened',
  from: 'closed',
  to: 'open',
  otherwise: { open: '{Thing} {are} already open.', locked: '{Thing} {are} locked.' },
};
const CLOSE: Action = {
  verb: 'close',
  done: 'closed',
  from: 'open',
  to: 'closed',
  barredBy: 'no-close',
  otherwise: { closed: '{Thing} {are} already closed.', locked: '{Thing} {are} already closed.' },
};
const LOCK: Action = {
  verb: 'lock',
  done: 'locked',
  from: 'closed',
  to: 'locked',
  barredBy: 'no-lock',
  needsKey: true,
  otherwise: { open: '{Thing} must be closed first.', locked: '{Thing} {are} already locked.' },
};
const UNLOCK: Action = {
  verb: 'unlock',
  done: 'unlocked',
  from: 'locked',
  to: 'closed',
  needsKey: true,
  otherwise: { open: '{Thing} {are} already open.', closed: '{Thing} {are} not locked.' },
};

function doorHint({ world, actor }: Call, typed: string): string {
  return didYouMean(typed, doorsOf(world, actor, here(world, actor)).flatMap(doorWords));
}

/** A door comes before a container, unless only the container was named by whole words. */
export function meansDoor(call: Call, typed: string): boolean {
  const { world, actor } = call;
  const naming = parseNaming(typed);
  const { words, which } = naming;
  if (which === 'all' || words.length === 0) return false;
  if (words.every((word) => directionCalled(word))) return true;
  const things = inScope({ world, actor, scope: 'any' });
  const lidded = things.filter((thing) => lidState(world, thing));
  const [container] = pickNamed(world, actor, naming, lidded);
  const [door] = doorsNamed(world, actor, here(world, actor), words);
  const isWhole = (known: readonly string[]): boolean => words.every((word) => known.includes(word));
  if (door) return !container || isWhole(doorWords(door)) || !isWhole(keywordsOf(world, container));
  if (container) return false;
  if (words.at(-1) === 'door' && !words.includes('with')) return true;
  return pickNamed(world, actor, naming, things).length === 0 && doorHint(call, typed) !== '';
}

export function workNamedDoor(attempt: Attempt, action: Action, typed: string): Refusal | void {
  const { world, actor } = attempt;
  const room = here(world, actor);
  const { words, which } = parseNaming(typed);
  const named = doorsNamed(world, actor, room, words).filter(
    (_, index) => typeof which !== 'number' || index === which - 1,
  );
  // With one door open and one closed, "open door" is clear enough.
  const ready = named.filter(({ direction }) => doorState(world, room, direction) === action.from);
  const undone = named.filter(({ direction }) => doorState(world, room, direction) !== action.to);
  const meant = [ready, undone].find(({ length }) => length > 0) ?? named;
  const [exit] = meant;
  if (!exit) {
    const direction = directionCalled(typed.toLowerCase());
    if (direction) return refuse('There is no door {where}.', { where: bearing(direction) });
    return refuse('{Actor} {see} no "{typed}" here.{hint}', { typed, hint: doorHint(attempt, typed) });
  }
  if (meant.length === 1) return workDoor(attempt, action, exit);
  const ways = meant.map(({ direction }) => `"${action.verb} ${direction}"`);
  return refuse('Which one? Type {ways}.', { ways: listInWords(ways, 'or') });
}

function commandFor(action: Action, help: string): Command {
  const { verb } = action;
  const withKey = [
    form(`${verb} <door:words> with <key:carried>`, (call) => workNamedDoor(call, action, call.door), meansDoor),
    form(`${verb} <container:near> with <key:carried>`, (call) => workLid(call, action, call.container)),
  ];
  return command({
    syntax: `${verb} <door:words>`,
    group: 'Things',
    role: 'player',
    help: `${help} Name a door by its direction or by what it is: "${verb} north", "${verb} gate".`,
    when: meansDoor,
    run: (call) => workNamedDoor(call, action, call.door),
    also: [
      form(`${verb} <container:near>`, (call) => workLid(call, action, call.container)),
      ...(action.needsKey ? withKey : []),
    ],
  });
}

export const commands: readonly Command[] = [
  commandFor(OPEN, 'Open a door or a container.'),
  commandFor(CLOSE, 'Close a door or a container.'),
  commandFor(LOCK, 'Lock a door or a container whose key you carry.'),
  commandFor(UNLOCK, 'Unlock a door or a container whose key you carry.'),
];
