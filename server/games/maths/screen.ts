import { z } from 'zod';
import {
  areaIdOf,
  closeMode,
  findCommand,
  here,
  mode,
  modeOf,
  screenRenewed,
  travelled,
  type AreaDef,
  type Entity,
  type Listener,
  type ModeAnswer,
  type World,
} from '../../engine/index.ts';
import { putAside } from './events.ts';
import { pressKey } from './keys.ts';
import { giveHint, markAnswer, markSheet } from './marking.ts';
import { textIn } from './rules/cursor.ts';
import { drawProblem, type Order } from './rules/problems.ts';
import { settingsOf } from './settings.ts';
import { deskOf, showWhole, TOPIC, type Desk } from './showing.ts';
import { latestProblem, takeUnsolved } from './unsolved.ts';

const CLOSING = new Set(['close', '=', 'key =', 'key escape']);
/** The area that the player was in when the screen opened. */
const screenSchema = z.object({ within: z.string() });

function close(world: World, player: Entity): void {
  closeMode(world, player);
  const problem = world.get(latestProblem, player);
  world.reply(player, 'The sum is put aside. It will wait for you.', {}, TOPIC);
  if (problem) world.emit(putAside, { player, purpose: problem.purpose });
}

function hasLeft(world: World, player: Entity, within: string): boolean {
  return areaIdOf(here(world, player).id) !== within;
}

function isBlank({ layout, sheet }: Desk): boolean {
  return textIn(layout, sheet, 'step') === '' && textIn(layout, sheet, 'total') === '';
}

/** A line that is not about the sum is a command, or else an answer that cannot be read. */
function otherLine(desk: Desk, line: string): ModeAnswer {
  const { world, player } = desk;
  const [word = ''] = /^([^\p{L}\p{N}]|\S+)/u.exec(line.toLowerCase()) ?? [];
  // "I don't know" is not the inventory.
  const isAnswer = /^[-+=.,\d]/.test(word) || /^i\s/i.test(line);
  const command = isAnswer ? undefined : findCommand(world, player, word);
  if (!command) markAnswer(desk, line);
  else if (command.verb === 'look' && word.length === line.length) showWhole(desk);
  else {
    if (!command.essential || command.verb === 'home') close(world, player);
    return { run: line };
  }
  return undefined;
}

export const screen = mode({
  name: 'maths',
  schema: screenSchema,
  prompt: (world, player, { within }) =>
    hasLeft(world, player, within) ? { text: '> ' } : { text: 'Answer: ', overlay: 'grid' },
  input(world, player, { within }, typed) {
    const line = typed.toLowerCase().replace(/\s+/g, ' ');
    // A reload can move a player without their travelling.
    if (hasLeft(world, player, within)) {
      close(world, player);
      return { run: typed };
    }
    const desk = deskOf(world, player);
    if (CLOSING.has(line)) close(world, player);
    else if (line.startsWith('key ')) pressKey(desk, line.slice('key '.length));
    else if (line === 'hint' || line === '?') giveHint(desk);
    else if (line === '' || line === 'answer') (isBlank(desk) ? showWhole : markSheet)(desk);
    else if (line.startsWith('answer')) markAnswer(desk, line.slice('answer'.length));
    else return otherLine(desk, typed);
    return undefined;
  },
});

export function isSolving(world: World, player: Entity): boolean {
  return modeOf(world, player)?.kind === screen;
}

interface Occasion {
  /** Its `maths` trait sets the ranges and the grid. */
  readonly area: AreaDef;
  /** Comes back in the hooks `solved` and `putAside`. */
  readonly purpose: string;
}

function open(world: World, player: Entity, { area, purpose }: Occasion, variety: string, draw: () => string): void {
  const key = JSON.stringify([area.id, purpose, variety]);
  const fresh = { key, purpose, area: area.id, step: 0, tries: 0, firstTry: true };
  world.set(latestProblem, player, takeUnsolved(world, player, key) ?? { ...fresh, expression: draw() });
  screen.open(world, player, { within: areaIdOf(here(world, player).id) });
  showWhole(deskOf(world, player));
}

/** Opens the problem screen. Until it is solved, the same order for the same purpose brings the same problem. */
export function pose(world: World, player: Entity, order: Order & Occasion): void {
  const { area, level, band, style } = order;
  open(world, player, order, `${style} ${level} ${band}`, () => drawProblem(world.dice, settingsOf(area), order));
}

/** Opens the problem screen on an expression that `expressionProblem` finds nothing wrong with. */
export function poseProblem(world: World, player: Entity, given: Occasion & { readonly expression: string }): void {
  open(world, player, given, given.expression, () => given.expression);
}

export const screenListeners: readonly Listener[] = [
  travelled.listen((world, { actor }) => {
    const opened = modeOf(world, actor);
    if (opened?.kind === screen && hasLeft(world, actor, screenSchema.parse(opened.data).within)) close(world, actor);
  }),
  screenRenewed.listen((world, { player }) => {
    if (isSolving(world, player)) showWhole(deskOf(world, player));
  }),
];
