import { z } from 'zod';
import {
  closeMode,
  command,
  form,
  inScope,
  mode,
  parseNaming,
  objectDefOf,
  pickNamed,
  refOf,
  refuse,
  findCommand,
  type Call,
  type Entity,
  type Refusal,
} from '../../engine/index.ts';
import { fire, firstFitting, isAmong, onThing, withDetails, type Fitting } from './firing.ts';
import { STORY_REALM } from './occasion.ts';

function aimedAt(call: Call, thing: Entity, target: Entity): Fitting | undefined {
  return firstFitting(withDetails(onThing(call, thing), { target }), 'use', (trigger, area) =>
    isAmong(target, trigger.target, area),
  );
}

function unaimed(call: Call, thing: Entity, target?: Entity): Fitting | undefined {
  return firstFitting(withDetails(onThing(call, thing), { target }), 'use', (trigger) => !trigger.target);
}

/** A thing that could be picked up must be held first, or a trigger that uses it up would find nothing to take. */
function whyNotInHand({ world, actor }: Call, things: readonly Entity[]): Refusal | undefined {
  const isScenery = (thing: Entity): boolean =>
    !objectDefOf(world, thing)?.portable ||
    (world.realmOf(actor).name === STORY_REALM && thing.privateTo === undefined);
  const loose = things.find((thing) => thing.place !== actor.id && !isScenery(thing));
  return loose && refuse('{Actor} {have} to pick up {loose} first.', { loose });
}

function useOn(call: Call, item: Entity, target: Entity): Refusal | void {
  if (item === target) return refuse('{Actor} cannot use {item} on {item}.', { item });
  const refusal = whyNotInHand(call, [item, target]);
  if (refusal) return refusal;
  const fitting = aimedAt(call, item, target) ?? aimedAt(call, target, item) ?? unaimed(call, item, target);
  return fitting ? fire(fitting) : refuse('Nothing comes of using {item} on {target}.', { item, target });
}

/** Takes the name of a thing. A command that is no such name is run as usual. */
export const onWhat = mode({
  name: 'triggers.on-what',
  schema: z.string(),
  prompt: () => ({ text: 'On what? ' }),
  input(world, actor, item, line) {
    closeMode(world, actor);
    const name = line.replace(/^(on|with) /i, '');
    const [first = ''] = line.toLowerCase().split(' ');
    const isThing =
      name.length > 2 && pickNamed(world, actor, parseNaming(name), inScope({ world, actor, scope: 'any' })).length > 0;
    return { run: isThing || (line !== '' && !findCommand(world, actor, first)) ? `use ${item} on ${name}` : line };
  },
});

function useAlone(call: Call, item: Entity): Refusal | void {
  const refusal = whyNotInHand(call, [item]);
  if (refusal) return refusal;
  const fitting = unaimed(call, item);
  if (fitting) return fire(fitting);
  onWhat.open(call.world, call.actor, refOf(item));
  call.world.reply(call.actor, 'Use {item} on what?', { item }, 'question');
}

export const use = command({
  syntax: 'use <thing:near> on|with|in|at <other:any>',
  group: 'Things',
  role: 'player',
  help: 'Use a thing, by itself or on something else.',
  run: (call) => useOn(call, call.thing, call.other),
  also: [form('use <thing:near>', (call) => useAlone(call, call.thing))],
});
