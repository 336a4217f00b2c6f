import { z } from 'zod';
import { type Call, refOf, state, type Listener, type Refusal } from '../../engine/index.ts';
import type { Tool } from '../../protocol/mine-views.ts';
import { isSolving, pose, putAside, solved, type Style } from '../maths/index.ts';
import { countSum } from './journal.ts';
import { carryOut } from './outcomes.ts';
import { companionsOf, playOf, saveMiner, type Play } from './play.ts';
import { profileOf } from './profiles.ts';
import { refusalFor } from './refusals.ts';
import { DIRECTIONS, bandOf, chooseTool, hook, move, recharge, setPower, surface, use } from './rules/index.ts';
import type { Attempt, ChargedTool, Direction, Side, Way } from './rules/index.ts';
import { NO_CHANGE, showResult, showStatus } from './showing.ts';
import { glance, TOOL_NAMES, whatLies } from './words.ts';

// What a miner can do. Keys and typed commands both come here.

const CHARGED_TOOLS = ['pickaxe', 'drill', 'tnt'] as const;
const STYLES: Readonly<Record<ChargedTool, Style>> = { pickaxe: 'pair', drill: 'chain', tnt: 'mixed' };
/** Each profile has its own unfinished sums. */
const purposeOf = (call: Call, tool: ChargedTool): string => `mine.${tool} ${profileOf(call).name}`;

const SUMS_BY_LEVEL = [
  'adding',
  'subtracting',
  'multiplying',
  'dividing',
  'decimals',
  'adding, subtracting and multiplying',
];

/** What the open problem is for. With `use`, the tool is used as soon as it is charged. */
const waitingSchema = z.object({
  tool: z.enum(CHARGED_TOOLS),
  via: z.enum(['key', 'typed']),
  use: z.object({ direction: z.enum(DIRECTIONS).optional() }).optional(),
});
const waiting = state('mine.waiting', waitingSchema);

function askSum(play: Play, tool: ChargedTool, next?: z.infer<typeof waitingSchema>['use']): void {
  const { world, actor, area, data, miner, via } = play;
  world.set(waiting, actor, { tool, via, ...(next && { use: next }) });
  showStatus(play);
  world.reply(actor, 'Solve this sum to charge the {tool}.', { tool: TOOL_NAMES[tool] });
  const band = bandOf(data, miner.at[1]);
  pose(world, actor, {
    area,
    level: miner.level,
    band,
    style: STYLES[tool],
    purpose: purposeOf({ world, actor }, tool),
  });
}

function conclude(play: Play, attempt: Attempt, words?: string, direction?: Direction): Refusal | void {
  if (attempt.kind === 'refused') return refusalFor(play, attempt.reason, direction);
  if (attempt.kind === 'recharge') return askSum(play, attempt.tool, direction ? { direction } : {});
  return carryOut(play, attempt, words);
}

export function walk(play: Play, way: Way): Refusal | void {
  return conclude(play, move(play, way), undefined, way);
}

export function hookOn(play: Play, side: Side): Refusal | void {
  return conclude(play, hook(play, side), `{Actor} {hook} on to the ${whatLies(play, side)}.`, side);
}

export function goToSurface(play: Play): void {
  carryOut(play, surface(play), '{Actor} {are} at the top.');
}

export function takeTool(play: Play, tool: Tool): void {
  const words =
    tool === 'hand'
      ? '{Actor} {have} empty hands.'
      : `{Actor} {take} the ${TOOL_NAMES[tool]}, which has charge ${play.miner.charge[tool]}.`;
  carryOut(play, chooseTool(play, tool), words);
}

export function choosePower(play: Play, level: number): Refusal | void {
  const sums = SUMS_BY_LEVEL[level - 1] ?? 'sums of every kind';
  return conclude(play, setPower(play, level), `Power is now ${level}, for ${sums}.`);
}

export function useTool(play: Play, direction?: Direction): Refusal | void {
  const { world, miner } = play;
  const others = companionsOf(play).map(({ player, miner: other }) => ({
    ref: refOf(player),
    miner: other,
    busy: isSolving(world, player),
  }));
  const words: Partial<Record<Tool, string>> = {
    pickaxe: direction && `{Actor} {break} the ${whatLies(play, direction)}.`,
    drill: '{Actor} {drill} through {blocks}.',
    tnt: '{Actor} {light} the TNT and {run} to safety. Boom! It clears {blocks}, and {actor:they} {come} back.',
  };
  const attempt = use({ ...play, others }, direction);
  const stowed = attempt.kind === 'done' && attempt.miner.tool !== miner.tool;
  const after = stowed ? ' There is no floor here, so {actor:they} {put} the drill away and {climb}.' : '';
  return conclude(play, attempt, `${words[miner.tool] ?? ''}${after}`, direction);
}

export function askToRecharge(play: Play): Refusal | void {
  const { tool } = play.miner;
  return tool === 'hand' ? refusalFor(play, 'no-tool') : askSum(play, tool);
}

export function rechargeForFree(play: Play): void {
  const miner = CHARGED_TOOLS.reduce((sofar, tool) => recharge({ ...play, miner: sofar }, tool).miner, play.miner);
  carryOut(play, chooseTool({ ...play, miner }, miner.tool), 'Every tool is charged.');
}

/** Tells a refusal without undoing what led up to it, and shows how things stand. */
export function refuseGently(play: Play, refusal: Refusal | void): void {
  if (!refusal) return;
  play.world.reply(play.actor, refusal.refused, refusal.slots, 'refusal');
  showResult(play, NO_CHANGE, glance(play));
}

export const sumListeners: readonly Listener[] = [
  solved.listen((world, event) => {
    const { player: actor, purpose } = event;
    const wish = world.get(waiting, actor);
    const before =
      wish && purpose === purposeOf({ world, actor }, wish.tool) ? playOf({ world, actor }, wish.via) : undefined;
    if (!wish || !before) return;
    world.set(waiting, actor, undefined);
    countSum(before, event);
    const play = { ...before, miner: recharge(before, wish.tool).miner };
    saveMiner(play, actor, play.miner);
    world.reply(actor, 'The {tool} now has charge {level}.', { tool: TOOL_NAMES[wish.tool], level: play.miner.level });
    if (wish.use) refuseGently(play, useTool(play, wish.use.direction));
    else showResult(play, NO_CHANGE, []);
  }),
  putAside.listen((world, { player }) => world.set(waiting, player, undefined)),
];
