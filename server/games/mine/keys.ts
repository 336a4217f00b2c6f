import { refuse, setKeyMode, type Refusal } from '../../engine/index.ts';
import { askToRecharge, choosePower, goToSurface, hookOn, refuseGently, takeTool, useTool, walk } from './deeds.ts';
import { openSheet } from './menu.ts';
import type { Play } from './play.ts';
import { refusalFor } from './refusals.ts';
import { use, type Direction } from './rules/index.ts';
import { aim, NO_CHANGE, showResult, showStatus } from './showing.ts';
import { SIDES, statusLine, survey, WAYS } from './words.ts';

type Deed = (play: Play) => Refusal | void;

const AIMING_KEYS = new Map<string, Direction>([
  ...WAYS.map((way) => [way, way] as const),
  ['y', 'up-left'],
  ['u', 'up-right'],
  ['b', 'down-left'],
  ['n', 'down-right'],
]);

function takeAim(play: Play, purpose: 'use' | 'hook', question: string): void {
  play.world.set(aim, play.actor, purpose);
  play.world.reply(play.actor, question);
  showResult(play, NO_CHANGE, []);
}

function enter(play: Play): Refusal | void {
  const attempt = use(play);
  if (attempt.kind !== 'refused') return useTool(play);
  if (attempt.reason !== 'needs-direction') return refusalFor(play, attempt.reason);
  const corners = play.miner.tool === 'pickaxe' ? ', or Y, U, B or N for a corner' : '';
  return takeAim(play, 'use', `Dig which way? Press an arrow${corners}.`);
}

const DEEDS = new Map<string, Deed>([
  ...WAYS.map((way): [string, Deed] => [way, (play) => walk(play, way)]),
  ...Object.entries<Deed>({
    p: (play) => takeTool(play, 'pickaxe'),
    a: (play) => takeTool(play, 'pickaxe'),
    d: (play) => takeTool(play, 'drill'),
    t: (play) => takeTool(play, 'tnt'),
    space: (play) => takeTool(play, 'hand'),
    enter,
    h: (play) => takeAim(play, 'hook', 'Hook on which way? Press the left, right or up arrow.'),
    s: goToSurface,
    l: (play) => showResult(play, NO_CHANGE, [...survey(play), statusLine(play)]),
    '=': askToRecharge,
    j: (play) => openSheet(play, 'journal'),
    '?': (play) => openSheet(play, 'keys'),
    escape: (play) => openSheet(play, 'menu'),
    q: ({ world, actor }) => setKeyMode(world, actor, 'off'),
  }),
]);

function unaimed(play: Play, key: string): Refusal | void {
  if (/^\d$/.test(key)) return choosePower(play, Number(key));
  const deed = DEEDS.get(key);
  if (deed) return deed(play);
  if (AIMING_KEYS.has(key)) return refuse('To dig a corner, press Enter first and then that key.');
  return refuse('That key does nothing here. Press the question mark to see the keys.');
}

function aimed(play: Play, purpose: 'use' | 'hook', direction: Direction): Refusal | void {
  if (purpose === 'use') return useTool(play, direction);
  const side = SIDES.find((one) => one === direction);
  return side
    ? hookOn(play, side)
    : refuse('A hook holds only to the left, to the right or above. Press H to try again.');
}

/** Any key ends an aim, even one that is refused, so that the arrows always go back to walking. */
export function press(play: Play, key: string): Refusal | void {
  const { world, actor } = play;
  const purpose = world.get(aim, actor);
  if (!purpose) return unaimed(play, key);
  world.set(aim, actor, undefined);
  const direction = AIMING_KEYS.get(key);
  if (direction) return refuseGently(play, aimed(play, purpose, direction));
  if (key === 'escape' || key === 'backspace') {
    world.reply(actor, 'The arrows are for moving again.');
    return showResult(play, NO_CHANGE, []);
  }
  showStatus(play);
  return refuseGently(play, unaimed(play, key));
}
