import {
  canSee,
  form,
  here,
  nameOf,
  refuse,
  type Call,
  type Direction,
  type Refusal,
  type RoomDef,
} from '../../engine/index.ts';
import { capitalise, counted, listInWords, plain } from '../../protocol/text.ts';
import { doorState, isShut, isVeiled } from '../doors/index.ts';
import { howMany, stacksOf } from '../looking/index.ts';
import { bearing, exitsOf, exitTowards, targetOf } from '../movement/index.ts';
import { isAffected, townCommand } from '../sheet/index.ts';
import { gloomFor, isOutOfSight } from './sight.ts';

const FURTHEST = 3;
const MOST_NAMED = 8;

function whoIsIn({ world, actor }: Call, room: RoomDef): string | undefined {
  const seen = world
    .contents(room)
    .filter((each) => each.kind !== 'object' && each !== actor)
    .filter((each) => canSee(world, actor, each) && !isOutOfSight(world, actor, each, room));
  if (seen.length === 0) return gloomFor(world, actor, room) && 'too dark to see';
  const stacks = stacksOf(world, seen);
  const names = stacks.slice(0, MOST_NAMED).map((stack) => plain(nameOf(world, stack[0])) + howMany(stack));
  const unnamed = stacks.slice(MOST_NAMED).flat().length;
  return listInWords(unnamed > 0 ? [...names, counted(unnamed, 'other')] : names);
}

function sightsTowards(call: Call, direction: Direction, reach: number): string[] {
  const { world, actor } = call;
  const lines: string[] = [];
  let room = here(world, actor);
  for (let steps = 1; steps <= reach; steps++) {
    const exit = exitTowards(world, room, direction);
    const next = exit && !isShut(doorState(world, room, direction)) ? targetOf(world, exit) : undefined;
    if (!exit || !next || isVeiled(world, actor, room, exit)) break;
    const who = whoIsIn(call, next);
    if (who) lines.push(`${capitalise(direction)}, ${counted(steps, 'step')} away: ${who}`);
    room = next;
  }
  return lines;
}

function report({ world, actor }: Call, items: readonly string[], where: string): Refusal | void {
  if (isAffected(world, actor, 'blind')) return refuse('{Actor} cannot see anything just now.');
  if (items.length === 0) return world.reply(actor, '{Actor} {see} nobody {where}.', { where }, 'look');
  return world.show(actor, { kind: 'list', topic: 'look', title: `${capitalise(where)}:`, items });
}

export const scan = townCommand({
  syntax: 'scan',
  group: 'Looking',
  role: 'player',
  help: 'See who is in the rooms next to this one. With a direction, look up to three rooms that way.',
  run(call) {
    const exits = exitsOf(call.world, here(call.world, call.actor));
    return report(
      call,
      exits.flatMap(({ direction }) => sightsTowards(call, direction, 1)),
      'nearby',
    );
  },
  also: [
    form('scan <direction:direction>', (call) =>
      report(call, sightsTowards(call, call.direction, FURTHEST), bearing(call.direction)),
    ),
  ],
});
